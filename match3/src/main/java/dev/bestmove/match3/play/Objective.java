package dev.bestmove.match3.play;

import dev.bestmove.match3.engine.GameState;

/** A goal, as a measure of a game. */
public record Objective(Kind kind, int colour, int amount) {
    public enum Kind {
        SCORE,
        COLOUR,
        JELLY,
        CRATES
    }

    /** The points, pieces or layers still to go; 0 once it is met. */
    public long left(GameState game) {
        return switch (kind) {
            case SCORE -> Math.max(0, amount - game.score());
            case COLOUR -> Math.max(0, amount - game.collected(colour));
            case JELLY -> game.grid.jellyLayers();
            case CRATES -> game.grid.crateLayers();
        };
    }
}
