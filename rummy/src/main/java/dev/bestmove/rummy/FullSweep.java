package dev.bestmove.rummy;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import java.util.Arrays;

/**
 * The general solver: exact for every set of rules.
 *
 * <p>It visits the cells rank by rank. For each rank it chooses the number of sets and the wild cards by which
 * they pass the number of suits, and for each cell how many places
 * runs and sets have there and how many of those hold real cards. All that the rest of the sweep needs to know is the
 * state: each suit's open runs, counted by length up to the shortest legal one; the wild cards left; the opening still
 * owed; and whether a discard or a run is still due. Given the number of places, it always continues the longest runs
 * that it can, since a longer run can do all that a shorter one can.
 *
 * <p>It cuts a branch that reaches a known state with no less loss, that has short runs which the cards ahead cannot
 * finish, or whose {@link Floors floor} is no better than the best so far.
 *
 * <pre>
 *   a suit's open runs, five bits each:   ... | length 3 | length 2 | length 1
 * </pre>
 */
final class FullSweep {
    private static final int KEY_WORDS = 5;
    private static final int ENTRY = KEY_WORDS + 1;
    private static final int MOST_ENTRIES = 1 << 18;

    private final Stock stock;
    private final StopCheck stop;
    private final Floors floors = new Floors();
    private final Layout path = new Layout();
    private final Layout result;
    private final int[] open = new int[8];
    private final long[] key = new long[KEY_WORDS];
    /** Entries of a key, then the run's number and the loss on arrival. A new entry replaces an old one. */
    private long[] seen = new long[ENTRY << 10];

    private long run;
    private int stores;
    private int suits;
    private int shortest;
    private int columns;
    private boolean missingOnly;
    private int best;
    private int floor;
    private int jokers;
    private int owed;
    private int runsLaid;

    FullSweep(Stock stock, StopCheck stop, Layout result) {
        this.stock = stock;
        this.stop = stop;
        this.result = result;
    }

    /** Returns the least loss, with its layout in the result, or {@code limit} if none is below that. */
    int solve(int limit, int knownFloor) {
        suits = stock.rules.suits();
        shortest = stock.rules.shortestRun();
        columns = stock.rules.columns();
        missingOnly = stock.rules.standIns() == Rules.StandIns.MISSING;
        best = limit;
        floor = knownFloor;
        jokers = stock.jokers();
        owed = Math.max(0, stock.opening);
        run += 1L << 32;
        stores = 0;
        path.clear();
        floors.measure(stock);
        column(0, 0);
        return best;
    }

    private boolean discardDue() {
        return stock.discard && path.discard < 0;
    }

    private void column(int column, int loss) {
        if (loss + floors.at(column, jokers, discardDue()) >= best) {
            return;
        }
        if (column == columns) {
            finish(loss);
            return;
        }
        int cards = jokers;
        for (int suit = 0; suit < suits; suit++) {
            cards += stock.have[column << 3 | suit];
        }
        int smallest = stock.rules.smallestSet();
        int most = smallest == 0 || column == stock.rules.ranks() ? 0 : cards / smallest;
        for (int sets = most; sets >= 0; sets--) {
            path.putSets(column, sets);
            int room = Math.min(jokers, sets * stock.rules.extraWilds() + stock.extraSlots[column]);
            for (int extra = 0; extra <= room; extra++) {
                int owedBefore = owed;
                path.putExtraWilds(column, extra);
                jokers -= extra;
                owed = Math.max(0, owed - extra * stock.worth[column]);
                cell(column << 3, sets * smallest, loss);
                owed = owedBefore;
                jokers += extra;
            }
        }
    }

    private void finish(int loss) {
        int kept = jokers - (discardDue() ? 1 : 0);
        int laid = stock.jokers() - jokers;
        if (kept >= 0
                && laid >= stock.must[Card.JOKER]
                && owed == 0
                && (runsLaid > 0 || !stock.needsRun)
                && loss + kept * stock.jokerWeight < best) {
            best = loss + kept * stock.jokerWeight;
            result.set(path);
            result.jokers = laid;
            result.discard = discardDue() ? Card.JOKER : path.discard;
        }
    }

    /** {@code wanted} is how many more places this rank's sets need. */
    private void cell(int cell, int wanted, int loss) {
        int suit = cell & 7;
        int sets = path.sets(cell >> 3);
        if (wanted > (suits - suit) * sets
                || loss >= best
                || best <= floor
                || stop.spend(1)
                || !isNew(cell, sets, wanted, loss)) {
            return;
        }
        int have = stock.have[cell];
        int standIns = !missingOnly ? jokers : stock.barred[cell] ? 0 : Math.min(1, jokers);
        for (int reals = have; reals >= stock.must[cell]; reals--) {
            int lost = loss + (have - reals) * stock.weight[cell >> 3];
            for (int wild = 0; wild <= standIns; wild++) {
                if (reals < have && discardDue()) {
                    path.discard = stock.rules.wrap(cell);
                    place(cell, reals, wild, wanted, lost - stock.weight[cell >> 3]);
                    path.discard = -1;
                }
                place(cell, reals, wild, wanted, lost);
            }
        }
    }

    /** Shares a cell's cards among runs, new sets and table sets in every way. */
    private void place(int cell, int reals, int wild, int wanted, int loss) {
        int suit = cell & 7;
        int places = reals + wild;
        int before = open[suit];
        int owedBefore = owed;
        jokers -= wild;
        owed = Math.max(0, owed - places * stock.worth[cell >> 3]);
        for (int inSets = Math.min(places, path.sets(cell >> 3)); inSets >= 0; inSets--) {
            for (int inSlots = Math.min(places - inSets, stock.slots[cell]); inSlots >= 0; inSlots--) {
                int inRuns = places - inSets - inSlots;
                open[suit] = advance(before, inRuns, cell);
                if (open[suit] >= 0 && debt(cell) <= jokers) {
                    path.put(cell, inRuns, inSets, inSlots, reals);
                    runsLaid += inRuns;
                    if (suit + 1 < suits) {
                        cell(cell + 1, Math.max(0, wanted - inSets), loss);
                    } else if (inSets >= wanted) {
                        column((cell >> 3) + 1, loss);
                    }
                    runsLaid -= inRuns;
                }
            }
        }
        open[suit] = before;
        owed = owedBefore;
        jokers += wild;
    }

    /** The open runs after so many places, or -1 if a short run would have to end. */
    private int advance(int runs, int places, int cell) {
        int total = 0;
        for (int rest = runs; rest != 0; rest >>>= 5) {
            total += rest & 31;
        }
        int ending = Math.max(0, total - places);
        int joins = stock.heads[cell];
        int after = Math.max(0, places - total);
        for (int length = 1; length < shortest; length++) {
            int count = runs >>> 5 * (length - 1) & 31;
            int joined = Math.min(count, Math.min(ending, joins));
            ending -= joined;
            joins -= joined;
            after += count - joined << 5 * length;
        }
        int complete = (runs >>> 5 * (shortest - 1)) - ending;
        return complete < 0 || places > 31 ? -1 : after + (complete + stock.tails[cell] << 5 * (shortest - 1));
    }

    /** The wild cards that the short runs of the suits up to this cell's are sure to need. */
    private int debt(int lastCell) {
        int debt = 0;
        for (int cell = lastCell & ~7; cell <= lastCell; cell++) {
            int joins = 0;
            for (int ahead = 1; ahead < shortest; ahead++) {
                boolean beyond = (cell >> 3) + ahead >= columns;
                joins += beyond ? 0 : stock.heads[cell + 8 * ahead];
                int needed = -joins;
                for (int length = 1; length <= shortest - ahead; length++) {
                    needed += open[cell & 7] >>> 5 * (length - 1) & 31;
                }
                if (needed <= 0) {
                    break;
                }
                debt += beyond ? Stock.CELLS : Math.max(0, needed - stock.have[cell + 8 * ahead]);
            }
        }
        return debt;
    }

    /** Notes this arrival, unless the state has been reached before with no more loss. */
    private boolean isNew(int cell, int sets, int wanted, int loss) {
        long flags = (discardDue() ? 2 : 0) | (stock.needsRun && runsLaid == 0 ? 1 : 0);
        long hash = ((((flags << 8 | cell) << 8 | sets) << 8 | wanted) << 8 | jokers) << 16 | owed;
        key[4] = hash;
        for (int word = 0; word < 4; word++) {
            key[word] = (long) open[2 * word] << 32 | open[2 * word + 1];
            hash = hash * 0x9E3779B97F4A7C15L + key[word];
        }
        int entries = seen.length / ENTRY;
        int at = ((int) Dice.mix(hash) & entries - 1) * ENTRY;
        long entry = seen[at + KEY_WORDS];
        if (entry >= run && entry - run <= loss && Arrays.equals(seen, at, at + KEY_WORDS, key, 0, KEY_WORDS)) {
            return false;
        }
        System.arraycopy(key, 0, seen, at, KEY_WORDS);
        seen[at + KEY_WORDS] = run + loss;
        if (++stores > entries && entries < MOST_ENTRIES) {
            seen = new long[4 * seen.length];
            stores = 0;
        }
        if (run > Long.MAX_VALUE / 2) {
            Arrays.fill(seen, 0);
            run = 1L << 32;
        }
        return true;
    }
}
