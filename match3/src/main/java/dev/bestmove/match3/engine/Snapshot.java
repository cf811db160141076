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
        for (int y = grid.terrain.rows - 1; y >= 0; y--) {
            for (int x = 0; x < grid.terrain.columns; x++) {
                int spot = grid.terrain.spot(x, y);
                int code = grid.code(spot);
                out.put((byte) CellCode.content(code)).put((byte) (CellCode.blocker(code) << 4 | grid.jelly(spot)));
            }
        }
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
        for (int y = grid.terrain.rows - 1; y >= 0; y--) {
            for (int x = 0; sound && x < grid.terrain.columns; x++) {
                int spot = grid.terrain.spot(x, y);
                int content = Byte.toUnsignedInt(in.get());
                int extras = Byte.toUnsignedInt(in.get());
                int jelly = extras & 15;
                sound = fits(game, first, spot, content, extras >> 4) && jelly <= first.jelly(spot);
                if (sound) {
                    grid.lay(spot, CellCode.blocked(content, extras >> 4));
                }
                if (sound && jelly > 0) {
                    grid.addLayers(Grid.JELLY, spot, jelly);
                }
            }
        }
        return sound && (game.isCutOff() || isAtRest(game));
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
