package dev.bestmove.rummy.games;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.referee.MatchFormat;
import dev.bestmove.rummy.referee.MatchStanding;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Setup;

/**
 * The match format of pool rummy. A total counts penalty points, so it is positive and lower is better. A seat whose
 * total reaches {@code outAt} is out, and the last one left wins. The seats that are still in take turns to play first.
 */
public record Pool(int outAt) implements MatchFormat {
    @Override
    public void checkStart(int[] totals, int deal) {
        for (int seat = 0; seat < totals.length; seat++) {
            if (totals[seat] < 0) {
                throw InputException.invalid("seat " + seat + " has " + totals[seat]
                                + ", but a pool's totals are penalty points, which are 0 or more")
                        .in("totals");
            }
            Bounds.check("totals", totals[seat], 0, MAX_TOTAL);
        }
        if (stillIn(totals) < 2) {
            throw InputException.invalid("fewer than two seats have less than " + outAt + ", so the pool is over")
                    .in("totals");
        }
    }

    @Override
    public boolean isOut(int total) {
        return total >= outAt;
    }

    @Override
    public int asScore(int total) {
        return -total;
    }

    /** A deal's winner pays nothing, so at least one seat is always left. */
    @Override
    public MatchStanding after(Setup setup, Outcome outcome) {
        int[] totals = new int[setup.players];
        for (int seat = 0; seat < totals.length; seat++) {
            totals[seat] = setup.total(seat) - outcome.score(seat);
        }
        int next = setup.first;
        do {
            next = (next + 1) % totals.length;
        } while (isOut(totals[next]));
        return stillIn(totals) == 1 ? MatchStanding.finished(totals, next) : MatchStanding.unfinished(totals, next);
    }

    private int stillIn(int[] totals) {
        int count = 0;
        for (int total : totals) {
            count += isOut(total) ? 0 : 1;
        }
        return count;
    }
}
