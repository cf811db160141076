package dev.bestmove.rummy.games;

import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.referee.MatchFormat;
import dev.bestmove.rummy.referee.MatchStanding;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;

/** The match format in which each deal stands alone. Totals may be carried along, but they decide nothing. */
enum SingleDeal implements MatchFormat {
    FORMAT;

    @Override
    public boolean hasSeveralDeals() {
        return false;
    }

    @Override
    public void checkStart(int[] totals, int deal) {
        for (int total : totals) {
            Bounds.check("totals", total, -MAX_TOTAL, MAX_TOTAL);
        }
    }

    @Override
    public List<String> warnings(Setup setup) {
        if (!setup.hasTotals() && setup.deal == 1) {
            return List.of();
        }
        String unused = !setup.hasTotals()
                ? "The deal's number has"
                : setup.deal == 1 ? "The totals have" : "The totals and the deal's number have";
        return List.of(unused + " no effect, because under these rules each deal stands alone."
                + " For a match, set deals in the rules.");
    }

    @Override
    public MatchStanding after(Setup setup, Outcome outcome) {
        return MatchStanding.finished(outcome.addedTo(setup), outcome.winner);
    }
}
