/**
 * Compiles and runs users' programs. No other package starts a process. {@link dev.bestmove.stress.Stress} tests a
 * solution, {@link dev.bestmove.stress.Build} prepares a student's submission, and
 * {@link dev.bestmove.stress.ProgramPool} talks to a bot.
 */
@NullMarked
package dev.bestmove.stress;

import org.jspecify.annotations.NullMarked;
