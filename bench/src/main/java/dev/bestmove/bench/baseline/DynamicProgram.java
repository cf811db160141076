package dev.bestmove.bench.baseline;

import java.util.HashMap;
import java.util.Map;

/**
 * A Rummikub baseline: the dynamic program of van Rijn, Takes and Vis (2016), with no pruning.
 *
 * <p>It goes through the ranks from 1 to 13, and caches the best score for each state. A state is a rank, the lengths
 * of each colour's unfinished runs, the number of jokers left, and the points that an opening still needs.
 */
public final class DynamicProgram {
    private static final int ILLEGAL = Integer.MIN_VALUE / 2;
    /** A colour has three counts of three bits each: its runs of length one, of length two, and of three or more. */
    private static final int COLOUR_BITS = 9;

    private final TileCounts tiles;
    private final int jokers;
    private final Map<Long, Integer> known = new HashMap<>();

    public DynamicProgram(TileCounts tiles) {
        this.tiles = tiles;
        jokers = tiles.rack[TileCounts.JOKER] + tiles.table[TileCounts.JOKER];
    }

    /** The best score: {@link TileCounts#PER_TILE} for each tile laid from the rack, plus the points of those tiles. */
    public int best() {
        return Math.max(0, fromRank(1, 0, jokers, tiles.opened ? 0 : TileCounts.OPENING));
    }

    private int fromRank(int rank, long runs, int jokersLeft, int lacking) {
        if (rank > 13) {
            int fromRack = jokers - jokersLeft - tiles.table[TileCounts.JOKER];
            boolean legal = fromRack >= 0 && lacking == 0 && (runs & 0_077_077_077_077L) == 0;
            return legal ? fromRack * (TileCounts.PER_TILE + TileCounts.points(TileCounts.JOKER)) : ILLEGAL;
        }
        long state = ((runs << 4 | rank) << 2 | jokersLeft) << 5 | lacking;
        Integer best = known.get(state);
        if (best == null) {
            best = fromColour(rank, 0, runs, jokersLeft, lacking, 0, 0);
            known.put(state, best);
        }
        return best;
    }

    /**
     * The best score from one colour of one rank onwards. The earlier colours have put {@code grouped} tiles of this
     * rank into groups, and no colour has put in more than {@code most}.
     */
    private int fromColour(int rank, int colour, long runs, int jokersLeft, int lacking, int grouped, int most) {
        if (colour == 4) {
            int best = ILLEGAL;
            for (int size = grouped; size <= grouped + jokersLeft; size++) {
                if (size >= 3 * Math.max(most, (size + 3) / 4)) {
                    best = Math.max(
                            best,
                            fromRank(
                                    rank + 1, runs, jokersLeft - (size - grouped), Math.max(0, lacking - size * rank)));
                }
            }
            return best;
        }
        int tile = 13 * colour + rank - 1;
        int have = tiles.rack[tile] + tiles.table[tile];
        int open = (int) (runs >> COLOUR_BITS * colour) & 0777;
        int ones = open & 7;
        int twos = open >> 3 & 7;
        int best = ILLEGAL;
        for (int places = ones + twos; places <= have + jokersLeft; places++) {
            int complete = Math.min(open >> 6, places - ones - twos);
            int next = places - ones - twos - complete | ones << 3 | twos + complete << 6;
            long after = runs ^ (long) (open ^ next) << COLOUR_BITS * colour;
            int reals = Math.min(places, have);
            for (int toGroups = Math.max(0, tiles.table[tile] - reals); toGroups <= have - reals; toGroups++) {
                int rest = fromColour(
                        rank,
                        colour + 1,
                        after,
                        jokersLeft - (places - reals),
                        Math.max(0, lacking - places * rank),
                        grouped + toGroups,
                        Math.max(most, toGroups));
                best = Math.max(best, rest + (reals + toGroups - tiles.table[tile]) * (TileCounts.PER_TILE + rank));
            }
        }
        return best;
    }
}
