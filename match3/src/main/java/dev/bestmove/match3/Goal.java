package dev.bestmove.match3;

import dev.bestmove.core.internal.Bounds;
import dev.bestmove.match3.play.Objective;

/** One thing that must be done to win a level. Immutable. */
public final class Goal {
    /** Clear every layer of jelly. */
    public static final Goal JELLY = new Goal(Objective.Kind.JELLY, 0, 0);

    /** Break every crate. */
    public static final Goal CRATES = new Goal(Objective.Kind.CRATES, 0, 0);

    final Objective objective;

    private Goal(Objective.Kind kind, int colour, int amount) {
        objective = new Objective(kind, colour, amount);
    }

    /** Reach a score. */
    public static Goal score(int points) {
        return new Goal(Objective.Kind.SCORE, 0, Bounds.check("score", points, 1, 1_000_000_000));
    }

    /** Make so many pieces of a colour, 1 to 9, vanish. */
    public static Goal collect(int colour, int pieces) {
        return new Goal(
                Objective.Kind.COLOUR,
                Bounds.check("colour", colour, 1, 9),
                Bounds.check("collect", pieces, 1, 1_000_000_000));
    }

    /** The points, pieces or layers still to go in a game that a level with this goal started; 0 once it is met. */
    public long left(Game game) {
        return objective.left(game.state);
    }

    @Override
    public String toString() {
        return switch (objective.kind()) {
            case SCORE -> "score " + objective.amount();
            case COLOUR -> objective.amount() + " of colour " + objective.colour();
            case JELLY -> "all jelly";
            case CRATES -> "all crates";
        };
    }
}
