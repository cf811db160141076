package dev.bestmove.pieces.apart;

import java.util.BitSet;
import java.util.List;

/**
 * The result of trying to take a solid apart. The pieces are given by their indexes, and callers must not change the
 * sets.
 *
 * @param moves the moves, if it comes apart. A group that is freed is taken apart before the pieces that stayed
 * @param stuck pieces that cannot be separated, if it does not come apart
 */
public record Plan(Verdict verdict, List<Move> moves, BitSet stuck) {
    public static final Plan UNKNOWN = new Plan(Verdict.UNKNOWN, List.of(), new BitSet());

    /** Whether a solid comes apart. It is unknown if the search was stopped, or reached its limit of memory. */
    public enum Verdict {
        APART,
        STUCK,
        UNKNOWN
    }

    public boolean comesApart() {
        return verdict == Verdict.APART;
    }
}
