/**
 * The work that is timed, and its seeded inputs.
 *
 * <p>These classes are compiled against the working tree, but {@code bench/run --against} also runs them on the jars of
 * another revision. So a job should call only what the manual documents, or send a JSON request.
 */
@NullMarked
package dev.bestmove.bench.jobs;

import org.jspecify.annotations.NullMarked;
