package dev.bestmove.rummy;

import dev.bestmove.core.internal.StopCheck;
import java.util.Arrays;

/**
 * The sweep of {@link FullSweep}, made fast for up to four suits and runs of three, with the state in one word.
 *
 * <pre>
 *   bits   55..59   54        53         48..52   36..47 ... 0..11
 *          column   run due   discard    wilds    suit 3     suit 0: open runs of length 3+, 2, 1
 * </pre>
 *
 * <p>It lays only the wild cards that a meld needs, and counts the spare ones as laid. That can only flatter a
 * position, and any play can be stripped to this form with no real card lost. So where the spare ones do find room, the
 * answer is the best; where they may not, {@link #trace} says so and the full sweep decides. In this form there is
 * nothing to choose but each rank's number of sets and each cell's number of run places: real cards go to the runs
 * first and then to the sets, and a run begins with a wild card only where it could not end with it instead.
 */
final class LeanSweep {
    static final int WILDS = 48;
    static final long DISCARD_DUE = 1L << 53;
    private static final long RUN_DUE = 1L << 54;
    static final int COLUMN = 55;

    /** After so many states in one column it pays to solve the rest once with every run open, for a bound on them all. */
    private static final int CROWDED = 6;

    private final Stock stock;
    private final StopCheck stop;
    private final Floors floors = new Floors();
    private final Memo memo = new Memo();
    private final SuitOptions lists;
    /** By column and wild cards left: the least loss with every suit's runs open and complete, which no state beats. */
    private final int[] relaxed = new int[30 << 4];
    /** How many states have been expanded there; negative once {@link #relaxed} is exact. */
    private final byte[] visits = new byte[28 << 4];

    private int columns;
    private int smallestSet;
    private long start;
    private int least;

    LeanSweep(Stock stock, StopCheck stop) {
        this.stock = stock;
        this.stop = stop;
        lists = new SuitOptions(stock);
    }

    boolean suits() {
        Rules rules = stock.rules;
        return rules.suits() <= 4
                && rules.shortestRun() == 3
                && rules.ranks() >= 5
                && rules.standIns() == Rules.StandIns.ANY
                && rules.copies() + rules.jokers() + stock.jokers() <= 15;
    }

    /** The least loss if it is below {@code limit}, leaving the opening aside; otherwise at least {@code limit}. */
    int solve(int limit) {
        columns = stock.rules.columns();
        smallestSet = stock.rules.smallestSet();
        floors.measure(stock);
        memo.clear();
        start = (long) stock.jokers() << WILDS | (stock.discard ? DISCARD_DUE : 0) | (stock.needsRun ? RUN_DUE : 0);
        Arrays.fill(visits, 0, columns << 4, (byte) 0);
        Arrays.fill(relaxed, 0, columns + 3 << 4, 0);
        lists.prepare();
        // A full table often takes the whole rack, and a budget that allows nothing else prunes hardest.
        least = floors.at(0, stock.jokers(), stock.discard) == 0 && limit > 1 ? search(start, 0) : 1;
        least = least == 0 ? 0 : search(start, limit - 1);
        return least;
    }

    /** The least loss from a state if it is within the budget; otherwise a lower bound that is over it. */
    private int search(long state, int budget) {
        int column = (int) (state >>> COLUMN);
        int jokers = (int) (state >>> WILDS) & 31;
        boolean discardDue = (state & DISCARD_DUE) != 0;
        if (column == columns) {
            boolean jokerToDiscard = jokers > 0 && stock.jokers() > stock.must[Card.JOKER];
            return (state & RUN_DUE) != 0 || discardDue && !jokerToDiscard ? Stock.IMPOSSIBLE : 0;
        }
        int place = column << 4 | jokers;
        int floor = Math.max(floors.at(column, jokers, discardDue), discardDue ? 0 : relaxed[place]);
        if (floor > budget) {
            return floor;
        }
        int entry = memo.find(state);
        if (entry >= 0) {
            if (memo.loss(entry) > budget || memo.isExact(entry)) {
                return memo.loss(entry);
            }
            floor = Math.max(floor, memo.loss(entry));
        }
        // With one more wild card the loss could only be less.
        entry = jokers < stock.jokers() ? memo.find(state + (1L << WILDS)) : -1;
        floor = entry < 0 ? floor : Math.max(floor, memo.loss(entry));
        if (floor <= budget && !discardDue && visits[place] >= 0 && ++visits[place] > CROWDED) {
            relaxed[place] =
                    expand(allOpen(column, jokers), budget, Math.max(floors.at(column, jokers, false), relaxed[place]));
            visits[place] = (byte) (relaxed[place] <= budget ? -1 : 0);
            floor = Math.max(floor, relaxed[place]);
        }
        return floor > budget ? floor : stop.spend(1) ? Stock.IMPOSSIBLE : expand(state, budget, floor);
    }

    private long allOpen(int column, int jokers) {
        long state = (long) column << COLUMN | (long) jokers << WILDS;
        for (int suit = 0; suit < stock.rules.suits(); suit++) {
            state |= (long) (stock.have[column << 3 | suit] + jokers) << 12 * suit + 8;
        }
        return state;
    }

    private int expand(long state, int budget, int floor) {

        int column = (int) (state >>> COLUMN);
        int jokers = (int) (state >>> WILDS) & 31;
        int least = Stock.IMPOSSIBLE;
        long bestChoice = -1;
        long bestNext = 0;
        long[] options = lists.options;
        int[] listEnds = lists.listEnds;
        int listWords = lists.listWords;
        for (int sets = mostSets(column, jokers); sets >= 0 && budget >= floor; sets--) {
            int listA = lists.list(state, sets, 0);
            int listB = lists.list(state, sets, 1);
            int listC = lists.list(state, sets, 2);
            int listD = lists.list(state, sets, 3);
            for (int a = listA * listWords; a < listEnds[listA] && budget >= floor; a += 3) {
                for (int b = listB * listWords; b < listEnds[listB] && budget >= floor; b += 3) {
                    long two = options[a + 1] + options[b + 1];
                    if (owed(two) + Math.max(0, lacking(two, sets) - 2 * sets) > jokers) {
                        continue;
                    }
                    for (int c = listC * listWords; c < listEnds[listC]; c += 3) {
                        long three = two + options[c + 1];
                        if (owed(three) + Math.max(0, lacking(three, sets) - sets) > jokers) {
                            continue;
                        }
                        for (int d = listD * listWords; d < listEnds[listD] && budget >= floor; d += 3) {
                            long choice = three + options[d + 1];
                            int fillers = Math.max(0, lacking(choice, sets));
                            int discards = (int) (choice >>> SuitOptions.DISCARDS) & 15;
                            if (owed(choice) + fillers > jokers
                                    || (discards & discards - 1) != 0
                                    || lacking(choice, sets) < 0 && (choice & SuitOptions.COULD_EXTEND * 7) != 0) {
                                continue;
                            }
                            int loss = (int) (options[a + 2] + options[b + 2] + options[c + 2] + options[d + 2]);
                            long used = (choice >>> SuitOptions.USED & 255) + fillers;
                            long next = (state >>> WILDS << WILDS)
                                    + (1L << COLUMN)
                                    - (used << WILDS)
                                    + options[a]
                                    + options[b]
                                    + options[c]
                                    + options[d];
                            next &= ~((discards != 0 ? DISCARD_DUE : 0) | ((choice & 0xFFFF) != 0 ? RUN_DUE : 0));
                            // Wild cards that short runs are owed cannot help the cards beyond them.
                            int beyond = owed(choice) + fillers == used || (next & DISCARD_DUE) != 0
                                    ? 0
                                    : relaxed[column + 3 << 4 | jokers - owed(choice) - fillers];
                            loss += loss + beyond > budget ? beyond : search(next, budget - loss);
                            least = Math.min(least, loss);
                            if (loss <= budget) {
                                budget = loss - 1;
                                bestChoice = choice | (long) sets << SuitOptions.SET_COUNT;
                                bestNext = next;
                            }
                        }
                    }
                }
            }
        }
        memo.put(state, least, bestChoice, bestNext);
        return least;
    }

    private static int owed(long choice) {
        return (int) (choice >>> SuitOptions.OWED) & 255;
    }

    private int lacking(long choice, int sets) {
        return sets * smallestSet - ((int) (choice >>> SuitOptions.IN_SETS) & 255);
    }

    /** More sets than any one card has copies would only add wild cards. */
    private int mostSets(int column, int jokers) {
        if (smallestSet == 0 || column == stock.rules.ranks()) {
            return 0;
        }
        byte[] have = stock.have;
        int cell = column << 3;
        int sets = Math.max(Math.max(have[cell], have[cell + 1]), Math.max(have[cell + 2], have[cell + 3]));
        while (sets > 0
                && Math.min(have[cell], sets)
                                + Math.min(have[cell + 1], sets)
                                + Math.min(have[cell + 2], sets)
                                + Math.min(have[cell + 3], sets)
                                + jokers
                        < sets * smallestSet) {
            sets--;
        }
        return sets;
    }

    /** Writes the layout that {@link #solve} found. False if its spare wild cards may have no room, or time ran out. */
    boolean trace(Layout layout) {
        layout.clear();
        long state = start;
        int loss = least;
        for (int column = 0; column < columns; column++) {
            // The memo forgets, so this may have to search again.
            search(state, loss);
            int entry = memo.find(state);
            if (entry < 0 || !memo.isExact(entry)) {
                return false;
            }
            loss -= write(layout, column, memo.choice(entry));
            state = memo.next(entry);
        }
        layout.discard = (state & DISCARD_DUE) != 0 ? Card.JOKER : layout.discard;
        layout.jokers = stock.jokers() - (layout.discard == Card.JOKER ? 1 : 0);
        layout.spare = ((int) (state >>> WILDS) & 31) - (layout.discard == Card.JOKER ? 1 : 0);
        return layout.spare == 0 || layout.spare <= room(layout);
    }

    /** Writes one column's choice, and returns its loss. */
    private int write(Layout layout, int column, long choice) {
        int sets = (int) (choice >>> SuitOptions.SET_COUNT) & 15;
        int fillers = Math.max(0, lacking(choice, sets));
        int left = 0;
        layout.putSets(column, sets);
        for (int suit = 0; suit < stock.rules.suits(); suit++) {
            int cell = column << 3 | suit;
            int discard = (int) (choice >>> SuitOptions.DISCARDS + suit) & 1;
            int places = (int) (choice >>> 4 * suit) & 15;
            int rest = Math.max(0, stock.have[cell] - discard - places);
            int inSets = Math.min(rest, sets);
            int inSlots = Math.min(rest - inSets, stock.slots[cell]);
            int filled = Math.min(fillers, sets - inSets);
            fillers -= filled;
            left += rest - inSets - inSlots;
            layout.put(cell, places, inSets + filled, inSlots, stock.have[cell] - discard - (rest - inSets - inSlots));
            layout.discard = discard == 1 ? stock.rules.wrap(cell) : layout.discard;
        }
        return left * stock.weight[column];
    }

    /** How many more wild cards the melds can surely take. */
    private int room(Layout layout) {
        int room = 0;
        for (int suit = 0; suit < stock.rules.suits(); suit++) {
            int kept = 0;
            int most = 0;
            int total = 0;
            for (int cell = suit; cell >> 3 < columns; cell += 8) {
                kept += stock.heads[cell];
                most = Math.max(most, kept + layout.inRuns(cell));
                total += kept + layout.inRuns(cell);
                kept -= stock.tails[cell];
                room += layout.sets(cell >> 3) - layout.inSets(cell) + stock.slots[cell] - layout.inSlots(cell);
            }
            // A run grows to the full length, and then splits into two that overlap.
            if (most > 0 && stock.keptRuns == 0) {
                return Integer.MAX_VALUE;
            }
            room += most * columns - total;
        }
        return room;
    }
}
