package dev.bestmove.match3;

import dev.bestmove.core.internal.Bounds;

/** One thing that must be done to win a level. Immutable. */
public final class Goal {
    /** Clear every layer of jelly. */
    public static final Goal JELLY = new Goal(Kind.JELLY, 0, 0);

    /** Break every crate. */
    public static final Goal CRATES = new Goal(Kind.CRATES, 0, 0);

    enum Kind {
        SCORE,
        COLOUR,
        JELLY,
        CRATES
    }

    final Kind kind;
    final int colour;
    private final int amount;

    private Goal(Kind kind, int colour, int amount) {
        this.kind = kind;
        this.colour = colour;
        this.amount = amount;
    }

    /** Reach a score. */
    public static Goal score(int points) {
        return new Goal(Kind.SCORE, 0, Bounds.check("score", points, 1, 1_000_000_000));
    }

    /** Make so many pieces of a colour, 1 to 9, vanish. */
    public static Goal collect(int colour, int pieces) {
        return new Goal(
                Kind.COLOUR, Bounds.check("colour", colour, 1, 9), Bounds.check("collect", pieces, 1, 1_000_000_000));
    }

    /** The points, pieces or layers still to go in a game that a level with this goal started; 0 once it is met. */
    public long left(Game game) {
        return switch (kind) {
            case SCORE -> Math.max(0, amount - game.score());
            case COLOUR -> Math.max(0, amount - game.cascade.collected[colour]);
            case JELLY -> game.grid.jellyLayers;
            case CRATES -> game.grid.crateLayers;
        };
    }

    @Override
    public String toString() {
        return switch (kind) {
            case SCORE -> "score " + amount;
            case COLOUR -> amount + " of colour " + colour;
            case JELLY -> "all jelly";
            case CRATES -> "all crates";
        };
    }
}
