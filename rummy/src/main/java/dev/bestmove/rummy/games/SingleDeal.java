package dev.bestmove.rummy.games;

import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.referee.MatchFormat;
import dev.bestmove.rummy.referee.MatchStanding;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Setup;

/** The match format in which each deal stands alone. Totals may be carried along, but they decide nothing. */
enum SingleDeal implements MatchFormat {
    FORMAT;

    @Override
    public boolean hasSeveralDeals() {
        return false;
    }

    @Override
    public void checkTotal(int seat, int total) {
        Bounds.check("totals", total, -MAX_TOTAL, MAX_TOTAL);
    }

    @Override
    public MatchStanding after(Setup setup, Outcome outcome) {
        return MatchStanding.finished(outcome.addedTo(setup), outcome.winner);
    }
}
