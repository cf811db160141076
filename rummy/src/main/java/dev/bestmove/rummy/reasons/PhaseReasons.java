package dev.bestmove.rummy.reasons;

import dev.bestmove.rummy.referee.Move;

/** The reasons for one kind of decision. {@link Reasons} describes the methods. */
interface PhaseReasons {
    Move obvious();

    default boolean isObvious(Move move) {
        return move.kind() == obvious().kind();
    }

    String why(Move advised);
}
