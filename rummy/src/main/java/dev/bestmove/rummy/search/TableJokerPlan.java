package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.PartialMeld;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * One plan for the wild cards on the table, under rules where each stands for a particular card
 * ({@link Feature#BOUND_JOKERS}). The plan says which card each wild card stands for, and whether it stays or is
 * replaced. Every legal turn follows some plan, so a search that tries all plans is exact.
 *
 * <p>{@link #impose} applies a plan to a pool, which can then be solved as if wild cards were free to move. A wild card
 * that stays becomes one more copy of its card. A card from the rack that replaces a wild card must be laid, with no
 * further restriction. A meld that must stay together leaves the pool, except for its open ends.
 */
public final class TableJokerPlan {
    /** The plan with no restrictions. */
    static final TableJokerPlan FREE = new TableJokerPlan(List.of());

    /** The approximate work of applying one plan, in nodes of a sweep. */
    static final int NODES = 16;

    /** What happens to a wild card. The constants are ordered from the least change to the table to the most. */
    public enum Fate {
        STAYS,
        REPLACED_FROM_RACK,
        REPLACED_FROM_TABLE
    }

    /** The plan for one wild card, which is at {@code index} of table meld {@code meld} and stands for {@code cell}. */
    public record Joker(int meld, int index, int cell, Fate fate) {}

    public final List<Joker> jokers;

    private TableJokerPlan(List<Joker> jokers) {
        this.jokers = jokers;
    }

    /** Whether the problem restricts any wild card on the table. If not, its only plan is {@link #FREE}. */
    public static boolean bind(Problem problem) {
        return problem.rules().has(Feature.BOUND_JOKERS) && problem.onTable(Cell.JOKER) > 0 && problem.rearranges();
    }

    /**
     * Passes each plan to the visitor, until the visitor returns false. Skips plans whose replacement cards are
     * missing.
     */
    public static void forEach(Problem problem, Predicate<TableJokerPlan> visitor) {
        visit(problem, 0, 0, new ArrayList<>(), visitor);
    }

    private static boolean visit(
            Problem problem, int meld, int index, List<Joker> chosen, Predicate<TableJokerPlan> visitor) {
        if (meld == problem.table().size()) {
            return visitor.test(new TableJokerPlan(List.copyOf(chosen)));
        }
        List<PlacedCard> places = problem.table().get(meld).places();
        if (index == places.size()) {
            return visit(problem, meld + 1, 0, chosen, visitor);
        }
        if (!problem.wilds().isWild(places.get(index).card())
                || places.get(index).fromHand()) {
            return visit(problem, meld, index + 1, chosen, visitor);
        }
        boolean more = true;
        for (Fate fate : Fate.values()) {
            for (int cell : cellsFor(problem, meld, index, chosen)) {
                chosen.add(new Joker(meld, index, cell, fate));
                more = more && (!hasCards(problem, chosen) || visit(problem, meld, index + 1, chosen, visitor));
                chosen.remove(chosen.size() - 1);
            }
        }
        return more;
    }

    /**
     * Returns the cells that a wild card may stand for. In a set, that is any suit that the set lacks. Two wild cards
     * in one set are interchangeable, so they take their suits in increasing order.
     */
    private static List<Integer> cellsFor(Problem problem, int meld, int index, List<Joker> chosen) {
        Group lying = problem.table().get(meld);
        int first = lying.first();
        if (lying.isRun()) {
            return List.of(Cell.along(first, index));
        }
        Joker last = chosen.isEmpty() ? null : chosen.get(chosen.size() - 1);
        return IntStream.range(
                        last != null && last.meld == meld ? last.cell + 1 : Cell.withSuit(first, 0),
                        Cell.withSuit(first, 0) + problem.rules().suits())
                .filter(cell -> lying.places().stream()
                        .noneMatch(place -> problem.wilds().face(place.card()) == cell))
                .boxed()
                .toList();
    }

    /** Whether the replacement card for the last chosen wild card is available, if it needs one. */
    private static boolean hasCards(Problem problem, List<Joker> chosen) {
        Joker last = chosen.get(chosen.size() - 1);
        int card = problem.rules().wrap(last.cell);
        long alike = chosen.stream()
                .filter(joker -> joker.fate == last.fate && problem.rules().wrap(joker.cell) == card)
                .count();
        return switch (last.fate) {
            case STAYS -> true;
            case REPLACED_FROM_RACK -> alike <= problem.inHand(card) + laidAlready(problem, card);
            case REPLACED_FROM_TABLE -> alike <= problem.inHand(card) + problem.onTable(card);
        };
    }

    /** Returns how many copies of a card this turn's opening has already put on the table. */
    private static int laidAlready(Problem problem, int card) {
        return (int) problem.table().stream()
                .flatMap(meld -> meld.places().stream())
                .filter(place -> place.fromHand() && problem.wilds().face(place.card()) == card)
                .count();
    }

    /** Returns a table meld in which each wild card of this plan is replaced by the card that it stands for. */
    PartialMeld partial(Problem problem, int meld) {
        PartialMeld partial = PartialMeld.of(problem.table().get(meld), meld, problem.wilds());
        for (Joker joker : jokers) {
            if (joker.meld == meld) {
                partial.places &= ~partial.wilds;
                partial.wilds = 0;
                partial.add(joker.cell, false);
            }
        }
        return partial;
    }

    /** The table melds that must stay together. */
    List<PartialMeld> together(Problem problem) {
        if (jokers.isEmpty()) {
            return List.of();
        }
        boolean locked = problem.rules().has(Feature.LOCKED_MELDS);
        List<PartialMeld> melds = new ArrayList<>();
        int last = -1;
        for (Joker joker : jokers) {
            if (joker.meld != last && (joker.fate == Fate.REPLACED_FROM_TABLE || locked && joker.fate == Fate.STAYS)) {
                last = joker.meld;
                melds.add(partial(problem, last));
            }
        }
        return melds;
    }

    /**
     * Applies this plan to a pool that holds the problem, and adds the open ends of the melds in {@code together}. The
     * caller must remove those ends afterwards. Returns false, with no ends added, if there are not enough real cards.
     */
    boolean impose(Problem problem, CardPool pool, List<PartialMeld> together) {
        if (jokers.isEmpty()) {
            return true;
        }
        CompiledRules rules = problem.rules();
        int[] reals = new int[Cell.COUNT];
        for (PartialMeld keptMeld : together) {
            keptMeld.forEachCard(rules, card -> reals[card]++);
        }
        int[] fromRack = new int[Cell.COUNT];
        for (Joker joker : jokers) {
            int card = rules.wrap(joker.cell);
            if (joker.fate == Fate.STAYS) {
                reals[card] += together.stream().anyMatch(keptMeld -> keptMeld.origin == joker.meld) ? 0 : 1;
                pool.take(Cell.JOKER);
                pool.have[card]++;
                pool.must[card]++;
            } else if (joker.fate == Fate.REPLACED_FROM_RACK && ++fromRack[card] > laidAlready(problem, card)) {
                pool.must[card]++;
            }
        }
        // A wild card that stays counts as both needed and available, so that it can never replace another wild card.
        if (IntStream.range(0, Cell.JOKER).anyMatch(card -> reals[card] > pool.have[card])) {
            return false;
        }
        for (PartialMeld keptMeld : together) {
            keptMeld.forEachCard(rules, pool::take);
            pool.open(keptMeld, 1);
        }
        return true;
    }
}
