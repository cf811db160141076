/**
 * The types that every engine's API uses. {@link dev.bestmove.core.InputException} reports input that is refused.
 * {@link dev.bestmove.core.Effort} and {@link dev.bestmove.core.Deadline} limit a long search.
 */
@NullMarked
package dev.bestmove.core;

import org.jspecify.annotations.NullMarked;
