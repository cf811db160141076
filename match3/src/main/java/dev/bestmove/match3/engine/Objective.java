package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.Grid;

/**
 * The engine's form of a level's goal.
 *
 * @param which the colour for {@link Kind#COLOUR}, or the blocker's number for {@link Kind#BLOCKER}
 * @param amount how many points or things are needed, or {@link #ALL} if none may be left on the board
 */
public record Objective(Kind kind, int which, int amount) {
    public static final int ALL = 0;

    /** What a goal counts. Flyers target the goals in this order, and saved games store these names. */
    public enum Kind {
        BLOCKER,
        CRATES,
        JELLY,
        ITEMS,
        COLOUR,
        SPECIALS,
        SCORE
    }

    boolean isCounted() {
        return amount != ALL && kind != Kind.SCORE;
    }

    /** How many points, pieces or layers are still needed; 0 once the goal is met. */
    public long left(GameState game) {
        if (kind == Kind.COLOUR) {
            return Math.max(0, amount - game.counts.vanished(which));
        } else if (kind == Kind.SCORE) {
            return Math.max(0, amount - game.score());
        } else if (kind == Kind.JELLY) {
            return game.grid.jellyLayers();
        }
        return kind == Kind.CRATES ? game.grid.crateLayers() : othersLeft(game);
    }

    private long othersLeft(GameState game) {
        if (amount == ALL) {
            return kind == Kind.ITEMS ? game.grid.itemCount() : game.grid.blockers.count(which);
        }
        ClearedCounts counts = game.counts;
        int done =
                kind == Kind.ITEMS ? counts.items() : kind == Kind.BLOCKER ? counts.broken(which) : counts.specials();
        return Math.max(0, amount - done);
    }

    /** The cells of one word where a flyer's hit helps this goal. */
    long needs(Grid grid, int word) {
        return switch (kind) {
            case BLOCKER -> grid.blockers.exist() ? grid.blockers.of(which)[word] : 0;
            case CRATES -> grid.layered(Grid.CRATES, word);
            case JELLY -> grid.layered(Grid.JELLY, word);
            case ITEMS -> grid.items(word) >>> 1;
            case COLOUR -> grid.ofColour(word, which);
            case SPECIALS -> grid.specials(word);
            case SCORE -> 0;
        };
    }
}
