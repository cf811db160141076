package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A puzzle after parsing: its shapes, counts and rules.
 *
 * @param board all the cells, including the cells under placed pieces
 * @param optional the cells that may stay empty
 * @param parts the pieces, each with its count
 * @param placed the pieces that are on the board from the start
 * @param flip whether flat pieces may be flipped over
 * @param turn whether pieces may be rotated
 */
public record PuzzleGeometry(
        Cubes board, Cubes optional, List<Part> parts, List<Laid> placed, boolean flip, boolean turn) {
    /** The value of {@code most} for a piece that may be used any number of times. */
    public static final int ANY = Integer.MAX_VALUE;

    /** A named piece, with the minimum and maximum number of copies in a solution. Its frame is its bounding box. */
    public record Part(String name, Cubes shape, int least, int most) {}

    /** A piece on the board: the index of its part, and its cells in the board's coordinates. */
    public record Laid(int part, Cubes cells) {}

    public PuzzleGeometry {
        parts = List.copyOf(parts);
        placed = List.copyOf(placed);
    }

    public PuzzleGeometry withPlaced(List<Laid> others) {
        return new PuzzleGeometry(board, optional, parts, others, flip, turn);
    }

    /** Returns whether the board or any piece has more than one layer. */
    public boolean isSolid() {
        boolean flat = board.isFlat();
        for (Part part : parts) {
            flat &= part.shape.isFlat();
        }
        return !flat;
    }

    /** Returns the word for a cell in messages. */
    String cell() {
        return isSolid() ? "cube" : "square";
    }

    /**
     * Returns the different orientations that the rules allow for a shape. In three dimensions it is never mirrored.
     */
    public Set<Cubes> poses(Cubes shape) {
        Set<Cubes> poses = new LinkedHashSet<>();
        for (Motion motion : isSolid() ? turn ? Motion.ROTATIONS : List.of(Motion.NONE) : Motion.flat(flip, turn)) {
            poses.add(shape.after(motion));
        }
        return poses;
    }

    /** Returns the cells that no placed piece covers. */
    Cubes free() {
        if (placed.isEmpty()) {
            return board;
        }
        Cubes taken = board.with(
                placed.stream().flatMapToLong(laid -> laid.cells.points()).toArray());
        return board.where(point -> !taken.has(point));
    }

    /** Returns the parts, with their counts reduced by the pieces that are already placed. */
    List<Part> partsLeft() {
        List<Part> left = new ArrayList<>(parts);
        for (Laid laid : placed) {
            Part part = left.get(laid.part);
            left.set(
                    laid.part,
                    new Part(
                            part.name,
                            part.shape,
                            Math.max(0, part.least - 1),
                            part.most == ANY ? ANY : part.most - 1));
        }
        return left;
    }
}
