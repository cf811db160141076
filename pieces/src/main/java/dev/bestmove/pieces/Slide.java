package dev.bestmove.pieces;

import dev.bestmove.pieces.apart.Move;
import dev.bestmove.pieces.geometry.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * One move in taking a solid apart or putting it together: some pieces slide together in a straight line.
 *
 * @param pieces the pieces that move. Their cells are those that they cover in the finished solid
 * @param distance how far they move, in sides of a cell
 * @param layers how many layers they move up. With {@code rows} and {@code columns}, this is the change in the position
 *     of each of their cells
 * @param outside whether one end of the move is clear of the other pieces. In taking apart, such a move frees its
 *     pieces, which are then set aside. In putting together, it brings them in
 */
public record Slide(List<LaidPiece> pieces, int distance, int layers, int rows, int columns, boolean outside) {
    /** Creates a slide, with a copy of the list. */
    public Slide {
        pieces = List.copyOf(pieces);
    }

    /** Returns the direction of the move. */
    public Direction direction() {
        return Direction.of(layers, rows, columns);
    }

    static List<Slide> of(List<Move> moves, Packing packing) {
        List<Slide> slides = new ArrayList<>();
        for (Move move : moves) {
            long shift = move.distance()
                    * packing.puzzle().geometry.lattice().slideAxes().get(move.axis()).step;
            slides.add(new Slide(
                    packing.some(move.pieces()),
                    Math.abs(move.distance()),
                    Point.signed(shift, Point.LAYER),
                    Point.signed(shift, Point.ROW),
                    Point.signed(shift, Point.COLUMN),
                    move.frees()));
        }
        return slides;
    }
}
