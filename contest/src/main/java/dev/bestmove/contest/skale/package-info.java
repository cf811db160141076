/**
 * Reads, answers, checks and generates the deals of skale, the task about laying cards in runs. Not part of the API.
 */
@NullMarked
package dev.bestmove.contest.skale;

import org.jspecify.annotations.NullMarked;
