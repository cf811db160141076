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

/** What all players know before the first action, and how hands count in this deal. Immutable. */
public final class Setup {
    private static final int MAX_TOTAL = 1_000_000;

    public final DealRules rules;
    public final int players;
    public final int first;
    /** The indicator or the cut card, or {@link Cell#NONE}. */
    public final int cut;
    /** The card that the pile began with, if there was one and it is known. */
    public final int upcard;

    public final WildCards wilds;

    /** The same under rules in which every meld is free, with no run required first and no win with pairs. */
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

    /** Each seat's total in the match so far, checked. An empty list stands for zeros. */
    public static int[] totals(DealRules rules, int players, List<Integer> given) {
        int[] totals = new int[rules.checkPlayers("players", players)];
        if (!given.isEmpty() && given.size() != players) {
            throw InputException.invalid("totals has " + Words.count(given.size(), "number")
                            + "; expected one for each of " + players + " seats")
                    .in("totals");
        }
        for (int seat = 0; seat < given.size(); seat++) {
            totals[seat] = Bounds.check("totals", given.get(seat), rules.matchTo() > 0 ? 0 : -MAX_TOTAL, MAX_TOTAL);
            if (rules.matchTo() > 0 && totals[seat] >= rules.matchTo()) {
                throw InputException.invalid("seat " + seat + " has " + totals[seat] + ", so the match to "
                                + rules.matchTo() + " is over")
                        .in("totals");
            }
        }
        return totals;
    }

    public int total(int seat) {
        return totals[seat];
    }

    /** A turn with these cards and no discard. */
    public Problem problem(Cards hand, List<Group> table, Measure goal, boolean opened) {
        return Problem.of(wilds, hand.cells(), table, new Problem.Options(goal, opened, false, false), false);
    }

    /** The least loss of a hand by itself, with no discard and no cap. */
    public int loss(Cards hand, Measure goal) {
        SuitTables tables = rules.tables;
        return tables != null && goal == Measure.POINTS
                ? tables.loss(hand.once(), false)
                : loss(problem(hand, List.of(), goal, true));
    }

    /** The least loss of a turn, with no cap. */
    public static int loss(Problem problem) {
        return StopScope.solve(solver -> {
            solver.scoreUncapped(problem, Cell.NONE);
            return solver.loss();
        });
    }

    /** The best turn, card by card. */
    public Turn solve(Problem problem) {
        return StopScope.solve(solver -> new TurnFinder(solver, rules.deck.alphabet()).leastLoss(problem));
    }

    /** The least that the cards outside melds can cost, after any cap. */
    public int penalty(Cards hand) {
        return rules.turn.capped(Measure.POINTS.penalty(loss(hand, Measure.POINTS)));
    }

    public boolean isAllMelded(Cards hand) {
        return loss(hand, Measure.POINTS) == 0;
    }

    /** What some cards cost if none is melded. */
    public int cost(Cards cards) {
        int cost = 0;
        for (int card : cards.cells()) {
            cost += wilds.cost(card);
        }
        return cost;
    }

    /** The same cards less the wild ones. */
    public Cards tame(Cards cards) {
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
