package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Lists the best plays of a problem in order, such that no two lay the same cards. Use each instance once.
 *
 * <p>The algorithm is a best-first search over subsets of the hand. No play within a subset lays a superset of the
 * cards of its best play. So every other play omits some card of the best play. The search finds those plays in smaller
 * subsets, each of which has one copy too few of one such card.
 */
public final class Alternatives {
    private final TurnFinder finder;
    private final Problem whole;
    private final int barred;
    private final Queue<Subset> queue =
            new PriorityQueue<>(Comparator.comparingInt(Subset::loss).thenComparingInt(Subset::order));
    private final Set<List<Integer>> tried = new HashSet<>();

    /**
     * A subset of the hand. {@code cards} are the cards that may be laid, sorted. {@code loss} is the loss of the whole
     * hand after their best play.
     */
    private record Subset(List<Integer> cards, int discard, int loss, int order) {}

    public Alternatives(TurnFinder finder, Problem whole) {
        this(finder, whole, Cell.NONE);
    }

    /** Lists only the plays that do not discard the card {@code barred}. */
    public Alternatives(TurnFinder finder, Problem whole, int barred) {
        this.finder = finder;
        this.barred = barred;
        this.whole = whole;
    }

    /**
     * Returns up to {@code count} plays, best first. Omits the play that lays nothing, and the play that lays exactly
     * the {@code known} cards. Returns fewer if the job is stopped.
     */
    public List<Turn> best(int count, int... known) {
        Set<List<Integer>> laid = new HashSet<>();
        laid.add(sorted(known));
        if (whole.discards()) {
            IntStream.of(whole.hand())
                    .filter(card -> card != barred)
                    .distinct()
                    .forEach(card -> begin(whole.without(card).hand(), card));
        } else {
            begin(whole.hand(), Cell.NONE);
        }
        List<Turn> found = new ArrayList<>();
        while (found.size() < count && !queue.isEmpty()) {
            Subset subset = queue.remove();
            Turn turn = turn(subset);
            if (finder.solver().stop().spend(1)) {
                break;
            }
            List<Integer> played = sorted(turn.played());
            if (isAllowed(turn) && laid.add(played)) {
                found.add(turn);
            }
            for (int i = 0; found.size() < count && i < played.size(); i++) {
                List<Integer> fewer = new ArrayList<>(subset.cards);
                Integer card = played.get(i);
                while (Collections.frequency(fewer, card) >= Collections.frequency(played, card)) {
                    fewer.remove(card);
                }
                offer(fewer, subset.discard);
            }
        }
        return found;
    }

    /**
     * Queues a starting subset. If the player keeps wild cards, they are left out. They could be laid only to empty the
     * hand, and such a play would be the best play, not an alternative.
     */
    private void begin(int[] cards, int discard) {
        boolean keep = whole.options().keepWilds();
        if (!keep || discard == Cell.NONE || !whole.wilds().isWild(discard)) {
            offer(
                    sorted(IntStream.of(cards)
                            .filter(card -> !keep || !whole.wilds().isWild(card))
                            .toArray()),
                    discard);
        }
    }

    private void offer(List<Integer> cards, int discard) {
        List<Integer> key = new ArrayList<>(cards);
        key.add(discard);
        if (!tried.add(key)) {
            return;
        }
        Solver solver = finder.solver();
        solver.scoreUncapped(problem(cards), Cell.NONE);
        int heldBack =
                weight(sorted(whole.hand())) - weight(cards) - (discard == Cell.NONE ? 0 : weight(List.of(discard)));
        if (solver.laid() > 0) {
            queue.add(new Subset(cards, discard, solver.loss() + heldBack, tried.size()));
        }
    }

    private int weight(List<Integer> cards) {
        return cards.stream()
                .mapToInt(card -> whole.goal().weight(whole.wilds().cost(card)))
                .sum();
    }

    private Problem problem(List<Integer> cards) {
        Problem.Options options = whole.options();
        return Problem.of(
                whole.wilds(),
                cards.stream().mapToInt(Integer::intValue).toArray(),
                whole.table(),
                new Problem.Options(options.goal(), options.opened(), false, options.loose()),
                false);
    }

    private Turn turn(Subset subset) {
        Turn turn = finder.leastLoss(problem(subset.cards));
        List<Instruction> steps = new ArrayList<>(turn.steps());
        if (subset.discard != Cell.NONE) {
            steps.add(StepWriter.discarding(subset.discard, finder.alphabet()));
        }
        return new Turn(whole, turn.melds(), steps, subset.discard, turn.optimal());
    }

    /**
     * Rejects a play in which a wild card stands for a card held outside the subset, if wild cards must stand for
     * missing cards.
     */
    private boolean isAllowed(Turn turn) {
        return !whole.rules().has(Feature.MISSING_STAND_INS)
                || turn.melds().stream()
                        .flatMap(meld -> meld.places().stream())
                        .noneMatch(place -> place.card() != place.as() && whole.inHand(place.as()) > 0);
    }

    private static List<Integer> sorted(int[] cards) {
        return IntStream.of(cards).sorted().boxed().toList();
    }
}
