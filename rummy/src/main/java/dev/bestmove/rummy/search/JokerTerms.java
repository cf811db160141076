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
 * One way for a turn to treat the table's wild cards under {@link Feature#BOUND_JOKERS}: the card that each
 * stands for, and whether it stays that card or is replaced. Imposed on a pool, it leaves an ordinary problem.
 *
 * <p>A wild card that stays becomes one more copy of its card. A card from the rack that replaces one must be laid, and
 * after that all is free. A meld that has to stay together leaves the pool, all but its open ends. Every legal turn
 * fits some terms, so trying them all loses nothing.
 */
public final class JokerTerms {
    /** Terms that demand nothing. */
    static final JokerTerms FREE = new JokerTerms(List.of());

    /** About what imposing terms costs, in a sweep's nodes. */
    static final int NODES = 16;

    /** What becomes of a wild card; those that disturb the table least come first. */
    public enum Fate {
        STAYS,
        REPLACED_FROM_RACK,
        REPLACED_FROM_TABLE
    }

    /** The wild card at {@code index} of a table meld, standing in {@code cell} of that run or set. */
    public record Joker(int meld, int index, int cell, Fate fate) {}

    public final List<Joker> jokers;

    private JokerTerms(List<Joker> jokers) {
        this.jokers = jokers;
    }

    /** Whether a problem has terms other than {@link #FREE}. */
    public static boolean bind(Problem problem) {
        return problem.rules().has(Feature.BOUND_JOKERS) && problem.onTable(Cell.JOKER) > 0 && problem.rearranges();
    }

    /** Offers all terms for which the cards may be there, until the visitor returns false. */
    public static void forEach(Problem problem, Predicate<JokerTerms> visitor) {
        visit(problem, 0, 0, new ArrayList<>(), visitor);
    }

    private static boolean visit(
            Problem problem, int meld, int index, List<Joker> chosen, Predicate<JokerTerms> visitor) {
        if (meld == problem.table().size()) {
            return visitor.test(new JokerTerms(List.copyOf(chosen)));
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

    /** In a set, any suit that it lacks; two wild cards take theirs in order, since they are alike. */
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

    /** Whether the last choice has a card to replace with, if it needs one. */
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

    /** The copies of a card that this turn's opening has put on the table. */
    private static int laidAlready(Problem problem, int card) {
        return (int) problem.table().stream()
                .flatMap(meld -> meld.places().stream())
                .filter(place -> place.fromHand() && problem.wilds().face(place.card()) == card)
                .count();
    }

    /** A table meld as a draft, in which the wild cards that these terms bind are the cards that they stand for. */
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
     * Changes a pool that holds the problem, and opens the ends of the melds that stay together, which the caller must
     * close again. False, with no end open, if the real cards do not go round.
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
        // A wild card that stays is counted on both sides, so that it can never replace another.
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
