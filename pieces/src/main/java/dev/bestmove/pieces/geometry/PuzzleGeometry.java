package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A puzzle as shapes.
 *
 * @param board every cell, whether a piece is placed on it or not
 * @param optional the cells that may stay empty
 * @param placed the pieces that lie on the board from the start
 */
public record PuzzleGeometry(
        Cubes board, Cubes optional, List<Part> parts, List<Laid> placed, boolean flip, boolean turn) {
    /** The {@code most} of a piece of which there are any number. */
    public static final int ANY = Integer.MAX_VALUE;

    /** A piece in its tightest frame, and how many of it a solution has. */
    public record Part(String name, Cubes shape, int least, int most) {}

    /** One piece on the board: the index of its part, and its cells in the board's frame. */
    public record Laid(int part, Cubes cells) {}

    public PuzzleGeometry {
        parts = List.copyOf(parts);
        placed = List.copyOf(placed);
    }

    public PuzzleGeometry withPlaced(List<Laid> others) {
        return new PuzzleGeometry(board, optional, parts, others, flip, turn);
    }

    /** Whether it has three dimensions. */
    public boolean isSolid() {
        boolean flat = board.isFlat();
        for (Part part : parts) {
            flat &= part.shape.isFlat();
        }
        return !flat;
    }

    /** What the puzzle calls a cell. */
    String cell() {
        return isSolid() ? "cube" : "square";
    }

    /** Each way in which a piece may lie, once. A solid cannot be mirrored. */
    public Set<Cubes> poses(Cubes shape) {
        Set<Cubes> poses = new LinkedHashSet<>();
        for (Motion motion : isSolid() ? turn ? Motion.ROTATIONS : List.of(Motion.NONE) : Motion.flat(flip, turn)) {
            poses.add(shape.after(motion));
        }
        return poses;
    }

    /** The cells on which nothing is placed. */
    Cubes free() {
        if (placed.isEmpty()) {
            return board;
        }
        Cubes taken = board.with(
                placed.stream().flatMapToLong(laid -> laid.cells.points()).toArray());
        return board.where(point -> !taken.has(point));
    }

    /** The parts, less the pieces that are placed. */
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
