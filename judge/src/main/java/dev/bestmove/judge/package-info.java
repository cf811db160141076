/**
 * Writes a contest task as a problem package in a judge's {@link dev.bestmove.judge.Format}. It also reads a package
 * back as a {@link dev.bestmove.judge.Suite}, so that a program can be scored as the judge would score it.
 */
@NullMarked
package dev.bestmove.judge;

import org.jspecify.annotations.NullMarked;
