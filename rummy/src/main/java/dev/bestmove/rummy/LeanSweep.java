package dev.bestmove.rummy;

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
    private static final int WILDS = 48;
    private static final long DISCARD_DUE = 1L << 53;
    private static final long RUN_DUE = 1L << 54;
    private static final int COLUMN = 55;

    // A choice is a sum of options, one for each suit. Its low 16 bits hold the suits' run places.
    private static final int DISCARDS = 16;
    private static final int SET_COUNT = 20;
    private static final int USED = 24;
    private static final int OWED = 32;
    private static final int IN_SETS = 40;
    private static final int MOST_OPTIONS = 32;

    private final Stock stock;
    private final Clock clock;
    private final Floors floors = new Floors();
    private final Memo memo = new Memo();
    /** By column, suit and option: the open runs that it leads to, its part of a choice, and its loss. */
    private final long[] options = new long[27 * 4 * MOST_OPTIONS * 3];

    private final int[] optionEnds = new int[27 * 4];
    /** By cell: how many columns on the suit's next real card is. */
    private final byte[] nextReal = new byte[Stock.CELLS];

    private int columns;
    private int smallestSet;
    private long start;
    private int least;

    LeanSweep(Stock stock, Clock clock) {
        this.stock = stock;
        this.clock = clock;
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
        for (int suit = 0; stock.jokers() > 0 && suit < 4; suit++) {
            for (int cell = columns - 1 << 3 | suit, distance = 64; cell >= 0; cell -= 8) {
                nextReal[cell] = (byte) distance;
                distance = stock.have[cell] > 0 ? 1 : distance + 1;
            }
        }
        memo.clear();
        start = (long) stock.jokers() << WILDS | (stock.discard ? DISCARD_DUE : 0) | (stock.needsRun ? RUN_DUE : 0);
        least = search(start, limit - 1);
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
        int floor = floors.at(column, jokers, discardDue);
        if (floor > budget) {
            return floor;
        }
        int entry = memo.find(state);
        if (entry >= 0) {
            floor = memo.loss(entry);
            if (floor > budget || memo.isExact(entry)) {
                return floor;
            }
        }
        // With one more wild card the loss could only be less.
        entry = jokers < stock.jokers() ? memo.find(state + (1L << WILDS)) : -1;
        floor = entry < 0 ? floor : Math.max(floor, memo.loss(entry));
        return floor > budget ? floor : clock.tick() ? Stock.IMPOSSIBLE : expand(state, budget, floor);
    }

    private int expand(long state, int budget, int floor) {
        int column = (int) (state >>> COLUMN);
        int jokers = (int) (state >>> WILDS) & 31;
        int least = Stock.IMPOSSIBLE;
        long bestChoice = -1;
        long bestNext = 0;
        long[] options = this.options;
        for (int sets = mostSets(column, jokers); sets >= 0 && budget >= floor; sets--) {
            if (!listOptions(state, sets)) {
                continue;
            }
            int first = column * 4;
            for (int a = first * MOST_OPTIONS * 3; a < optionEnds[first]; a += 3) {
                for (int b = (first + 1) * MOST_OPTIONS * 3; b < optionEnds[first + 1]; b += 3) {
                    long two = options[a + 1] + options[b + 1];
                    if (owed(two) > jokers) {
                        continue;
                    }
                    for (int c = (first + 2) * MOST_OPTIONS * 3; c < optionEnds[first + 2]; c += 3) {
                        long three = two + options[c + 1];
                        if (owed(three) + Math.max(0, lacking(three, sets) - sets) > jokers) {
                            continue;
                        }
                        for (int d = (first + 3) * MOST_OPTIONS * 3;
                                d < optionEnds[first + 3] && budget >= floor;
                                d += 3) {
                            long choice = three + options[d + 1];
                            int fillers = Math.max(0, lacking(choice, sets));
                            int discards = (int) (choice >>> DISCARDS) & 15;
                            if (owed(choice) + fillers > jokers || (discards & discards - 1) != 0) {
                                continue;
                            }
                            int loss = (int) (options[a + 2] + options[b + 2] + options[c + 2] + options[d + 2]);
                            long used = (choice >>> USED & 255) + fillers;
                            long next = (state >>> WILDS << WILDS)
                                    + (1L << COLUMN)
                                    - (used << WILDS)
                                    + options[a]
                                    + options[b]
                                    + options[c]
                                    + options[d];
                            next &= ~((discards != 0 ? DISCARD_DUE : 0) | ((choice & 0xFFFF) != 0 ? RUN_DUE : 0));
                            loss += loss > budget ? 0 : search(next, budget - loss);
                            least = Math.min(least, loss);
                            if (loss <= budget) {
                                budget = loss - 1;
                                bestChoice = choice | (long) sets << SET_COUNT;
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
        return (int) (choice >>> OWED) & 255;
    }

    private int lacking(long choice, int sets) {
        return sets * smallestSet - (int) (choice >>> IN_SETS);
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

    /** Lists what each suit can do in this column; false if one can do nothing. */
    private boolean listOptions(long state, int sets) {
        int column = (int) (state >>> COLUMN);
        int jokers = (int) (state >>> WILDS) & 31;
        for (int suit = 0; suit < 4; suit++) {
            int cell = column << 3 | suit;
            int runs = (int) (state >>> 12 * suit) & 0xFFF;
            int begin = (column * 4 + suit) * MOST_OPTIONS * 3;
            int end = listOptions(begin, cell, runs, sets, suit < stock.rules.suits() ? jokers : 0, 0);
            if ((state & DISCARD_DUE) != 0 && stock.have[cell] > stock.must[cell]) {
                end = listOptions(end, cell, runs, sets, jokers, 1);
            }
            if (end == begin) {
                return false;
            }
            optionEnds[column * 4 + suit] = end;
        }
        return true;
    }

    private int listOptions(int at, int cell, int runs, int sets, int jokers, int discard) {
        int ones = runs & 15;
        int twos = runs >> 4 & 15;
        int open = ones + twos + (runs >> 8);
        int have = stock.have[cell] - discard;
        int heads = stock.heads[cell];
        int fewest = Math.max(0, ones + twos - heads);
        int toGo = columns - 1 - (cell >> 3);
        // Wild cards keep short runs alive, carry a complete one on to a real card, or begin the very last run.
        int most = toGo == 2
                ? have + jokers
                : Math.min(have + jokers, Math.max(have, nextReal[cell] <= jokers ? open + have : ones + twos + have));
        for (int n = 0; n <= most - fewest; n++) {
            // First the options that spend no wild card, from the most places down; then the others.
            int places = have - n >= fewest ? have - n : fewest + n;
            int wild = Math.max(0, places - have);
            int ending = Math.max(0, open - places);
            int joinedOnes = Math.min(ones, Math.min(ending, heads));
            int joinedTwos = Math.min(twos, Math.min(ending, heads) - joinedOnes);
            int newOnes = Math.max(0, places - open);
            int newTwos = ones - joinedOnes;
            int complete = places - newOnes - newTwos + stock.tails[cell];
            int rest = have - (places - wild);
            int inSets = Math.min(rest, sets);
            int left = Math.max(0, rest - inSets - stock.slots[cell]);
            // A card that could extend a complete run is never better left over.
            boolean wasteful = left > 0 && ending > joinedOnes + joinedTwos || newOnes > places - wild && toGo != 2;
            int dueNext = newOnes + newTwos - stock.heads[cell + 8];
            int dueAfter = newOnes - stock.heads[cell + 8] - stock.heads[cell + 16];
            int owed =
                    wild + Math.max(0, dueNext - stock.have[cell + 8]) + Math.max(0, dueAfter - stock.have[cell + 16]);
            if (wasteful
                    || owed > jokers
                    || left > have - stock.must[cell]
                    || toGo < 2 && (toGo == 0 ? dueNext : dueAfter) > 0) {
                continue;
            }
            // Complete runs beyond those that could go on are forgotten, so that more states are equal.
            int carriers = nextReal[cell] <= jokers - wild + 1 ? jokers - wild : 0;
            complete = Math.min(complete, Math.max(0, stock.have[cell + 8] + carriers - Math.max(0, dueNext)));
            int suit = cell & 7;
            options[at++] = (long) (newOnes | newTwos << 4 | complete << 8) << 12 * suit;
            options[at++] = (long) places << 4 * suit
                    | (long) discard << DISCARDS + suit
                    | (long) wild << USED
                    | (long) owed << OWED
                    | (long) inSets << IN_SETS;
            options[at++] = (long) left * stock.weight[cell >> 3];
        }
        return at;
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
        int sets = (int) (choice >>> SET_COUNT) & 15;
        int fillers = Math.max(0, lacking(choice, sets));
        int left = 0;
        layout.putSets(column, sets);
        for (int suit = 0; suit < stock.rules.suits(); suit++) {
            int cell = column << 3 | suit;
            int discard = (int) (choice >>> DISCARDS + suit) & 1;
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
