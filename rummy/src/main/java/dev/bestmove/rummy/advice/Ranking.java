package dev.bestmove.rummy.advice;

import dev.bestmove.rummy.Advice;
import dev.bestmove.rummy.Play.Win;
import dev.bestmove.rummy.steps.Turn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The choices in a problem, best first. Cards are {@link Cell}s, and the components mean what those of the public
 * advice do.
 */
public record Ranking(Turn now, List<Candidate> choices, int unseen, boolean optimal) {
    public record Candidate(
            Advice.Kind action,
            int card,
            int penalty,
            double expected,
            double chance,
            List<HelpfulDraw> helps,
            OptionalInt fromPairs,
            Optional<Win> win) {}

    public record HelpfulDraw(int card, int copies, double chance, int laid, int penalty) {}
}
