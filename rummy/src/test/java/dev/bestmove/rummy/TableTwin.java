package dev.bestmove.rummy;

import dev.bestmove.core.internal.SeededRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A second reference solver, fast enough for a full table. It goes through the cards rank by rank, tries every way to
 * use each, and remembers the best result from each state. It does no pruning by bounds, and shares no code with the
 * solvers.
 *
 * <p>It supports plain jokers and a table that may be rearranged freely, for a player who has opened.
 */
final class TableTwin {
    private static final long NEVER = Long.MAX_VALUE / 2;
    private static final long FIRST = 1_000_000;

    private final Rules rules;
    private final Goal goal;
    private final int cards;
    // By rank and suit; the jokers are at rank 0.
    private final int[][] inHand;
    private final int[][] onTable;
    private final Map<State, Long> known = new HashMap<>();

    /**
     * @param runs an octal digit for each suit and length up to the shortest legal one: how many such runs are open
     * @param highOnes an octal digit for each suit: the 1s that are put by to follow the highest rank
     * @param widest the most cards that this rank's sets have of one suit so far
     */
    private record State(int rank, int suit, long runs, long highOnes, int jokers, int inSets, int widest) {
        @Override
        public int hashCode() {
            return (int) SeededRandom.mix(SeededRandom.mix(runs)
                    + (highOnes << 40 | (long) rank << 32 | suit << 24 | jokers << 16 | inSets << 8 | widest));
        }
    }

    TableTwin(Position position, Goal goal) {
        this.goal = goal;
        rules = position.rules();
        cards = position.hand().size();
        inHand = count(position.hand());
        onTable = count(
                position.table().stream().flatMap(meld -> meld.cards().stream()).toList());
    }

    private int[][] count(List<Card> list) {
        int[][] counts =
                new int[rules.deckRules().ranks() + 2][rules.deckRules().suits()];
        list.forEach(card -> counts[card.rank()][Math.max(0, card.suit())]++);
        return counts;
    }

    SlowRummy.Score best() {

        long least = least(new State(1, 0, 0, 0, inHand[0][0] + onTable[0][0], 0, 0));
        int first = (int) (least / FIRST);
        int second = (int) (least % FIRST);
        return goal == Goal.CARDS
                ? new SlowRummy.Score(cards - first, second)
                : new SlowRummy.Score(cards - second, first);
    }

    private long leaving(int count, int cost) {
        return count * (goal == Goal.CARDS ? FIRST + cost : FIRST * cost + 1);
    }

    private long least(State at) {
        if (at.rank > rules.deckRules().ranks() + (rules.meldRules().aceHigh() ? 1 : 0)) {
            boolean complete =
                    IntStream.range(0, rules.deckRules().suits()).allMatch(suit -> shortRuns(at.runs, suit) == 0);
            return complete && at.jokers <= inHand[0][0]
                    ? leaving(at.jokers, rules.penaltyRules().wildCost())
                    : NEVER;
        }
        if (at.suit == rules.deckRules().suits()) {
            // As few sets as there can be, each with a card of the widest suit, leave the most cards for each.
            boolean sets = at.inSets >= at.widest * rules.meldRules().smallestSet();
            return sets ? least(new State(at.rank + 1, 0, at.runs, at.highOnes, at.jokers, 0, 0)) : NEVER;
        }
        Long least = known.get(at);
        if (least == null) {
            least = chooseCards(at);
            known.put(at, least);
        }
        return least;
    }

    private long chooseCards(State at) {
        long least = NEVER;
        int held = inHand[at.rank][at.suit];
        for (int left = 0; left <= held; left++) {
            int reals = at.rank > rules.deckRules().ranks()
                    ? digit(at.highOnes, at.suit)
                    : onTable[at.rank][at.suit] + held - left;
            for (int high = 0; high <= (at.rank == 1 && rules.meldRules().aceHigh() ? reals : 0); high++) {
                long highOnes = with(at.highOnes, at.suit, at.rank == 1 ? high : digit(at.highOnes, at.suit));
                for (int jokers = 0; jokers <= at.jokers && least > 0; jokers++) {
                    least = Math.min(
                            least,
                            leaving(left, rules.cost(at.rank))
                                    + share(at, reals - high + jokers, highOnes, at.jokers - jokers));
                }
            }
        }
        return least;
    }

    /**
     * Every short run takes a card. The others go to sets or runs; a new run would only be a part of one that could go
     * on.
     */
    private long share(State at, int places, long highOnes, int jokers) {
        int first = at.suit * rules.meldRules().shortestRun();
        int last = first + rules.meldRules().shortestRun() - 1;
        int free = places - shortRuns(at.runs, at.suit);
        long least = NEVER;
        for (int inRuns = free; inRuns >= 0 && least > 0; inRuns--) {
            int extended = Math.min(inRuns, digit(at.runs, last));
            int begun = inRuns - extended;
            int inSets = free - inRuns;
            if (inSets == 0
                    || rules.meldRules().smallestSet() > 0
                            && at.rank <= rules.deckRules().ranks()) {
                long next = with(at.runs, first, begun);
                for (int place = first + 1; place <= last; place++) {
                    next = with(next, place, digit(at.runs, place - 1) + (place == last ? extended : 0));
                }
                if (shortRuns(next, at.suit) <= jokers + inNextRank(at, highOnes)) {
                    least = Math.min(
                            least,
                            least(new State(
                                    at.rank,
                                    at.suit + 1,
                                    next,
                                    highOnes,
                                    jokers,
                                    at.inSets + inSets,
                                    Math.max(at.widest, inSets))));
                }
            }
        }
        return least;
    }

    private int inNextRank(State at, long highOnes) {
        return at.rank < rules.deckRules().ranks()
                ? inHand[at.rank + 1][at.suit] + onTable[at.rank + 1][at.suit]
                : digit(highOnes, at.suit);
    }

    private int shortRuns(long runs, int suit) {
        int count = 0;
        for (int length = 1; length < rules.meldRules().shortestRun(); length++) {
            count += digit(runs, suit * rules.meldRules().shortestRun() + length - 1);
        }
        return count;
    }

    private static int digit(long number, int place) {
        return (int) (number >> 3 * place) & 7;
    }

    private static long with(long number, int place, int digit) {
        return number + ((long) digit - digit(number, place) << 3 * place);
    }
}
