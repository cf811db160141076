package dev.bestmove.rummy.arena;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Outcome;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game between players in their seats: a match if the rules have one, and otherwise a deal. */
final class Game {
    /** A match in which so many deals have not brought a winner has none. */
    private static final int MAX_DEALS = 500;

    /** A seed keeps to the bits that a JSON reader holds exactly. */
    private static final int SEED_SHIFT = Long.SIZE - 53;

    final int[] totals;
    int winner = Outcome.NOBODY;
    /** The seat that forfeited, if one did, and why. */
    int forfeiter = Outcome.NOBODY;

    String fault = "";

    private final DealRules rules;
    private final List<Player> players;
    private final List<Integer> entrants;
    private final long deals;
    private final Dice dice;
    private int dealsPlayed;
    private int first;
    private boolean over;

    /**
     * The cards follow from {@code deals} alone, and the players' dice from {@code luck}. {@code entrants} tells who
     * sits in each seat.
     */
    Game(DealRules rules, List<Player> players, List<Integer> entrants, long deals, long luck) {
        this.rules = rules;
        this.players = players;
        this.entrants = entrants;
        this.deals = deals;
        totals = new int[players.size()];
        dice = new Dice(luck);
    }

    boolean isOver() {
        return over;
    }

    int seatOf(int entrant) {
        return entrants.indexOf(entrant);
    }

    /** Plays the next deal until it is over or forfeited. Null if the job is stopped, and the game is then void. */
    Tournament.@Nullable Played playDeal(StopCheck stop) {
        long seed = Dice.stream(deals, dealsPlayed++) >>> SEED_SHIFT;
        DealState start = DealState.shuffled(rules, first, totals, seed);
        DealState end = play(start, stop);
        if (forfeiter != Outcome.NOBODY) {
            winner = totals.length == 2 ? 1 - forfeiter : Outcome.NOBODY;
            over = true;
        } else if (end.isOver()) {
            score(end.outcome());
        } else {
            return null;
        }
        return new Tournament.Played(seed, start, end, entrants);
    }

    private void score(Outcome outcome) {
        Arrays.setAll(totals, seat -> totals[seat] + outcome.score(seat));
        boolean scored = outcome.winner != Outcome.NOBODY;
        boolean decided = rules.matchTo() == 0 || scored && totals[outcome.winner] >= rules.matchTo();
        winner = decided ? outcome.winner : Outcome.NOBODY;
        over = decided || dealsPlayed == MAX_DEALS;
        first = scored ? 1 - first : first;
    }

    /** Tells the players that the game has ended. */
    void dismiss() {
        players.forEach(Player::leave);
    }

    private DealState play(DealState start, StopCheck stop) {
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
