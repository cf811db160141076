package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.reasons.Reasons;
import java.util.Optional;

/** Puts the comparisons of an {@link Estimate} into sentences for a player. */
public record EstimateText(Estimate estimate, Reasons reasons) {
    /** What speaks for the advised move. */
    public String why() {
        return reasons.why(estimate.choices().get(0).move());
    }

    /** What the obvious move would cost, if another move is advised. */
    public Optional<String> obvious() {
        Estimate.Choice advised = estimate.choices().get(0);
        if (estimate.samples() == 0 || reasons.isObvious(advised.move())) {
            return Optional.empty();
        }
        return estimate.find(reasons.obvious())
                .map(obvious ->
                        "The obvious move, " + reasons.describe(obvious.move()) + ", " + cost(obvious, advised) + ".");
    }

    private String cost(Estimate.Choice obvious, Estimate.Choice advised) {
        String from = percent(advised.win());
        String to = percent(obvious.win());
        boolean forWin = estimate.goal() == Objective.WIN;
        if (estimate.isAboutEqual(obvious) || (forWin ? from.equals(to) : estimate.cost(obvious) < 0.05)) {
            return "is about as good";
        }
        return forWin
                ? "would lower your chance of winning the "
                        + Words.name(Stakes.winScale(estimate.view().rules())) + " from about " + from + " to " + to
                : "would cost you about " + points(estimate.cost(obvious)) + " on average";
    }

    /** What playing for the best score would gain, if that is clear. */
    public Optional<String> otherGoal() {
        int laid = estimate.view().laidBy(estimate.choices().get(0).move()).size();
        return estimate.forScore()
                .map(other -> (estimate.view().laidBy(other.move()).size() < laid
                                ? "Holding back is clearly better for your score. "
                                : "This risks a heavy loss. ")
                        + "With the goal of the best score, " + reasons.describe(other.move())
                        + " would beat this move by about " + points(other.worth()) + " on average.");
    }

    private static String percent(Figure chance) {
        return Math.round(100 * chance.value()) + "%";
    }

    private static String points(double points) {
        return points < 1.5 ? Words.decimal(points, 1) + " points" : Math.round(points) + " points";
    }
}
