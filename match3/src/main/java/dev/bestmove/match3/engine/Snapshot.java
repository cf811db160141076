package dev.bestmove.match3.engine;

import java.nio.ByteBuffer;

/**
 * A game as bytes, which people store, so they owe nothing to the grid's layout: the two dice and the score as longs;
 * the shuffles as an int; a byte for whether it was cut off; the number of {@link Counts} as a byte, and each as an
 * int; and for each cell in reading order, the content of its {@link CellCode}, and its blocker times 16 plus its jelly.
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
            out.putInt(game.setting.counted ? count : 0);
        }
        Grid grid = game.grid;
        byte[] cells = new byte[2 * grid.terrain.cells()];
        for (int x = 0; x < grid.terrain.columns; x++) {
            int spot = grid.terrain.spot(x, grid.terrain.rows - 1);
            long ordinary = grid.ordinary(Spot.word(spot));
            for (int at = 2 * x; at < cells.length; at += 2 * grid.terrain.columns, spot--) {
                if (Spot.valueIn(ordinary, spot) != 0) {
                    cells[at] = (byte) grid.colour(spot);
                } else {
                    cells[at] = (byte) CellCode.content(grid.code(spot));
                    cells[at + 1] = (byte) (grid.holds.at(spot) << 4 | grid.jelly(spot));
                }
            }
        }
        out.put(cells);
    }

    /** Fills a game that has not been dealt, and returns false if no game of its level could hold these bytes. */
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
                int spot = grid.terrain.spot(x, y);
                int content = Byte.toUnsignedInt(cells[at]);
                if (content <= game.setting.highestColour && cells[at + 1] == 0 && grid.terrain.isOpen(spot)) {
                    grid.drop(spot, content);
                } else {
                    sound = readCell(game, first, spot, content, Byte.toUnsignedInt(cells[at + 1]));
                }
            }
        }
        // Only the quick cascade counts on a board at rest.
        return sound && (game.isCutOff() || !game.setting.common || isAtRest(game));
    }

    private static boolean readCell(GameState game, Grid first, int spot, int content, int extras) {
        int jelly = extras & 15;
        if (!fits(game, first, spot, content, extras >> 4) || jelly > first.jelly(spot)) {
            return false;
        }
        game.grid.lay(spot, CellCode.blocked(content, extras >> 4));
        if (jelly > 0) {
            game.grid.addLayers(Grid.JELLY, spot, jelly);
        }
        return true;
    }

    private static boolean isAtRest(GameState game) {
        return Spot.count(Unrest.lines(game.grid, game.mechanics.squares()))
                        + Spot.count(Unrest.floating(game.grid, game.setting.routes, game.mechanics.refill()))
                == 0;
    }

    private static boolean fits(GameState game, Grid first, int spot, int content, int blocker) {
        if (!first.terrain.isOpen(spot)) {
            return blocker == 0 && content == first.code(spot);
        }
        if (blocker > 0
                && (!first.holds.exist()
                        || blocker > Blockers.KINDS
                        || !Blockers.numbered(blocker).goesOn(content))) {
            return false;
        }
        if (content > CellCode.CRATE) {
            return content - CellCode.CRATE <= first.crate(spot);
        }
        if (content == CellCode.ITEM) {
            return first.itemCount() > 0;
        }
        boolean piece = CellCode.colour(content) > 0
                ? CellCode.colour(content) <= game.setting.highestColour
                : content == CellCode.COLOUR_BOMB || content == CellCode.FLYER && !game.setting.common;
        return content == CellCode.EMPTY || piece && (game.mechanics.specials() || !CellCode.isSpecial(content));
    }
}
