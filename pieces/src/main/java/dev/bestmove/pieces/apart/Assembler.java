package dev.bestmove.pieces.apart;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.PieceKinds;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.geometry.SlideAxis;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Works out how pieces of one puzzle come apart, and so how they are put together. Not thread-safe. */
public final class Assembler {
    private final List<SlideAxis> axes;
    private final PieceKinds kinds;
    private final Groups groups;
    private final StopCheck stop;

    public Assembler(PuzzleGeometry geometry, StopCheck stop) {
        this(geometry, new PieceKinds(geometry), stop);
    }

    Assembler(PuzzleGeometry geometry, PieceKinds kinds, StopCheck stop) {
        this.kinds = kinds;
        this.stop = stop;
        axes = geometry.lattice().slideAxes();
        groups = new Groups(kinds.groups());
    }

    Body body(int kind, Cells cells) {
        stop.spend(8 * cells.area());
        return new Body(kind, cells, axes);
    }

    Body body(PuzzleGeometry.Laid piece) {
        return body(kinds.of(piece.part()), piece.cells());
    }

    Plan plan(List<Body> bodies, BitSet last) {
        return new Disassembler(axes, bodies, groups, stop).takeApart(last);
    }

    /** Takes pieces apart. The first {@code placed} of them stay together until all the others are freed. */
    public Plan takeApart(List<PuzzleGeometry.Laid> pieces, int placed) {
        List<Body> bodies = new ArrayList<>();
        for (PuzzleGeometry.Laid piece : pieces) {
            bodies.add(body(piece));
        }
        BitSet last = new BitSet();
        last.set(0, placed);
        return plan(bodies, last);
    }

    /**
     * Returns the pieces that are put in next, after the first {@code placed}: those that a plan frees last from the
     * placed ones. There are several if they go in as one, and none if all the pieces are placed.
     *
     * @param plan the plan of {@link #takeApart} for the same number of placed pieces
     */
    public static BitSet nextPieces(Plan plan, int pieces, int placed) {
        BitSet staying = new BitSet();
        staying.set(0, pieces);
        BitSet freed = new BitSet();
        for (Move move : plan.moves()) {
            if (move.frees() && move.pieces().intersects(staying) && staying.length() > placed) {
                freed = move.pieces();
                staying.andNot(freed);
            }
        }
        staying.clear(0, placed);
        return staying.isEmpty() ? freed : staying;
    }

    /**
     * Returns the moves that add some pieces to the first {@code placed}, in the order in which to make them. A move
     * that {@linkplain Move#frees frees} pieces in taking apart brings them in here. In the moves, the added pieces are
     * numbered on from the placed ones.
     *
     * @param plan the plan of {@link #takeApart} for all the pieces
     * @param added the result of {@link #nextPieces} for that plan
     */
    public List<Move> movesToAdd(List<PuzzleGeometry.Laid> pieces, int placed, Plan plan, BitSet added) {
        int[] present =
                IntStream.concat(IntStream.range(0, placed), added.stream()).toArray();
        // Without the later pieces there is usually a shorter way. If not, the moves of the whole plan work here too.
        Plan shorter = takeApart(Arrays.stream(present).mapToObj(pieces::get).toList(), placed);
        BitSet onBoard = new BitSet();
        onBoard.set(0, placed);
        BitSet staying = new BitSet();
        staying.set(0, present.length);
        List<Move> opening = new ArrayList<>();
        List<Move> closing = new ArrayList<>();
        for (Move move : (shorter.comesApart() ? shorter : plan).moves()) {
            BitSet moved = new BitSet();
            for (int i = 0; i < present.length; i++) {
                moved.set(i, move.pieces().get(shorter.comesApart() ? i : present[i]));
            }
            if (staying.equals(onBoard) && moved.intersects(onBoard)) {
                break;
            } else if (moved.isEmpty() || moved.equals(staying)) {
                continue;
            }
            // The placed pieces must first be shifted to where they are when the new ones have come out.
            if (moved.intersects(onBoard)) {
                append(opening, new Move(Disassembler.common(moved, onBoard), move.axis(), move.distance(), false));
            }
            closing.add(0, new Move(moved, move.axis(), -move.distance(), move.frees()));
            if (move.frees()) {
                staying.andNot(moved);
            }
        }
        closing.forEach(move -> append(opening, move));
        return opening;
    }

    /**
     * Adds a move to a list. If the last move shifts the same pieces along the same axis, the two become one or none.
     */
    private static void append(List<Move> moves, Move move) {
        Move last = moves.isEmpty() ? null : moves.get(moves.size() - 1);
        int distance = move.distance();
        if (last != null
                && !last.frees()
                && !move.frees()
                && last.axis() == move.axis()
                && last.pieces().equals(move.pieces())) {
            distance += moves.remove(moves.size() - 1).distance();
        }
        if (distance != 0) {
            moves.add(new Move(move.pieces(), move.axis(), distance, move.frees()));
        }
    }
}
