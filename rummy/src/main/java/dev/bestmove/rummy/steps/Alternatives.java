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
 * The best plays that each lay a different choice of cards, in order. For one job.
 *
 * <p>Within some part of the hand, no play lays all that the best one does and more. So every other play lacks one of
 * its cards, and lies within a smaller part that has one copy fewer of that card. The parts are solved best first.
 */
public final class Alternatives {
    private final TurnFinder finder;
    private final Problem whole;
    private final Queue<Subset> queue =
            new PriorityQueue<>(Comparator.comparingInt(Subset::loss).thenComparingInt(Subset::order));
    private final Set<List<Integer>> tried = new HashSet<>();

    /** The cards that may be laid, sorted; and the loss of the whole hand after the best play of them. */
    private record Subset(List<Integer> cards, int discard, int loss, int order) {}

    public Alternatives(TurnFinder finder, Problem whole) {
        this.finder = finder;
        this.whole = whole;
    }

    /** Up to so many plays that lay something, and not just the {@code known} cards. Fewer if the job is stopped. */
    public List<Turn> best(int count, int... known) {
        Set<List<Integer>> laid = new HashSet<>();
        laid.add(sorted(known));
        if (whole.discards()) {
            IntStream.of(whole.hand())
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

    /** Wild cards that are to be kept take no part: a play that empties the hand with them is the best of all. */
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

    /** Where a wild card must stand for a missing card, one that was held back is not missing. */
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
