package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.Arrays;
import java.util.List;

/** A way to choose moves in a level: a {@link Bot}, the {@link #expert}, a {@link #casual} player, or your own. */
@FunctionalInterface
public interface Strategy {
    /**
     * Chooses one of the game's legal swaps, of which there is at least one. A simulation calls this from several
     * threads at once.
     *
     * @param game a game of the level. In a simulation it is a copy with other refills to come, which may be played on
     *     but must not be kept
     * @param seed for any chance that the choice needs; using no other keeps a simulation the same each time
     */
    Swap choose(Level level, Game game, long seed);

    /** The names that {@link #named} accepts. The command line and the protocol take the same names. */
    static List<String> names() {
        return Arrays.stream(Bot.values()).map(Words::name).toList();
    }

    /**
     * Returns the built-in {@link Bot} with this name, in upper or lower case.
     *
     * @throws InputException if the name is not one of {@link #names()}
     */
    static Strategy named(String name) {
        return Words.choose("bot", name, Bot.values());
    }

    /** Searches its moves over imagined refills, and saves up specials to combine them. */
    static Strategy expert() {
        return Bot.EXPERT;
    }

    /** Makes the expert's move with a chance of {@code skill}, from 0 to 1, and otherwise any legal move. */
    static Strategy casual(double skill) {
        if (!(skill >= 0 && skill <= 1)) {
            throw InputException.invalid("skill is " + skill + "; expected a number from 0 to 1")
                    .in("skill");
        }
        return new Bot.Casual(skill);
    }
}
