package dev.bestmove.rummy.bots;

import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Setup;

/** What a seat plays for: the match if there is one, points where losers pay their penalty, and otherwise the deal. */
public record Stakes(Setup setup, int seat) {
    /** What a value is. */
    public enum Scale {
        MATCH,
        DEAL,
        SCORE
    }

    public Scale scale() {
        DealRules rules = setup.rules;
        if (rules.matchTo() > 0) {
            return Scale.MATCH;
        }
        return rules.style == DealRules.Style.TABLE || rules.paysFlat() ? Scale.DEAL : Scale.SCORE;
    }

    /** How a deal went, as one number: the points gained on the opponent, the score, or 1, 0 and -1. */
    public int result(Outcome outcome) {
        if (scale() == Scale.DEAL) {
            return outcome.winner == Outcome.NOBODY ? 0 : outcome.winner == seat ? 1 : -1;
        }
        return outcome.score(seat) - (setup.rules.style == DealRules.Style.KNOCK ? outcome.score(1 - seat) : 0);
    }

    /** About how far one deal's worth lies from its mean. */
    double swing() {
        return switch (scale()) {
            case MATCH -> 0.25;
            case DEAL -> 0.5;
            case SCORE -> 30;
        };
    }

    /** The value, kept to what a chance can be. */
    double bounded(double value) {
        return scale() == Scale.SCORE ? value : Math.max(0, Math.min(1, value));
    }

    /** What a result is worth. A deal that nobody wins is shared. */
    public double worth(int result) {
        return switch (scale()) {
            case SCORE -> result;
            case DEAL -> result == 0 ? 1.0 / setup.players : Math.max(0, result);
            case MATCH ->
                MatchOdds.to(setup.rules.matchTo())
                        .chance(setup.total(seat) + Math.max(0, result), setup.total(1 - seat) + Math.max(0, -result));
        };
    }
}
