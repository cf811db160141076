/** Players of whole deals, and estimates of what each choice is worth. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.bots;

import org.jspecify.annotations.NullMarked;
