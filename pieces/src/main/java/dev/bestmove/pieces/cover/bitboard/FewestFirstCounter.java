package dev.bestmove.pieces.cover.bitboard;

import dev.bestmove.core.internal.StopCheck;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Counts the covers of a {@link Bitboard} one by one, always branching on the cell or piece with the fewest placements
 * left. In a box, this takes about a twentieth of the steps needed to fill the cells in order. Every cover uses exactly
 * one placement for each cell, and for each piece that is used once, so no cover is missed or counted twice. Not
 * thread-safe.
 *
 * <p>The state is a bit set of the placements that still fit. Each piece laid rules out about half of them. When the
 * remaining placements could be stored in half as many longs, they are renumbered into a shorter
 * {@link PlacementSubset}. When only a few are left, a {@link SmallSetCounter} takes over.
 */
public final class FewestFirstCounter {
    private static final int MAX_SMALL_SET = SmallSetCounter.WORDS * Long.SIZE;

    private final Bitboard board;
    private final StopCheck stop;
    private final SmallSetCounter smallSets;

    /** The subsets, from the longest to the shortest. The first holds every usable placement. */
    private final List<PlacementSubset> lists = new ArrayList<>();

    /** For each subset and each depth, the bit set of the placements that still fit. */
    private final long[][][] sets;

    public FewestFirstCounter(Bitboard board, StopCheck stop) {
        this.board = board;
        this.stop = stop;
        smallSets = new SmallSetCounter(board, stop);
        int words = board.usable.length / Long.SIZE + 1;
        for (int shorter = 2 * SmallSetCounter.WORDS; shorter < words; shorter *= 2) {
            lists.add(0, new PlacementSubset(board, shorter));
        }
        lists.add(0, new PlacementSubset(board, words));
        sets = new long[lists.size()][Long.SIZE + 1][0];
        BitSet every = new BitSet();
        every.set(0, board.usable.length);
        lists.get(0).take(board.usable, every.toLongArray(), set(0, 0));
    }

    private long[] set(int list, int depth) {
        if (sets[list][depth].length == 0) {
            sets[list][depth] = new long[lists.get(list).words];
        }
        return sets[list][depth];
    }

    /** Counts the covers that contain the prefix. The result is a lower bound if the work was stopped. */
    public long count(int[] prefix) {
        return from(0, prefix.length, restore(prefix), ~board.filledBy(prefix), board.usedBy(prefix));
    }

    /**
     * Returns the placements to branch on after a prefix, so that a caller can split the count into jobs. Returns empty
     * if the prefix is already a small job.
     */
    public Optional<BitSet> choices(int[] prefix) {
        if (restore(prefix) <= MAX_SMALL_SET) {
            return Optional.empty();
        }
        PlacementSubset all = lists.get(0);
        long[] fitting = sets[0][prefix.length];
        int item = mostConstrained(all, fitting, ~board.filledBy(prefix), board.usedBy(prefix));
        BitSet choices = new BitSet();
        for (int word = 0; word < all.words; word++) {
            for (long tries = all.users[item * all.words + word] & fitting[word]; tries != 0; tries &= tries - 1) {
                choices.set(all.lowest(word, tries));
            }
        }
        return Optional.of(choices);
    }

    /** Computes the bit set after each placement of a prefix. Returns the size of the last set. */
    private int restore(int[] prefix) {
        int size = board.usable.length;
        for (int depth = 0, used = board.noneUsed; depth < prefix.length; depth++) {
            used += board.adds[prefix[depth]];
            size = exclude(0, depth, prefix[depth], used);
        }
        return size;
    }

    /** Counts the covers from the bit set at this depth, which holds {@code size} placements. */
    private long from(int list, int depth, int size, long empty, int used) {
        if (empty == 0) {
            return 1;
        }
        if (stop.spend(16 * lists.get(list).words) || board.regions.oneUnlessIsolatedCell(~empty) == 0) {
            return 0;
        }
        if (size <= MAX_SMALL_SET) {
            return smallSets.count(lists.get(list).numbers, sets[list][depth], empty, used);
        }
        int shortest = list;
        while (shortest + 1 < lists.size() && size <= lists.get(shortest + 1).numbers.length) {
            shortest++;
        }
        if (shortest > list) {
            lists.get(shortest).take(lists.get(list).numbers, sets[list][depth], set(shortest, depth));
        }
        return branch(shortest, depth, empty, used);
    }

    private long branch(int list, int depth, long empty, int used) {
        PlacementSubset all = lists.get(list);
        long[] fitting = sets[list][depth];
        int item = mostConstrained(all, fitting, empty, used);
        long covers = 0;
        for (int word = 0; word < all.words && !stop.stopped(); word++) {
            for (long tries = all.users[item * all.words + word] & fitting[word]; tries != 0; tries &= tries - 1) {
                int number = all.lowest(word, tries);
                int nowUsed = used + board.adds[number];
                int size = exclude(list, depth, number, nowUsed);
                covers += from(list, depth + 1, size, empty & ~board.masks[number], nowUsed);
            }
        }
        return covers;
    }

    private int mostConstrained(PlacementSubset all, long[] fitting, long empty, int used) {
        int owed = board.singles & ~used;
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int item = 0; item < PlacementSubset.ITEMS && fewest > 0; item++) {
            if (((item < Long.SIZE ? empty >>> item : owed >>> item - Long.SIZE) & 1) != 0) {
                int count = 0;
                for (int word = 0; word < fitting.length; word++) {
                    count += Long.bitCount(all.users[item * fitting.length + word] & fitting[word]);
                }
                best = count < fewest ? item : best;
                fewest = Math.min(fewest, count);
            }
        }
        return best;
    }

    /** Writes the next depth's bit set, without the placements that this placement rules out. Returns its size. */
    private int exclude(int list, int depth, int number, int used) {
        long[] users = lists.get(list).users;
        long[] before = sets[list][depth];
        long[] after = set(list, depth + 1);
        int kind = (Long.SIZE + board.usedUpBits[number]) * after.length;
        long usedUp = -(used >>> board.usedUpBits[number] & 1);
        int size = 0;
        for (int word = 0; word < after.length; word++) {
            long out = users[kind + word] & usedUp;
            for (long cells = board.masks[number]; cells != 0; cells &= cells - 1) {
                out |= users[Long.numberOfTrailingZeros(cells) * after.length + word];
            }
            after[word] = before[word] & ~out;
            size += Long.bitCount(after[word]);
        }
        return size;
    }
}
