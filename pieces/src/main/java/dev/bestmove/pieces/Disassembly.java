package dev.bestmove.pieces;

import dev.bestmove.pieces.apart.Plan;
import java.util.List;

/**
 * Whether a solid comes apart by sliding its pieces, and how. The same moves in reverse put it together.
 *
 * @param comesApart true if moves can separate all the pieces, apart from those that the puzzle puts in one group
 * @param moves the moves that do so. After a move that frees several pieces, those are taken apart first
 * @param stuck some pieces that cannot be separated, if it is proved that the solid does not come apart
 * @param optimal false if the search ran out of time or memory. The solid may then come apart after all
 */
public record Disassembly(boolean comesApart, List<Slide> moves, List<LaidPiece> stuck, boolean optimal) {
    /** Creates a result, with copies of the lists. */
    public Disassembly {
        moves = List.copyOf(moves);
        stuck = List.copyOf(stuck);
    }

    static Disassembly of(Plan plan, Packing packing) {
        return new Disassembly(
                plan.comesApart(),
                Slide.of(plan.moves(), packing),
                packing.some(plan.stuck()),
                plan.verdict() != Plan.Verdict.UNKNOWN);
    }

    /**
     * Returns the fewest moves that free the first piece or group, the freeing move included. It is 0 with no moves.
     */
    public int level() {
        int level = 0;
        while (level < moves.size() && (level == 0 || !moves.get(level - 1).outside())) {
            level++;
        }
        return level;
    }
}
