package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.Arrays;
import java.util.List;

/**
 * A way to choose moves in a level. Use a built-in {@link Bot}, find one with {@link #named}, or implement your own.
 */
@FunctionalInterface
public interface Strategy {
    /**
     * Chooses one of the game's legal swaps. A simulation calls this from several threads at once.
     *
     * @param level the level that is being played
     * @param game the current game, which has at least one legal swap. A simulation passes a reseeded copy, which does
     *     not reveal the real refills. You may make moves on that copy, but must not keep it
     * @param seed a seed for any random choices. If you use no other source of randomness, simulations are repeatable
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

    /** Returns {@link Bot#EXPERT}, the strongest built-in bot. */
    static Strategy expert() {
        return Bot.EXPERT;
    }

    /**
     * Returns a bot that imitates an imperfect player. It makes the expert's move with probability {@code skill}, and
     * otherwise a random legal move.
     *
     * @throws InputException if the skill is not from 0 to 1
     */
    static Strategy casual(double skill) {
        if (!(skill >= 0 && skill <= 1)) {
            throw InputException.invalid("skill is " + skill + "; expected a number from 0 to 1")
                    .in("skill");
        }
        return new Bot.Casual(skill);
    }
}
