package dev.bestmove.pieces.cover.problem;

/**
 * The pieces that a search has used, and which it may use next. For one thread.
 *
 * <p>The empty area is always that of the pieces still owed, plus the slack. A piece that is not owed comes out of the
 * slack, which may not fall below zero. So once the board is full, nothing is owed.
 */
public final class PieceSupply {
    private final int[] least;
    private final int[] most;
    private final int[] area;
    private final int[] used;
    private long slack;

    public PieceSupply(CoverProblem problem) {
        int kinds = problem.kinds.size();
        least = new int[kinds];
        most = new int[kinds];
        area = new int[kinds];
        used = new int[kinds];
        slack = problem.area;
        for (int kind = 0; kind < kinds; kind++) {
            least[kind] = problem.kinds.get(kind).least();
            most[kind] = problem.kinds.get(kind).most();
            area[kind] = problem.kinds.get(kind).area();
            slack -= (long) least[kind] * area[kind];
        }
    }

    /** Whether the pieces owed have room. It is only false before any is laid. */
    public boolean isPossible() {
        return slack >= 0;
    }

    public int used(int kind) {
        return used[kind];
    }

    /** How many more of a kind may be laid. */
    public int left(int kind) {
        return most[kind] - used[kind];
    }

    public boolean owes(int kind) {
        return used[kind] < least[kind];
    }

    public boolean allows(Placement placement) {
        return placement.copies <= left(placement.kind) && areaNotOwed(placement) <= slack;
    }

    public void take(Placement placement) {
        assert allows(placement) : "this piece is not to be had";
        slack -= areaNotOwed(placement);
        used[placement.kind] += placement.copies;
    }

    public void giveBack(Placement placement) {
        used[placement.kind] -= placement.copies;
        slack += areaNotOwed(placement);
    }

    private int areaNotOwed(Placement placement) {
        int kind = placement.kind;
        return Math.max(0, placement.copies - Math.max(0, least[kind] - used[kind])) * area[kind];
    }
}
