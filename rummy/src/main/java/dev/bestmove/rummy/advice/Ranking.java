package dev.bestmove.rummy.advice;

import dev.bestmove.rummy.Advice;
import dev.bestmove.rummy.Play.Win;
import dev.bestmove.rummy.steps.Turn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The internal form of {@link Advice}, with cards as {@code Cell}s. The components mean the same as there. */
public record Ranking(Turn now, List<Candidate> choices, int unseen, boolean optimal) {
    /**
     * The internal form of {@link Advice.Option}. {@code card} is {@code Cell.NONE} for a blind draw.
     * {@code expectedInMelds} is what {@code expected} would be without pairs. It only breaks ties.
     */
    public record Candidate(
            Advice.Kind action,
            int card,
            int penalty,
            double expected,
            double expectedInMelds,
            double chance,
            List<HelpfulDraw> helps,
            OptionalInt fromPairs,
            boolean byPairs,
            Optional<Win> win) {}

    /** The internal form of {@link Advice.Draw}. */
    public record HelpfulDraw(int card, int copies, double chance, int laid, int penalty) {}
}
