package dev.bestmove.rummy.search.mask;

import static dev.bestmove.rummy.search.mask.TileBits.down;
import static dev.bestmove.rummy.search.mask.TileBits.up;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.search.model.CardPool;

/**
 * The middle level of the bit-mask solver: a backtracking search that finds the least loss of a {@link MaskPool}. It
 * tries each way to lay the required runs, and each way to play the 1s high or low. A {@link MaskSweep} melds the
 * remaining tiles. Not thread-safe.
 *
 * <p>The sweep makes two optimistic assumptions: spare wild cards can be added to some meld, and a tile is left to
 * discard. If the best play found may violate either, the result is {@link #DECLINED}, and the general solver takes
 * over.
 */
final class MaskArranger {
    static final int DECLINED = -1;

    /** A pure run of six or more tiles splits into two runs, so it need not be tried. */
    private static final int MAX_PURE_RUN_LENGTH = 5;

    /** The pool to solve. A search changes it, and restores it before returning. */
    final MaskPool pool = new MaskPool();

    final MaskSweep sweep;

    private final MaskWeights weights;
    private final StopCheck stop;
    private CompiledRules rules;
    private int wildWeight;
    private int best;

    /** Whether the best play so far depends on one of the sweep's optimistic assumptions. */
    private boolean unproven;

    MaskArranger(CompiledRules first, StopCheck stop) {
        this.stop = stop;
        sweep = new MaskSweep(stop);
        weights = sweep.weights;
        rules = first;
    }

    /** Sets the rules and the goal. The rules must {@link MaskSweep#fits fit}. */
    void use(CompiledRules rules, Measure goal) {
        this.rules = rules;
        sweep.use(rules, goal);
        wildWeight = goal.weight(rules.wildCost());
    }

    /** Returns false only if no meld could hold the pool's tile with this face. */
    boolean canMeld(int face) {
        return face == Cell.JOKER || (TileBits.of(face) & meldable()) != 0;
    }

    private long meldable() {
        return tilesOf(MaskSweep.meldable(withHighOnes(pool.once | pool.facesOnce), 0, 0, pool.wilds));
    }

    /**
     * Returns the least loss, or {@link #DECLINED}. {@code known} is the loss of some legal play, or
     * {@link CardPool#IMPOSSIBLE}.
     */
    int leastLoss(int known) {
        best = Math.min(known, lossLayingNothing());
        unproven = false;
        pureRuns(rules.pureRuns(), -1);
        return unproven ? DECLINED : best;
    }

    /** Returns the loss if no more tiles are laid from the hand. */
    int lossLayingNothing() {
        long once = pool.spareOnce & pool.once;
        int wilds = pool.wilds - pool.tableWilds;
        int loss = weights.of(once) + weights.of(pool.spareTwice & pool.twice) + wilds * wildWeight;
        if (!pool.discard) {
            return loss;
        }
        return loss == 0 ? CardPool.IMPOSSIBLE : loss - Math.max(weights.costliest(once), wilds > 0 ? wildWeight : 0);
    }

    /**
     * Returns the least loss for a player who has not opened, given the least {@code loss} for a player who has.
     *
     * <p>If the real tiles of the best play are worth enough, that play is an opening. If even the most valuable play
     * falls short, with each wild card counted as the highest tile, nothing can be laid. In between, the result is
     * {@link #DECLINED}.
     */
    int asOpening(int loss, Measure goal) {
        int nothingLaid = lossLayingNothing();
        int points = weights.points(pool.once) + weights.points(pool.twice);
        if (loss == nothingLaid || points - goal.penalty(loss) >= rules.opening()) {
            return loss;
        }
        int wilds = pool.wilds * goal.penalty(weights.maxTileLoss());
        long meldable = meldable();
        if (weights.points(pool.once & meldable) + weights.points(pool.twice & meldable) + wilds < rules.opening()) {
            return nothingLaid;
        }
        use(rules, Measure.POINTS);
        int fewest = leastLoss(CardPool.IMPOSSIBLE);
        use(rules, goal);
        return fewest != DECLINED && points - Measure.POINTS.penalty(fewest) + wilds < rules.opening()
                ? nothingLaid
                : DECLINED;
    }

    /** Returns the tiles with each 1 repeated after the highest rank, if the rules allow a high 1. */
    private long withHighOnes(long tiles) {
        return rules.aceHigh() ? tiles | up(tiles & TileBits.COLUMN, rules.ranks()) : tiles;
    }

    /** Returns the tiles that fill the cells of a run, mapping a high 1 back to the first column. */
    private long tilesOf(long cells) {
        return cells & up(1, rules.ranks()) - 1 | (rules.aceHigh() ? down(cells, rules.ranks()) & TileBits.COLUMN : 0);
    }

    /** Tries each way to lay {@code due} more pure runs, each beginning in one of the cells of {@code from}. */
    private void pureRuns(int due, long from) {
        if (due == 0) {
            int nothingLaid = rules.pureRuns() > 0 ? lossLayingNothing() : CardPool.IMPOSSIBLE;
            unproven &= nothingLaid > best;
            best = Math.min(best, nothingLaid);
            if (rules.has(Feature.FURTHER_RUN)) {
                furtherRun();
            } else {
                highOnes(TileBits.COLUMN, false);
            }
            return;
        }
        long cells = withHighOnes(pool.once | pool.facesOnce);
        for (long starts = TileBits.runStarts(cells) & from; starts != 0 && !stop.spend(1); starts &= starts - 1) {
            long start = starts & -starts;
            long run = start | up(start, 1);
            for (int length = 3; length <= MAX_PURE_RUN_LENGTH && (up(start, length - 1) & cells) != 0; length++) {
                run |= up(start, length - 1);
                long tiles = tilesOf(run);
                layPure(tiles, tiles & ~pool.once, due, start);
                // A false joker and a wild card can have the same face, and either may be the better one to lay.
                if ((tiles & pool.once & pool.facesOnce) != 0) {
                    layPure(tiles, tiles & pool.facesOnce, due, start);
                }
            }
        }
    }

    /**
     * Lays a pure run, solves the rest, and takes the run back. {@code own} has the tiles that are wild cards playing
     * as themselves.
     */
    private void layPure(long tiles, long own, int due, long start) {
        long once = pool.once;
        long twice = pool.twice;
        long oneFace = pool.facesOnce;
        long twoFaces = pool.facesTwice;
        int wilds = pool.wilds;
        pool.take(tiles ^ own);
        pool.wilds -= Long.bitCount(own);
        pool.facesOnce &= ~own | twoFaces;
        pool.facesTwice &= ~own;
        pureRuns(due - 1, -start);
        restore(once, twice, wilds);
        pool.facesOnce = oneFace;
        pool.facesTwice = twoFaces;
    }

    private void restore(long once, long twice, int wilds) {
        pool.once = once;
        pool.twice = twice;
        pool.wilds = wilds;
    }

    /**
     * Tries each way to lay the first three cells of the further run that the rules require. The run may start at any
     * tile, or consist of three wild cards.
     */
    private void furtherRun() {
        long once = pool.once;
        long twice = pool.twice;
        int wilds = pool.wilds;
        long cells = withHighOnes(once);
        long starts =
                wilds == 0 ? TileBits.runStarts(cells) : wilds == 1 ? cells & (down(cells, 1) | down(cells, 2)) : once;
        for (; starts != 0; starts &= starts - 1) {
            long start = starts & -starts;
            long run = (start | up(start, 1) | up(start, 2)) & cells;
            pool.take(tilesOf(run));
            pool.wilds -= 3 - Long.bitCount(run);
            pool.tailOnce = up(start, 3);
            highOnes(TileBits.COLUMN, true);
            pool.tailOnce = 0;
            restore(once, twice, wilds);
        }
        if (wilds >= 3) {
            pool.wilds -= 3;
            highOnes(TileBits.COLUMN, true);
            pool.wilds += 3;
        }
    }

    /**
     * For each of these suits, tries moving each number of 1s after the highest rank. A 1 that is moved must be laid.
     */
    private void highOnes(long suits, boolean hasRun) {
        long high = rules.aceHigh() ? up(pool.once & suits, rules.ranks()) : 0;
        long one = Long.lowestOneBit(high & reachable());
        if (one == 0) {
            meld(hasRun);
            return;
        }
        long low = down(one, rules.ranks());
        long later = suits & -low << 1;
        long once = pool.once;
        long twice = pool.twice;
        highOnes(later, hasRun);
        while ((pool.once & low) != 0) {
            pool.take(low);
            pool.add(one);
            highOnes(later, hasRun);
        }
        restore(once, twice, pool.wilds);
    }

    /**
     * Returns the cells that a run could reach from a lower tile or tail. A 1 is tried as a high 1 only in these cells.
     * If only wild cards lead up to it, playing it low is just as good.
     */
    private long reachable() {
        long tiles = pool.once;
        long tail = pool.tailOnce;
        return switch (pool.wilds) {
            case 0 -> up(tiles, 1) & up(tiles, 2) | tail | up(tiles & tail, 1);
            case 1 -> up(tiles | tail, 1) | up(tiles, 2) | tail;
            case 2 -> up(tiles | tail, 1) | up(tiles, 2) | up(tiles, 3) | tail;
            default -> -1;
        };
    }

    private void meld(boolean hasRun) {
        int loss = best == 0 ? 0 : sweep.solve(pool, best - 1);
        if (loss < best) {
            best = loss;
            unproven = !(hasRun || sweep.best.hasRoom(rules.suits())) || pool.discard && !sweep.best.leavesTile();
        }
    }
}
