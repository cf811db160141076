package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Terrain;
import dev.bestmove.match3.scan.Scan;

/**
 * Finds the special pieces that a wave creates. Each group of connected lines, and each 2 x 2 square of one colour,
 * earns at most one.
 */
final class EarnedSpecials {
    /**
     * The cells of the new special pieces. Only the first {@link #count} entries are valid, here and in
     * {@link #pieces}.
     */
    final int[] bitIndexes;

    final int[] pieces;

    int count;

    private final Grid grid;
    private final Terrain terrain;
    private final Scan scan;
    private final long[] unseen;
    /** The cells whose line or square has already earned a special piece. */
    private final long[] paid;

    private final int[] group;
    private int size;

    EarnedSpecials(Grid grid, Scan scan) {
        this.grid = grid;
        this.scan = scan;
        terrain = grid.terrain;
        unseen = new long[terrain.words];
        paid = new long[terrain.words];
        group = new int[terrain.rows * terrain.columns];
        pieces = new int[group.length / 4 + 1];
        bitIndexes = new int[pieces.length];
    }

    /**
     * Finds the special pieces for the lines that the scan has marked. In a move's first wave, {@code from} and
     * {@code to} are the swapped cells. In later waves they are {@link BitIndex#NONE}.
     */
    void find(int from, int to) {
        for (int word = 0; word < terrain.words; word++) {
            unseen[word] = scan.rowLines[word] | scan.columnLines[word];
            paid[word] = 0;
        }
        for (int word = 0; word < terrain.words; word++) {
            while (unseen[word] != 0) {
                size = 0;
                visit(BitIndex.lowest(word, unseen[word]));
                reward(from, to);
            }
        }
        for (int word = 0; word < terrain.words; word++) {
            for (long corners = scan.squares[word]; corners != 0; corners &= corners - 1) {
                rewardSquare(BitIndex.lowest(word, corners), from, to);
            }
        }
    }

    private void visit(int bitIndex) {
        if (BitIndex.isIn(unseen, bitIndex)) {
            BitIndex.remove(unseen, bitIndex);
            group[size++] = bitIndex;
        }
    }

    /**
     * Collects the group of lines that are connected to {@code group[0]}, and records the special piece that it earns.
     */
    private void reward(int from, int to) {
        int colour = grid.colour(group[0]);
        int longest = 0;
        int crossing = Integer.MAX_VALUE;
        int swapped = BitIndex.NONE;
        for (int i = 0; i < size; i++) {
            int bitIndex = group[i];
            boolean inRow = BitIndex.isIn(scan.rowLines, bitIndex);
            boolean inColumn = BitIndex.isIn(scan.columnLines, bitIndex);
            if (i == 0 && inRow || inRow && inColumn) {
                longest = Math.max(longest, 1 + walk(bitIndex, colour, 1, 0) + walk(bitIndex, colour, -1, 0));
            }
            if (i == 0 && inColumn || inRow && inColumn) {
                longest = Math.max(longest, 1 + walk(bitIndex, colour, 0, 1) + walk(bitIndex, colour, 0, -1));
            }
            crossing = inRow && inColumn ? Math.min(crossing, bitIndex) : crossing;
            swapped = bitIndex == from || bitIndex == to ? bitIndex : swapped;
        }
        if (size > 3) {
            boolean crossed = crossing != Integer.MAX_VALUE;
            int stripe = BitIndex.isIn(scan.rowLines, group[0]) ? CellCode.COLUMN_STRIPE : CellCode.ROW_STRIPE;
            int piece = longest >= 5 ? CellCode.COLOUR_BOMB : colour | (crossed ? CellCode.BOMB : stripe);
            leave(piece, swapped != BitIndex.NONE ? swapped : crossed ? crossing : group[0]);
        }
    }

    private void rewardSquare(int corner, int from, int to) {
        int place = corner;
        for (size = 0; size < 4; size++) {
            int bitIndex = corner + size % 2 + size / 2 * terrain.stepRight(corner);
            if (BitIndex.isIn(paid, bitIndex)) {
                return;
            }
            group[size] = bitIndex;
            place = bitIndex == from || bitIndex == to ? bitIndex : place;
        }
        leave(CellCode.FLYER, place);
    }

    /** Records the group's special piece on a cell. If that cell has a blocker, the group's first free cell is used. */
    private void leave(int piece, int bitIndex) {
        int free = Integer.MAX_VALUE;
        for (int i = 0; i < size; i++) {
            BitIndex.add(paid, group[i]);
            free = isHeld(group[i]) ? free : Math.min(free, group[i]);
        }
        if (free != Integer.MAX_VALUE) {
            bitIndexes[count] = isHeld(bitIndex) ? free : bitIndex;
            pieces[count++] = piece;
        }
    }

    private boolean isHeld(int bitIndex) {
        return BitIndex.valueIn(grid.held(BitIndex.word(bitIndex)), bitIndex) != 0;
    }

    /** Visits the rest of a line in one direction, and returns how many cells that is. */
    private int walk(int bitIndex, int colour, int dx, int dy) {
        int steps = 0;
        int x = terrain.x(bitIndex) + dx;
        int y = terrain.y(bitIndex) + dy;
        for (; terrain.contains(x, y) && grid.colour(terrain.bitIndex(x, y)) == colour; x += dx, y += dy) {
            visit(terrain.bitIndex(x, y));
            steps++;
        }
        return steps;
    }
}
