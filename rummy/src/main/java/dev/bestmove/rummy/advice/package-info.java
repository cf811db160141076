/**
 * Ranks discards and draws by solving every hand that they can lead to. Start at
 * {@link dev.bestmove.rummy.advice.Adviser}. Not part of the API.
 */
@NullMarked
package dev.bestmove.rummy.advice;

import org.jspecify.annotations.NullMarked;
