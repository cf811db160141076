/** Converts the Markdown of statements and editorials to HTML, LaTeX and PDF for judges, and to a tree for the page. */
@NullMarked
package dev.bestmove.judge.typeset;

import org.jspecify.annotations.NullMarked;
