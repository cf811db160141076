package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import java.nio.ByteBuffer;

/**
 * Writes and reads one game as bytes. Users store these bytes, so the format is independent of the grid's bit layout.
 *
 * <pre>
 *   3 longs          the refill generator's state, the shuffle generator's state, and the score
 *   int              the number of shuffles
 *   byte             1 if the last cascade was cut off
 *   byte, n ints     n, and then the ClearedCounts
 *   2 bytes a cell   in reading order: the content of its CellCode, then blocker * 16 + layers of jelly
 * </pre>
 */
public final class Snapshot {
    private Snapshot() {}

    public static int size(GameState game) {
        return 3 * Long.BYTES + Integer.BYTES * (1 + game.counts.all.length) + 2 + 2 * game.grid.terrain.cells();
    }

    public static void write(GameState game, ByteBuffer out) {
        out.putLong(game.refills.seed()).putLong(game.shuffles.seed()).putLong(game.score());
        out.putInt(game.shuffles()).put((byte) (game.isCutOff() ? 1 : 0)).put((byte) game.counts.all.length);
        for (int count : game.counts.all) {
            out.putInt(game.config.counted ? count : 0);
        }
        Grid grid = game.grid;
        byte[] cells = new byte[2 * grid.terrain.cells()];
        for (int x = 0; x < grid.terrain.columns; x++) {
            int bitIndex = grid.terrain.bitIndex(x, grid.terrain.rows - 1);
            long ordinary = grid.ordinary(BitIndex.word(bitIndex));
            for (int at = 2 * x; at < cells.length; at += 2 * grid.terrain.columns, bitIndex--) {
                if (BitIndex.valueIn(ordinary, bitIndex) != 0) {
                    cells[at] = (byte) grid.colour(bitIndex);
                } else {
                    cells[at] = (byte) CellCode.content(grid.code(bitIndex));
                    cells[at + 1] = (byte) (grid.blockers.at(bitIndex) << 4 | grid.jelly(bitIndex));
                }
            }
        }
        out.put(cells);
    }

    /**
     * Loads the bytes into a game that has not been dealt. Returns false if they are not a possible state of its level.
     */
    public static boolean read(ByteBuffer in, GameState game) {
        game.refills.reseed(in.getLong());
        game.shuffles.reseed(in.getLong());
        game.resume(in.getLong(), in.getInt(), in.get() != 0);
        int counts = in.get();
        boolean sound = game.score() >= 0 && game.shuffles() >= 0 && counts >= 0 && counts <= game.counts.all.length;
        for (int i = 0; sound && i < counts; i++) {
            game.counts.all[i] = in.getInt();
            sound = game.counts.all[i] >= 0;
        }
        Grid grid = game.grid;
        Grid first = grid.copy();
        grid.clear();
        byte[] cells = new byte[2 * grid.terrain.cells()];
        in.get(cells);
        for (int y = grid.terrain.rows - 1, at = 0; y >= 0; y--) {
            for (int x = 0; sound && x < grid.terrain.columns; x++, at += 2) {
                int bitIndex = grid.terrain.bitIndex(x, y);
                int content = Byte.toUnsignedInt(cells[at]);
                if (content <= game.config.highestColour && cells[at + 1] == 0 && grid.terrain.isOpen(bitIndex)) {
                    grid.drop(bitIndex, content);
                } else {
                    sound = readCell(game, first, bitIndex, content, Byte.toUnsignedInt(cells[at + 1]));
                }
            }
        }
        // Only SmallCascade relies on the board being at rest.
        return sound && (game.isCutOff() || !game.config.smallCascade || isAtRest(game));
    }

    private static boolean readCell(GameState game, Grid first, int bitIndex, int content, int extras) {
        int jelly = extras & 15;
        if (!fits(game, first, bitIndex, content, extras >> 4) || jelly > first.jelly(bitIndex)) {
            return false;
        }
        game.grid.lay(bitIndex, CellCode.blocked(content, extras >> 4));
        if (jelly > 0) {
            game.grid.addLayers(Grid.JELLY, bitIndex, jelly);
        }
        return true;
    }

    private static boolean isAtRest(GameState game) {
        return BitIndex.count(StabilityCheck.lines(game.grid, game.mechanics.squares()))
                        + BitIndex.count(
                                StabilityCheck.floating(game.grid, game.config.routes, game.mechanics.refill()))
                == 0;
    }

    private static boolean fits(GameState game, Grid first, int bitIndex, int content, int blocker) {
        if (!first.terrain.isOpen(bitIndex)) {
            return blocker == 0 && content == first.code(bitIndex);
        }
        if (blocker > 0
                && (!first.blockers.exist()
                        || blocker > Blockers.KINDS
                        || !Blockers.numbered(blocker).goesOn(content))) {
            return false;
        }
        if (content > CellCode.CRATE) {
            return content - CellCode.CRATE <= first.crate(bitIndex);
        }
        if (content == CellCode.ITEM) {
            return first.itemCount() > 0;
        }
        boolean piece = CellCode.colour(content) > 0
                ? CellCode.colour(content) <= game.config.highestColour
                : content == CellCode.COLOUR_BOMB || content == CellCode.FLYER && !game.config.smallCascade;
        return content == CellCode.EMPTY || piece && (game.mechanics.specials() || !CellCode.isSpecial(content));
    }
}
