package dev.bestmove.rummy.search.mask;

import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Measure;

/** The loss of the tiles of a {@link TileBits} mask, with no loop over them: a mask for each bit of their costs. */
final class MaskWeights {
    static final int MAX_COST = 15;

    private final int[] byColumn = new int[TileBits.RANKS + 1];
    private Measure goal = Measure.CARDS;
    private long ones;
    private long twos;
    private long fours;
    private long eights;
    private int perTile;
    private int perPoint;
    private int maxTileLoss;

    static boolean supports(CompiledRules rules) {
        for (int rank = 1; rank <= rules.ranks(); rank++) {
            if (rules.cost(rank) > MAX_COST) {
                return false;
            }
        }
        return true;
    }

    void set(CompiledRules rules, Measure goal) {
        this.goal = goal;
        perTile = goal.weight(0);
        perPoint = goal.weight(1) - perTile;
        ones = twos = fours = eights = 0;
        maxTileLoss = 0;
        for (int column = 0; column < rules.columns(); column++) {
            int cost = rules.cost(column % rules.ranks() + 1);
            long tiles = TileBits.up(TileBits.COLUMN, column);
            ones |= tiles * (cost & 1);
            twos |= tiles * (cost >> 1 & 1);
            fours |= tiles * (cost >> 2 & 1);
            eights |= tiles * (cost >> 3);
            byColumn[column] = goal.weight(cost);
            maxTileLoss = Math.max(maxTileLoss, byColumn[column]);
        }
    }

    int points(long tiles) {
        return Long.bitCount(tiles & ones)
                + 2 * Long.bitCount(tiles & twos)
                + 4 * Long.bitCount(tiles & fours)
                + 8 * Long.bitCount(tiles & eights);
    }

    int of(long tiles) {
        return perTile * Long.bitCount(tiles) + perPoint * points(tiles);
    }

    /** The loss of the costliest of some tiles, or 0 if there is none. Each bit of the cost narrows them down. */
    int costliest(long tiles) {
        long some = narrowed(narrowed(narrowed(narrowed(tiles, eights), fours), twos), ones);
        return tiles == 0 ? 0 : byColumn[TileBits.column(some)];
    }

    private static long narrowed(long tiles, long to) {
        return (tiles & to) == 0 ? tiles : tiles & to;
    }

    /** A number below 32 that tells one tile's loss from another's, and from 0. */
    int level(int weight) {
        return weight == 0 ? 0 : 1 + goal.penalty(weight);
    }

    /** The loss of the costliest tile of the deck. */
    int maxTileLoss() {
        return maxTileLoss;
    }
}
