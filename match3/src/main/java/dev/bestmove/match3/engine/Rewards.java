package dev.bestmove.match3.engine;

/** Finds the special pieces that a wave's lines leave: one at most for each group of lines, and for each square. */
final class Rewards {
    /** The places and the codes of the first {@link #count}. */
    final int[] spots;

    final int[] pieces;

    int count;

    private final Grid grid;
    private final Terrain terrain;
    private final Scan scan;
    private final long[] unseen;
    /** The cells whose line or square has earned a special. */
    private final long[] paid;

    private final int[] group;
    private int size;

    Rewards(Grid grid, Scan scan) {
        this.grid = grid;
        this.scan = scan;
        terrain = grid.terrain;
        unseen = new long[terrain.words];
        paid = new long[terrain.words];
        group = new int[terrain.rows * terrain.columns];
        pieces = new int[group.length / 4 + 1];
        spots = new int[pieces.length];
    }

    /** {@code from} and {@code to} are the swapped spots in a move's first wave, and none later. */
    void find(int from, int to) {
        for (int word = 0; word < terrain.words; word++) {
            unseen[word] = scan.rowLines[word] | scan.columnLines[word];
            paid[word] = 0;
        }
        for (int word = 0; word < terrain.words; word++) {
            while (unseen[word] != 0) {
                size = 0;
                visit(Spot.lowest(word, unseen[word]));
                reward(from, to);
            }
        }
        for (int word = 0; word < terrain.words; word++) {
            for (long corners = scan.squares[word]; corners != 0; corners &= corners - 1) {
                rewardSquare(Spot.lowest(word, corners), from, to);
            }
        }
    }

    private void visit(int spot) {
        if (Spot.isIn(unseen, spot)) {
            Spot.remove(unseen, spot);
            group[size++] = spot;
        }
    }

    /** Walks the group from its first cell, and notes what it earns. */
    private void reward(int from, int to) {
        int colour = grid.colour(group[0]);
        int longest = 0;
        int crossing = Integer.MAX_VALUE;
        int swapped = Spot.NONE;
        for (int i = 0; i < size; i++) {
            int spot = group[i];
            boolean inRow = Spot.isIn(scan.rowLines, spot);
            boolean inColumn = Spot.isIn(scan.columnLines, spot);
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
            int stripe = Spot.isIn(scan.rowLines, group[0]) ? CellCode.COLUMN_STRIPE : CellCode.ROW_STRIPE;
            int piece = longest >= 5 ? CellCode.COLOUR_BOMB : colour | (crossed ? CellCode.BOMB : stripe);
            leave(piece, swapped != Spot.NONE ? swapped : crossed ? crossing : group[0]);
        }
    }

    private void rewardSquare(int corner, int from, int to) {
        int place = corner;
        for (size = 0; size < 4; size++) {
            int spot = corner + size % 2 + size / 2 * terrain.stepRight(corner);
            if (Spot.isIn(paid, spot)) {
                return;
            }
            group[size] = spot;
            place = spot == from || spot == to ? spot : place;
        }
        leave(CellCode.FLYER, place);
    }

    /** Leaves the group's special on a spot or, if that is held, on its first spot that is not. */
    private void leave(int piece, int spot) {
        int free = Integer.MAX_VALUE;
        for (int i = 0; i < size; i++) {
            Spot.add(paid, group[i]);
            free = isHeld(group[i]) ? free : Math.min(free, group[i]);
        }
        if (free != Integer.MAX_VALUE) {
            spots[count] = isHeld(spot) ? free : spot;
            pieces[count++] = piece;
        }
    }

    private boolean isHeld(int spot) {
        return Spot.valueIn(grid.held(Spot.word(spot)), spot) != 0;
    }

    /** Visits the rest of a line in one direction, and returns how many cells that is. */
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
