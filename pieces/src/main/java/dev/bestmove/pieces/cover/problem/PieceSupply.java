package dev.bestmove.pieces.cover.problem;

/**
 * Tracks how many pieces of each kind a search has used, and tells which it may use next. Not thread-safe.
 *
 * <p>A piece is <i>owed</i> if its kind has not reached its minimum count. The <i>slack</i> is the empty area minus the
 * area of the owed pieces. Laying a piece that is not owed reduces the slack, which may never be negative. So when the
 * board is full, every minimum has been met.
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

    /** Returns whether the owed pieces have enough room. This can be false only before the first piece is laid. */
    public boolean isPossible() {
        return slack >= 0;
    }

    public int used(int kind) {
        return used[kind];
    }

    /** Returns how many more pieces of a kind may be laid. */
    public int left(int kind) {
        return most[kind] - used[kind];
    }

    /** Returns whether a kind is still below its minimum count. */
    public boolean owes(int kind) {
        return used[kind] < least[kind];
    }

    /** Returns whether every cover lays exactly one more piece of a kind. */
    public boolean needsOneMore(int kind) {
        return left(kind) == 1 && owes(kind);
    }

    /** Returns whether the placement's piece is available, and laying it leaves room for the owed pieces. */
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
