package dev.bestmove.pieces.apart;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.PieceKinds;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.geometry.SlideAxis;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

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
     * Returns the moves that add pieces to the first {@code placed}, in the order in which to make them. A move that
     * {@linkplain Move#frees frees} pieces in taking apart brings them in here. There are none if no way is found.
     */
    public List<Move> movesToAdd(List<PuzzleGeometry.Laid> pieces, int placed) {
        BitSet onBoard = new BitSet();
        onBoard.set(0, placed);
        BitSet staying = new BitSet();
        staying.set(0, pieces.size());
        List<Move> opening = new ArrayList<>();
        List<Move> closing = new ArrayList<>();
        for (Move move : takeApart(pieces, placed).moves()) {
            if (staying.equals(onBoard) && move.pieces().intersects(onBoard)) {
                break;
            }
            // The placed pieces must first be shifted to where they are when the new ones have come out.
            if (move.pieces().intersects(onBoard)) {
                opening.add(new Move(Disassembler.common(move.pieces(), onBoard), move.axis(), move.distance(), false));
            }
            closing.add(0, new Move(move.pieces(), move.axis(), -move.distance(), move.frees()));
            if (move.frees()) {
                staying.andNot(move.pieces());
            }
        }
        opening.addAll(closing);
        return opening;
    }
}
