package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.BotChoice;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.Rules;
import java.util.Optional;
import picocli.CommandLine.Option;

/**
 * The {@code --goal} flag, which takes the same words in every command. The protocol calls the lowest penalty in one
 * turn {@code points}, and the best result of a whole deal {@code score}. Here either word serves for both.
 */
final class GoalFlag {
    @Option(
            names = "--goal",
            paramLabel = "GOAL",
            description = "What to play for: cards (lay the most), score (or points), or win.")
    private Optional<String> goal = Optional.empty();

    /** The flag of {@code solve} and {@code advise}, which look at one turn and so cannot play for a win. */
    static final class OfTurn {
        @Option(
                names = "--goal",
                paramLabel = "GOAL",
                description = "What to play for: cards (lay the most), or score (or points).")
        private Optional<String> goal = Optional.empty();

        Optional<String> ofTurn() {
            if (is(goal, "win")) {
                throw InputException.invalid(
                        "--goal win needs the whole game; use rummy choose, or give cards or score");
            }
            return is(goal, "score") ? Optional.of("points") : goal;
        }
    }

    /** The goal for an operation on a whole deal. */
    Optional<String> ofDeal() {
        return is(goal, "points") ? Optional.of("score") : goal;
    }

    /** The goal in a person's game against bots. Where tiles are laid on a shared table, the default is to lay the most. */
    Objective ofPerson(Rules rules) {
        boolean sharedTable = rules.tableRules().tableUse() == Rules.TableUse.REARRANGED;
        return goal.isEmpty() && sharedTable ? Objective.CARDS : BotChoice.goal(ofDeal(), rules);
    }

    /** Completes "The goal is ...". {@code winOf} is "match" or "deal". */
    static String describe(String goal, String winOf, String noun) {
        return switch (Words.choose("goal", goal, Objective.values())) {
            case WIN -> "to win the " + winOf;
            case SCORE -> "the best score";
            case CARDS -> "to lay the most " + noun + "s";
        };
    }

    private static boolean is(Optional<String> goal, String name) {
        return goal.isPresent() && goal.get().strip().equalsIgnoreCase(name);
    }
}
