package dev.bestmove.cli.rummy;

import dev.bestmove.core.InputException;
import java.util.Optional;

/**
 * Lets every command take the same words for {@code --goal}. The protocol calls the lowest penalty in one turn
 * {@code points}, and the best result of a whole deal {@code score}. On the command line, either word serves for both.
 */
final class GoalNames {
    private GoalNames() {}

    static Optional<String> ofTurn(Optional<String> goal) {
        if (is(goal, "win")) {
            throw InputException.invalid("--goal win needs the whole game; use rummy choose, or give cards or score");
        }
        return is(goal, "score") ? Optional.of("points") : goal;
    }

    static Optional<String> ofDeal(Optional<String> goal) {
        return is(goal, "points") ? Optional.of("score") : goal;
    }

    static boolean is(Optional<String> goal, String name) {
        return goal.isPresent() && goal.get().strip().equalsIgnoreCase(name);
    }
}
