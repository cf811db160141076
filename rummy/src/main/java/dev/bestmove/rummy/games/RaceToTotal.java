package dev.bestmove.rummy.games;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.referee.MatchFormat;
import dev.bestmove.rummy.referee.MatchStanding;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Setup;

/**
 * The match format of gin: the first player whose total reaches the target wins. After a deal that somebody wins, the
 * next seat plays first. After a deal that nobody wins, the same seat does.
 */
public record RaceToTotal(int target) implements MatchFormat {
    @Override
    public boolean hasSeveralDeals() {
        return true;
    }

    @Override
    public void checkTotal(int seat, int total) {
        if (Bounds.check("totals", total, 0, MAX_TOTAL) >= target) {
            throw InputException.invalid("seat " + seat + " has " + total + ", so the match to " + target + " is over")
                    .in("totals");
        }
    }

    @Override
    public MatchStanding after(Setup setup, Outcome outcome) {
        int[] totals = outcome.addedTo(setup);
        if (outcome.winner == Outcome.NOBODY) {
            return MatchStanding.unfinished(totals, setup.first);
        }
        return totals[outcome.winner] >= target
                ? MatchStanding.finished(totals, outcome.winner)
                : MatchStanding.unfinished(totals, (setup.first + 1) % setup.players);
    }
}
