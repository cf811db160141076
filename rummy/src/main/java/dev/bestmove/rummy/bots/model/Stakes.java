package dev.bestmove.rummy.bots.model;

import dev.bestmove.rummy.Decision.Scale;
import dev.bestmove.rummy.games.RaceToTotal;
import dev.bestmove.rummy.referee.Game;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Setup;
import org.jspecify.annotations.Nullable;

/**
 * What a seat plays for in a deal: the match if there is one, or else points, or else just the win. It converts the
 * result of a deal to a value, so that a bot can compare moves by their expected value.
 */
public final class Stakes {
    private final Setup setup;
    private final int seat;
    private final Scale scale;
    private final @Nullable MatchOdds odds;

    public Stakes(Setup setup, int seat) {
        this.setup = setup;
        this.seat = seat;
        Game game = setup.rules.game;
        odds = game.match() instanceof RaceToTotal race ? MatchOdds.to(race.target()) : null;
        scale = odds != null ? Scale.MATCH : game.isPlayedForPoints() ? Scale.SCORE : Scale.DEAL;
    }

    public Scale scale() {
        return scale;
    }

    /** The seat's result as one number: the points that it gained, or 1, 0 and -1 where only the win counts. */
    public int result(Outcome outcome) {
        if (scale == Scale.DEAL) {
            return outcome.winner == Outcome.NOBODY ? 0 : outcome.winner == seat ? 1 : -1;
        }
        return setup.rules.game.gain(outcome, seat);
    }

    /** What a {@link #result} is worth. A deal that nobody wins counts as an equal share of a win. */
    public double worth(int result) {
        if (odds != null) {
            return odds.chance(setup.total(seat) + Math.max(0, result), setup.total(1 - seat) + Math.max(0, -result));
        }
        return scale == Scale.SCORE ? result : result == 0 ? 1.0 / setup.players : Math.max(0, result);
    }

    /**
     * The worth of a result that a network predicted. It applies this deal's score multiplier, which the network does
     * not know.
     */
    double worthOfPrediction(int result) {
        return worth(result * setup.rules.game.multiplier(setup));
    }

    /** Roughly the standard deviation of one deal's worth. */
    public double spread() {
        return switch (scale) {
            case MATCH -> 0.25;
            case DEAL -> 0.5;
            case SCORE -> 30 * setup.rules.game.multiplier(setup);
        };
    }

    /** Limits a chance to the range from 0 to 1. A score is returned as it is. */
    public double bounded(double value) {
        return scale == Scale.SCORE ? value : Math.max(0, Math.min(1, value));
    }
}
