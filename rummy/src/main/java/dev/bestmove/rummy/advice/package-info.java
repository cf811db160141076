/** Weighs discards and draws by solving every hand that they can lead to. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.advice;

import org.jspecify.annotations.NullMarked;
