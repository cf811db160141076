package dev.bestmove.rummy.referee;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.problem.WildCards;
import dev.bestmove.rummy.search.StopScope;
import dev.bestmove.rummy.search.SuitTables;
import dev.bestmove.rummy.steps.Turn;
import dev.bestmove.rummy.steps.TurnFinder;
import java.util.List;

/**
 * What all players know before the first action of a deal. It also scores hands, since that depends on which cards are
 * wild in this deal. Immutable.
 */
public final class Setup {
    public final DealRules rules;
    public final int players;
    public final int first;
    /** The indicator or the cut card, or {@link Cell#NONE}. */
    public final int cut;
    /** The card that the pile began with, if there was one and it is known. */
    public final int upcard;

    public final WildCards wilds;

    /** The same wild cards, under rules that require no runs and have no win by pairs. */
    public final WildCards anyMelds;

    private final int[] totals;

    Setup(DealRules rules, int first, int[] totals, int cut, int upcard) {
        this.rules = rules;
        this.first = first;
        this.totals = totals;
        this.cut = cut;
        this.upcard = upcard;
        players = totals.length;
        wilds = rules.wilds(cut);
        anyMelds = new WildCards(rules.anyMelds, wilds.cell(), wilds.rank());
    }

    /** Checks the number of players and their totals in the match so far. An empty list stands for zeros. */
    public static int[] totals(DealRules rules, int players, List<Integer> given) {
        int[] totals = new int[rules.checkPlayers("players", players)];
        if (!given.isEmpty() && given.size() != players) {
            throw InputException.invalid("totals has " + Words.count(given.size(), "number")
                            + "; expected one for each of " + players + " seats")
                    .in("totals");
        }
        for (int seat = 0; seat < given.size(); seat++) {
            totals[seat] = given.get(seat);
            rules.game.match().checkTotal(seat, totals[seat]);
        }
        return totals;
    }

    /** Converts a list of seats to a mask with one bit for each. Throws if the deal has no such seat. */
    public int seatMask(String field, List<Integer> seats) {
        return seats.stream()
                .mapToInt(seat -> 1 << Bounds.check(field, seat, 0, players - 1))
                .reduce(0, (mask, bit) -> mask | bit);
    }

    /** The seat's total in the match before this deal. */
    public int total(int seat) {
        return totals[seat];
    }

    /** The solver's problem for a hand that has drawn, and must discard one card. */
    public Problem discarding(Cards hand, Measure goal) {
        return Problem.of(wilds, hand.cells(), List.of(), new Problem.Options(goal, true, false, false), true);
    }

    /** The solver's problem for a turn with these cards and no discard. */
    public Problem problem(Cards hand, List<Group> table, Measure goal, boolean opened) {
        return Problem.of(wilds, hand.cells(), table, new Problem.Options(goal, opened, false, false), false);
    }

    /** The loss (see {@link Measure}) of a hand's best melds, with no table, no discard and no cap. */
    public int loss(Cards hand, Measure goal) {
        SuitTables tables = rules.tables;
        return tables != null && goal == Measure.POINTS
                ? tables.loss(hand.once(), false)
                : loss(problem(hand, List.of(), goal, true));
    }

    /** The loss of a problem's best solution, with no cap. */
    public static int loss(Problem problem) {
        return StopScope.solve(solver -> {
            solver.scoreUncapped(problem, Cell.NONE);
            return solver.loss();
        });
    }

    /** A problem's best solution, with the place of every card. */
    public Turn solve(Problem problem) {
        return StopScope.solve(solver -> new TurnFinder(solver, rules.deck.alphabet()).leastLoss(problem));
    }

    /** The hand's penalty, or deadwood, after its best melds and any cap. */
    public int penalty(Cards hand) {
        return rules.turn.capped(Measure.POINTS.penalty(loss(hand, Measure.POINTS)));
    }

    public boolean isAllMelded(Cards hand) {
        return loss(hand, Measure.POINTS) == 0;
    }

    /** The total cost of these cards, as if none of them were melded. */
    public int cost(Cards cards) {
        int cost = 0;
        for (int card : cards.cells()) {
            cost += wilds.cost(card);
        }
        return cost;
    }

    /** The cards that are not wild. */
    public Cards withoutWilds(Cards cards) {
        long wild = wilds.cell() != Cell.NONE
                ? HandBits.of(wilds.cell())
                : wilds.rank() > 0 ? HandBits.inEverySuit(1L << wilds.rank() - 1) : 0;
        return new Cards(
                cards.once() & ~wild,
                cards.twice() & ~wild,
                cards.thrice() & ~wild,
                wilds.isWild(Cell.JOKER) ? 0 : cards.jokers());
    }
}
