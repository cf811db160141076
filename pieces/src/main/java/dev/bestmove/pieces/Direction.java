package dev.bestmove.pieces;

/**
 * A direction in which pieces slide. In a drawing, up leads to the later layers, and the front is the last row. The
 * four slanting directions exist only among triangles.
 */
public enum Direction {
    UP(1, 0, 0),
    DOWN(-1, 0, 0),
    FRONT(0, 1, 0),
    BACK(0, -1, 0),
    RIGHT(0, 0, 1),
    LEFT(0, 0, -1),
    FRONT_RIGHT(0, 1, 1),
    BACK_LEFT(0, -1, -1),
    FRONT_LEFT(0, 1, -1),
    BACK_RIGHT(0, -1, 1);

    private final int layers;
    private final int rows;
    private final int columns;

    Direction(int layers, int rows, int columns) {
        this.layers = layers;
        this.rows = rows;
        this.columns = columns;
    }

    /**
     * Returns the direction of a shift by some layers, rows and columns.
     *
     * @throws IllegalArgumentException if no piece slides that way
     */
    public static Direction of(int layers, int rows, int columns) {
        for (Direction direction : values()) {
            if (direction.layers == Integer.signum(layers)
                    && direction.rows == Integer.signum(rows)
                    && direction.columns == Integer.signum(columns)) {
                return direction;
            }
        }
        throw new IllegalArgumentException("no piece slides by " + layers + ", " + rows + ", " + columns);
    }
}
