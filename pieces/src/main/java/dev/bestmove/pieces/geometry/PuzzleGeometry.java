package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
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
        Lattice lattice,
        Cells board,
        Cells optional,
        ColourRules colours,
        List<Part> parts,
        List<Laid> placed,
        boolean flip,
        boolean turn) {
    /** The value of {@code most} for a piece that may be used any number of times. */
    public static final int ANY = Integer.MAX_VALUE;

    /**
     * A named piece, with the minimum and maximum number of copies in a solution.
     *
     * @param drawn the piece in the orientation in which it was drawn
     * @param group the name of the pieces that it need not come apart from, or "" if there are none
     */
    public record Part(String name, Pose drawn, String group, int least, int most) {
        public Cells shape() {
            return drawn.shape;
        }

        Part counted(int newLeast, int newMost) {
            return new Part(name, drawn, group, newLeast, newMost);
        }
    }

    /** A piece on the board: the index of its part, and its cells in the board's coordinates. */
    public record Laid(int part, Cells cells) {}

    public PuzzleGeometry {
        parts = List.copyOf(parts);
        placed = List.copyOf(placed);
    }

    public PuzzleGeometry withPlaced(List<Laid> others) {
        return new PuzzleGeometry(lattice, board, optional, colours, parts, others, flip, turn);
    }

    /** Returns whether the board or any piece has more than one layer. */
    public boolean isSolid() {
        boolean flat = board.isFlat();
        for (Part part : parts) {
            flat &= part.shape().isFlat();
        }
        return !flat;
    }

    /** Returns whether the pieces of a solution can lock each other in, so that it has to be taken apart by sliding. */
    public boolean mayInterlock() {
        return !board.isFlat() && !lattice.slideAxes().isEmpty();
    }

    boolean hasColouredPieces() {
        boolean coloured = false;
        for (Part part : parts) {
            coloured |= !part.drawn.colours.isEmpty();
        }
        return coloured;
    }

    /** Returns the word for a cell in messages. */
    public String cell() {
        return lattice.cellName(isSolid());
    }

    /** Returns the different orientations that the rules allow for a piece. */
    Set<Pose> poses(Part part) {
        Set<Pose> poses = new LinkedHashSet<>();
        boolean solid = isSolid();
        List<Pose> starts = new ArrayList<>(List.of(part.drawn));
        for (int i = 0; i < starts.size(); i++) {
            Pose start = starts.get(i);
            for (Motion motion : poses.contains(start) ? List.<Motion>of() : lattice.motions(solid, flip, turn)) {
                Pose pose = start.after(lattice, motion);
                Optional<long[]> twin =
                        poses.add(pose) && solid && turn ? lattice.twinImages(pose.shape) : Optional.empty();
                if (twin.isPresent()) {
                    starts.add(pose.movedTo(twin.get()));
                }
            }
        }
        return poses;
    }

    /** Returns whether some cells of the board have the shape of a piece, in an orientation that the rules allow. */
    public boolean hasShape(Part part, Cells cells) {
        Cells shape = lattice.atOrigin(cells);
        return poses(part).stream().anyMatch(pose -> pose.shape.equals(shape));
    }

    /** Returns whether a piece may lie on exactly these cells, given its shape and its colours. */
    boolean mayLie(Part part, Cells cells) {
        Cells shape = lattice.atOrigin(cells);
        return poses(part).stream().anyMatch(pose -> pose.shape.equals(shape) && colours.allow(pose, cells.point(0)));
    }

    /** Returns whether some cells are any rotation or reflection of a piece, even one that the rules forbid. */
    public boolean isTurnedOrMirrored(Part part, Cells cells) {
        List<Motion> all = new ArrayList<>(lattice.motions(true, true, true));
        all.addAll(lattice.reflections(true));
        Cells shape = lattice.atOrigin(cells);
        return all.stream()
                .anyMatch(motion -> part.drawn.after(lattice, motion).shape.equals(shape));
    }

    /** Returns the cells that no placed piece covers. */
    Cells free() {
        if (placed.isEmpty()) {
            return board;
        }
        Cells taken = board.with(
                placed.stream().flatMapToLong(laid -> laid.cells.points()).toArray());
        return board.where(point -> !taken.has(point));
    }

    /** Returns the parts, with their counts reduced by the pieces that are already placed. */
    List<Part> partsLeft() {
        List<Part> left = new ArrayList<>(parts);
        for (Laid laid : placed) {
            Part part = left.get(laid.part);
            left.set(laid.part, part.counted(Math.max(0, part.least - 1), part.most == ANY ? ANY : part.most - 1));
        }
        return left;
    }
}
