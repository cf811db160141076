package dev.bestmove.rummy.arena;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Outcome;
import java.util.Arrays;
import java.util.List;

/** One game between players in their seats: a match if the rules have one, and otherwise a deal. */
final class Game {
    /** A match in which so many deals have not brought a winner has none. */
    private static final int MOST_DEALS = 500;

    /** A seed keeps to the bits that a JSON reader holds exactly. */
    private static final int SEED_SHIFT = Long.SIZE - 53;

    final int[] totals;
    int winner = Outcome.NOBODY;
    /** The seat that forfeited, if one did, and why. */
    int forfeiter = Outcome.NOBODY;

    String fault = "";

    /** Hears of each deal when it is over or forfeited. */
    @FunctionalInterface
    interface Witness {
        void saw(long seed, DealState start, DealState end);
    }

    /**
     * The cards follow from {@code deals} alone, and the players' dice from {@code luck}. If it is stopped, it means
     * nothing.
     */
    Game(DealRules rules, List<Player> players, long deals, long luck, StopCheck stop, Witness witness) {
        totals = new int[players.size()];
        Dice dice = new Dice(luck);
        for (int number = 0, first = 0; number < MOST_DEALS; number++) {
            long seed = Dice.stream(deals, number) >>> SEED_SHIFT;
            DealState start = DealState.shuffled(rules, first, totals, seed);
            DealState deal = play(start, players, dice, stop);
            witness.saw(seed, start, deal);
            if (stop.stopped()) {
                return;
            }
            if (forfeiter != Outcome.NOBODY) {
                winner = totals.length == 2 ? 1 - forfeiter : Outcome.NOBODY;
                return;
            }
            Outcome outcome = deal.outcome();
            Arrays.setAll(totals, seat -> totals[seat] + outcome.score(seat));
            boolean scored = outcome.winner != Outcome.NOBODY;
            if (rules.matchTo() == 0 || scored && totals[outcome.winner] >= rules.matchTo()) {
                winner = outcome.winner;
                return;
            }
            first = scored ? 1 - first : first;
        }
    }

    private DealState play(DealState start, List<Player> players, Dice dice, StopCheck stop) {
        DealState deal = start;
        while (!deal.isOver() && !stop.spend(1)) {
            Player player = players.get(deal.board.turn());
            try {
                deal = deal.after(player.choose(deal.sight(), dice));
            } catch (Forfeit forfeit) {
                forfeiter = deal.board.turn();
                fault = String.valueOf(forfeit.getMessage());
                break;
            }
        }
        return deal;
    }
}
