package dev.bestmove.pieces.text;

import dev.bestmove.pieces.geometry.BallLattice;
import dev.bestmove.pieces.geometry.HexagonLattice;
import dev.bestmove.pieces.geometry.Lattice;
import dev.bestmove.pieces.geometry.SquareLattice;
import dev.bestmove.pieces.geometry.TriangleLattice;

/** Numbers the grids, in the order of the public {@code Grid} type, and recognises a text that implies one. */
public final class Grids {
    public static final int SQUARE = 0;
    static final int TRIANGLE = 1;
    static final int HEXAGON = 2;
    static final int BALL = 3;

    private Grids() {}

    /** Returns the lattice of a grid. Each is created when it is first used, so that a quick command stays quick. */
    public static Lattice lattice(int grid) {
        return switch (grid) {
            case TRIANGLE -> TriangleLattice.INSTANCE;
            case HEXAGON -> HexagonLattice.INSTANCE;
            case BALL -> BallLattice.INSTANCE;
            default -> SquareLattice.INSTANCE;
        };
    }

    /**
     * Returns the grid that a text of pieces or a board is meant for, which is squares unless the text shows otherwise.
     */
    public static int impliedBy(String text) {
        String word = text.strip();
        PieceSets.PieceSet set = PieceSets.named(word);
        if (set != null) {
            return set.grid();
        }
        if (word.regionMatches(true, 0, "pyramid ", 0, 8) && word.indexOf('\n') < 0) {
            return BALL;
        }
        return word.contains("^v") || word.contains("v^") || word.contains("^ v") || word.contains("^V")
                ? TRIANGLE
                : SQUARE;
    }
}
