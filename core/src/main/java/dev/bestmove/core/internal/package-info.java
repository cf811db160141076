/**
 * Utilities that bestmove's own modules share: stopping a search, threads, seeded random numbers, statistics, the
 * wording of messages and safe file writing. They are not part of the public API.
 */
@NullMarked
package dev.bestmove.core.internal;

import org.jspecify.annotations.NullMarked;
