package dev.bestmove.match3;

import dev.bestmove.core.internal.Bounds;
import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.Blockers;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A condition for winning a {@link Level}, such as reaching a score or clearing all the jelly. It is immutable. */
public final class Goal {
    /** Clear every layer of jelly. */
    public static final Goal JELLY = new Goal(Objective.Kind.JELLY, 0, Objective.ALL);

    /** Break every crate. */
    public static final Goal CRATES = new Goal(Objective.Kind.CRATES, 0, Objective.ALL);

    /** Bring every item to an exit. */
    public static final Goal ITEMS = new Goal(Objective.Kind.ITEMS, 0, Objective.ALL);

    /** Break every lock. */
    public static final Goal LOCKS = new Goal(Objective.Kind.BLOCKER, Blockers.LOCK, Objective.ALL);

    /** Clear all the moss from the board. */
    public static final Goal MOSS = new Goal(Objective.Kind.BLOCKER, Blockers.MOSS, Objective.ALL);

    private static final int MAX_AMOUNT = 1_000_000_000;

    final Objective objective;

    private Goal(Objective.Kind kind, int which, int amount) {
        objective = new Objective(kind, which, amount);
    }

    /** Rebuilds a goal from its fields in a saved game. */
    static Goal of(Objective.Kind kind, int which, int amount) {
        return switch (kind) {
            case SCORE -> score(amount);
            case COLOUR -> collect(which, amount);
            case SPECIALS -> specials(amount);
            case JELLY -> JELLY;
            case CRATES -> CRATES;
            case ITEMS -> amount == Objective.ALL ? ITEMS : items(amount);
            case BLOCKER ->
                new Goal(
                        kind,
                        Bounds.check("blocker", which, 1, Blockers.KINDS),
                        Bounds.check("goals", amount, 0, MAX_AMOUNT));
        };
    }

    /** A goal to score at least this many points. */
    public static Goal score(int points) {
        return new Goal(Objective.Kind.SCORE, 0, Bounds.check("score", points, 1, MAX_AMOUNT));
    }

    /** A goal to clear a number of pieces of one colour. Colours are numbered from 1 to 9. */
    public static Goal collect(int colour, int pieces) {
        return new Goal(
                Objective.Kind.COLOUR,
                Bounds.check("colour", colour, 1, 9),
                Bounds.check("collect", pieces, 1, MAX_AMOUNT));
    }

    /** A goal to bring this many items to an exit. */
    public static Goal items(int count) {
        return new Goal(Objective.Kind.ITEMS, 0, Bounds.check("items", count, 1, MAX_AMOUNT));
    }

    /** A goal to break this many locks. */
    public static Goal locks(int count) {
        return new Goal(Objective.Kind.BLOCKER, Blockers.LOCK, Bounds.check("locks", count, 1, MAX_AMOUNT));
    }

    /** A goal to clear this many patches of moss. Patches that grow during the game count too. */
    public static Goal moss(int count) {
        return new Goal(Objective.Kind.BLOCKER, Blockers.MOSS, Bounds.check("moss", count, 1, MAX_AMOUNT));
    }

    /** A goal to set off this many special pieces, of any kind. */
    public static Goal specials(int count) {
        return new Goal(Objective.Kind.SPECIALS, 0, Bounds.check("specials", count, 1, MAX_AMOUNT));
    }

    /** How many points or things this goal asks for. It is empty for a goal to clear all of something. */
    public OptionalInt amount() {
        return objective.amount() == Objective.ALL ? OptionalInt.empty() : OptionalInt.of(objective.amount());
    }

    /**
     * How many points, pieces or layers are still needed; 0 once the goal is met.
     *
     * @param game a game that was started by a level with this goal
     */
    public long left(Game game) {
        return objective.left(game.state);
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Goal that && objective.equals(that.objective);
    }

    @Override
    public int hashCode() {
        return objective.hashCode();
    }

    @Override
    public String toString() {
        return switch (objective.kind()) {
            case SCORE -> "score " + objective.amount();
            case COLOUR -> objective.amount() + " of colour " + objective.which();
            case JELLY -> "all jelly";
            case CRATES -> "all crates";
            case ITEMS -> counted("item", "items");
            case SPECIALS -> counted("special", "specials");
            case BLOCKER ->
                counted(
                        Blockers.numbered(objective.which()).name(),
                        Blockers.numbered(objective.which()).plural());
        };
    }

    private String counted(String one, String many) {
        int amount = objective.amount();
        return (amount == Objective.ALL ? "all" : amount) + " " + (amount == 1 ? one : many);
    }
}
