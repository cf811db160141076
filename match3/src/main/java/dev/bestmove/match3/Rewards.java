package dev.bestmove.match3;

/** Finds the special pieces that a wave's lines leave: one at most for each group of lines that share cells. */
final class Rewards {
    /** For each of the first {@link #count}: its spot times 64, plus its code. */
    final int[] pieces;

    int count;

    private final Grid grid;
    private final Terrain terrain;
    private final Scan scan;
    private final long[] unseen;
    private final int[] group;
    private int size;

    Rewards(Grid grid, Scan scan) {
        this.grid = grid;
        this.scan = scan;
        terrain = grid.terrain;
        unseen = new long[terrain.words];
        group = new int[terrain.rows * terrain.columns];
        pieces = new int[group.length / 4 + 1];
    }

    /** {@code from} and {@code to} are the swapped spots in a move's first wave, and -1 later. */
    void find(int from, int to) {
        for (int word = 0; word < terrain.words; word++) {
            unseen[word] = scan.rowLines[word] | scan.columnLines[word];
        }
        for (int word = 0; word < terrain.words; word++) {
            while (unseen[word] != 0) {
                size = 0;
                visit(word << 6 | Long.numberOfTrailingZeros(unseen[word]));
                reward(from, to);
            }
        }
    }

    private void visit(int spot) {
        if (Terrain.has(unseen, spot)) {
            unseen[spot >> 6] &= ~(1L << spot);
            group[size++] = spot;
        }
    }

    /** Walks the group from its first cell, and notes what it earns. */
    private void reward(int from, int to) {
        int colour = grid.colour(group[0]);
        int longest = 0;
        int crossing = Integer.MAX_VALUE;
        int swapped = -1;
        for (int i = 0; i < size; i++) {
            int spot = group[i];
            boolean inRow = Terrain.has(scan.rowLines, spot);
            boolean inColumn = Terrain.has(scan.columnLines, spot);
            if (i == 0 && inRow || inRow && inColumn) {
                longest = Math.max(longest, 1 + walk(spot, colour, 1, 0) + walk(spot, colour, -1, 0));
            }
            if (i == 0 && inColumn || inRow && inColumn) {
                longest = Math.max(longest, 1 + walk(spot, colour, 0, 1) + walk(spot, colour, 0, -1));
            }
            crossing = inRow && inColumn ? Math.min(crossing, spot) : crossing;
            swapped = spot == from || spot == to ? spot : swapped;
        }
        if (size > 3) {
            boolean crossed = crossing != Integer.MAX_VALUE;
            int stripe = Terrain.has(scan.rowLines, group[0]) ? Code.COLUMN_STRIPE : Code.ROW_STRIPE;
            int piece = longest >= 5 ? Code.COLOUR_BOMB : colour | (crossed ? Code.BOMB : stripe);
            pieces[count++] = (swapped >= 0 ? swapped : crossed ? crossing : group[0]) << 6 | piece;
        }
    }

    private int walk(int spot, int colour, int dx, int dy) {
        int steps = 0;
        int x = terrain.x(spot) + dx;
        int y = terrain.y(spot) + dy;
        for (; terrain.contains(x, y) && grid.colour(terrain.spot(x, y)) == colour; x += dx, y += dy) {
            visit(terrain.spot(x, y));
            steps++;
        }
        return steps;
    }
}
