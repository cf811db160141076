/** What the bots of all games share: their interface, the trained network, and the model of an opponent's hand. */
@NullMarked
package dev.bestmove.rummy.bots.model;

import org.jspecify.annotations.NullMarked;
