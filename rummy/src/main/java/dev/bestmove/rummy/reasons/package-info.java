/**
 * Explains a move to a player with facts that they can check at the table. {@link Reasons} is the entry point. Nothing
 * here chooses the advice, and nothing here samples or reads a trained network.
 */
@NullMarked
package dev.bestmove.rummy.reasons;

import org.jspecify.annotations.NullMarked;
