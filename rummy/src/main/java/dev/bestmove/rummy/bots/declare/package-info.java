/** The bots for Okey and Indian rummy. */
@NullMarked
package dev.bestmove.rummy.bots.declare;

import org.jspecify.annotations.NullMarked;
