/** Sets the Markdown of statements and editorials in the forms that judges take. */
@NullMarked
package dev.bestmove.judge.typeset;

import org.jspecify.annotations.NullMarked;
