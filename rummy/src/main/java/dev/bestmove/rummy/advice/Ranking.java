package dev.bestmove.rummy.advice;

import dev.bestmove.rummy.steps.Turn;
import dev.bestmove.rummy.steps.Win;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The choices in a problem, best first. Cards are {@link Cell}s, and the components mean what those of the public
 * advice do.
 */
public record Ranking(Turn now, List<Choice> choices, int unseen, boolean optimal) {
    public enum Action {
        DISCARD,
        TAKE,
        DRAW,
        WAIT
    }

    public record Choice(
            Action action,
            int card,
            int penalty,
            double expected,
            double chance,
            List<Draw> helps,
            OptionalInt fromPairs,
            Optional<Win> win) {}

    public record Draw(int card, int copies, double chance, int laid, int penalty) {}
}
