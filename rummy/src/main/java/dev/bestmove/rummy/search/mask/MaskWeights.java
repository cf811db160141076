package dev.bestmove.rummy.search.mask;

import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Measure;

/**
 * Computes the loss of the tiles in a {@link TileBits} mask without looping over them. It keeps one mask for each of
 * the four bits of a tile's cost, so a total takes only a few bit counts.
 */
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

    /**
     * Returns the loss of the costliest tile in the mask, or 0 if it is empty. Each cost bit, highest first, narrows
     * the candidates.
     */
    int costliest(long tiles) {
        long some = narrowed(narrowed(narrowed(narrowed(tiles, eights), fours), twos), ones);
        return tiles == 0 ? 0 : byColumn[TileBits.column(some)];
    }

    private static long narrowed(long tiles, long to) {
        return (tiles & to) == 0 ? tiles : tiles & to;
    }

    /** Maps the loss of one tile to a distinct number below 32, for use in a cache key. A loss of 0 maps to 0. */
    int level(int weight) {
        return weight == 0 ? 0 : 1 + goal.penalty(weight);
    }

    /** The loss of the costliest tile of the deck. */
    int maxTileLoss() {
        return maxTileLoss;
    }
}
