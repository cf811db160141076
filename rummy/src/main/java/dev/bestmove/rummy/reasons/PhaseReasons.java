package dev.bestmove.rummy.reasons;

import dev.bestmove.rummy.referee.Move;

/** The reasons for one kind of decision. {@link Reasons} describes the two methods. */
interface PhaseReasons {
    Move obvious();

    String why(Move advised);
}
