package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A kind of grid. It knows its cells' neighbours, its rotations and reflections, the ways in which pieces slide, its
 * useful colourings, and how its cells are drawn. On every lattice, a cell is a {@link Point}: a layer, a row and a
 * column. Immutable.
 */
public abstract class Lattice {
    /** The distance between two rows of triangles or hexagons, whose neighbours in a row repeat at a distance of 1. */
    static final double ROW_HEIGHT = Math.sqrt(3) / 2;

    /** The reflection from left to right. */
    final Motion mirror;

    private final List<Motion> turns;
    private final List<Motion> turnsAndFlips;
    private final List<Motion> rotations;
    private final List<Motion> mirrorings = new ArrayList<>();

    /**
     * Creates a lattice from a few of its motions.
     *
     * @param turn the smallest clockwise turn within a layer, of which {@code turnsInCircle} make a full circle
     * @param tips one rotation for each way up that a solid can be, starting with {@link Motion#NONE}
     */
    Lattice(Motion turn, int turnsInCircle, Motion mirror, List<Motion> tips) {
        this.mirror = mirror;
        turns = Motion.repeated(List.of(Motion.NONE), turn, turnsInCircle);
        turnsAndFlips = Motion.repeated(List.of(Motion.NONE, mirror), turn, turnsInCircle);
        rotations = Motion.repeated(tips, turn, turnsInCircle);
        for (Motion rotation : rotations) {
            mirrorings.add(mirror.then(rotation));
        }
    }

    /** Returns the word for a cell in messages, such as "square" or "cube". */
    public abstract String cellName(boolean solid);

    /** Returns what to add to a cell's point to get each of its neighbours. Callers must not change the array. */
    abstract long[] steps(long point);

    /** Returns the colourings that are cheap and often useful. A motion maps each of them to one of them. */
    abstract List<Colouring> simpleColourings();

    /** Returns the colourings that rule out many puzzles of a few kinds of piece, such as bars and bricks. */
    List<Colouring> blockColourings(boolean flat) {
        return List.of();
    }

    /** Returns further colourings, which are tried only to explain why a puzzle turned out to have no solution. */
    List<Colouring> stripeColourings() {
        return List.of();
    }

    /** Returns the axes along which pieces can slide. There are none if taking apart is not defined here. */
    public List<SlideAxis> slideAxes() {
        return List.of();
    }

    /**
     * Returns which way a cell points: 1 for a triangle that points down, and otherwise 0. Shifting a shape must keep
     * this for each of its cells.
     */
    public int pointing(long point) {
        return 0;
    }

    /** Returns the characters that draw a cell of each {@link #pointing}. There are none if all cells are alike. */
    public String pointingMarks() {
        return "";
    }

    /** Returns whether each layer is a grid of squares, so that a flat shape of squares can be used here. */
    public boolean hasSquareLayers() {
        return false;
    }

    /** Returns whether a shape may have more than one layer. */
    public boolean hasLayers() {
        return true;
    }

    /** Returns the shape of a size such as {@code 4x9}, or empty if this lattice has no such shape. */
    public Optional<Cells> box(int layers, int rows, int columns) {
        return layers == 1 ? Optional.of(Cells.box(1, rows, columns)) : Optional.empty();
    }

    /** Returns a figure such as {@code pyramid 5}, or empty if this lattice has no figure of that name. */
    public Optional<Cells> figure(String name, int side) {
        return Optional.empty();
    }

    /** Returns how many half cells a row lies to the right of the first row of the first layer. */
    public int indent(int layer, int row) {
        return 0;
    }

    /** Returns a cell's centre: how far it is to the right, to the front and up. */
    public abstract double[] centre(int layer, int row, int column);

    /**
     * Returns the corners of a cell as seen from above, clockwise, each as how far it is to the right and to the front.
     * A ball has none.
     */
    public abstract double[][] corners(int row, int column);

    /** Returns the steps from a cell to the cells that it rests on. */
    long[] stepsToSupports() {
        return new long[] {-Point.step(Point.LAYER)};
    }

    /** Returns the allowed motions of a piece. {@link Motion#NONE} is first. A solid is never mirrored. */
    final List<Motion> motions(boolean solid, boolean flip, boolean turn) {
        if (turn) {
            return solid ? rotations : flip ? turnsAndFlips : turns;
        }
        return flip && !solid ? List.of(Motion.NONE, mirror) : List.of(Motion.NONE);
    }

    /** Returns the motions that turn a shape into its mirror image. */
    final List<Motion> reflections(boolean solid) {
        return solid ? mirrorings : turnsAndFlips.subList(turns.size(), turnsAndFlips.size());
    }

    /** Returns the image of a cell, whose coordinates may be negative. */
    long image(Motion motion, int layer, int row, int column) {
        return motion.apply(layer, row, column);
    }

    /** Returns the image of each cell of a shape, in order. The images are shifted as near to the origin as they go. */
    final long[] images(Cells shape, Motion motion) {
        long[] images = new long[shape.area()];
        for (int i = 0; i < images.length; i++) {
            long point = shape.point(i);
            images[i] = image(
                    motion,
                    Point.along(point, Point.LAYER),
                    Point.along(point, Point.ROW),
                    Point.along(point, Point.COLUMN));
        }
        return towardsOrigin(images);
    }

    /**
     * Returns the image of each cell under a rotation that does not fit the whole lattice, but does fit this shape. It
     * is empty if there is none. Together with the lattice's own rotations, it must give every way that a piece can
     * lie.
     */
    Optional<long[]> twinImages(Cells shape) {
        return Optional.empty();
    }

    /** Shifts points, whose coordinates may be negative, as near to the origin as they go. Returns the same array. */
    final long[] towardsOrigin(long[] images) {
        int layer = Integer.MAX_VALUE;
        int row = Integer.MAX_VALUE;
        int column = Integer.MAX_VALUE;
        for (int i = 0; i < images.length; i++) {
            images[i] += Point.MIDDLE;
            layer = Math.min(layer, Point.along(images[i], Point.LAYER));
            row = Math.min(row, Point.along(images[i], Point.ROW));
            column = Math.min(column, Point.along(images[i], Point.COLUMN));
        }
        long corner = Point.of(layer, row, column);
        corner -= pointing(corner);
        for (int i = 0; i < images.length; i++) {
            images[i] -= corner;
        }
        return images;
    }

    /** Returns a shape shifted as near to the origin as it goes, in the smallest frame that then holds it. */
    public final Cells atOrigin(Cells shape) {
        return Cells.framing(images(shape, Motion.NONE));
    }

    /** Returns whether each cell of a shape can be reached from any other, by steps between neighbours. */
    public final boolean isConnected(Cells shape) {
        boolean[] reached = new boolean[shape.area()];
        int[] queue = new int[shape.area()];
        reached[0] = true;
        int count = 1;
        for (int i = 0; i < count; i++) {
            long point = shape.point(queue[i]);
            for (long step : steps(point)) {
                int next = shape.indexOf(point + step);
                if (next >= 0 && !reached[next]) {
                    reached[next] = true;
                    queue[count++] = next;
                }
            }
        }
        return count == shape.area();
    }

    /** Returns each of the steps with its opposite before it. */
    static long[] bothWays(long... steps) {
        long[] both = new long[2 * steps.length];
        for (int i = 0; i < both.length; i++) {
            both[i] = i % 2 == 0 ? -steps[i / 2] : steps[i / 2];
        }
        return both;
    }
}
