package dev.bestmove.rummy.search;

import static dev.bestmove.rummy.search.TileBits.down;
import static dev.bestmove.rummy.search.TileBits.up;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.problem.WildCards;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Solves a turn with the usual deck, as in Rummikub, Okey and Indian rummy. It tries each way to lay the
 * required runs and to use the 1s, and a {@link MaskSweep} melds the rest. Where the best of those may be flattered, it
 * declines, and leaves the problem to the {@link WaySearch}. For one thread.
 */
final class MaskSolver {
    static final int DECLINED = -1;
    private static final int UNKNOWN = -2;

    private static final long SUPPORTED = Feature.setOf(
            Feature.COPIES,
            Feature.JOKERS,
            Feature.WILD_INDICATOR,
            Feature.WILD_RANK,
            Feature.SETS,
            Feature.LARGE_SETS,
            Feature.ACE_HIGH,
            Feature.REARRANGING,
            Feature.PURE_RUNS,
            Feature.FURTHER_RUN,
            Feature.PAIRS,
            Feature.UNEVEN_COSTS,
            Feature.CAP,
            Feature.KNOCK,
            Feature.TABLE,
            Feature.OPENING,
            Feature.DISCARD);

    private static final long LAID_OUT = Feature.setOf(
            Feature.COPIES,
            Feature.JOKERS,
            Feature.SETS,
            Feature.REARRANGING,
            Feature.UNEVEN_COSTS,
            Feature.TABLE,
            Feature.OPENING);

    /** An opening is judged by the points that it leaves, which these would hide. */
    private static final long NOT_WITH_OPENING =
            Feature.setOf(Feature.DISCARD, Feature.PURE_RUNS, Feature.FURTHER_RUN, Feature.PAIRS);

    /** A pure run of six or more is two runs. */
    private static final int LONGEST_PURE_RUN = 5;

    private final MaskSweep sweep;
    private final MaskWeights weights;
    private final StopCheck stop;
    private final MaskPool pool = new MaskPool();
    private final Layout layout = new Layout();

    // The last problem, so that one draw after another can be added to it.
    private @Nullable Problem loaded;
    private final MaskPool held = new MaskPool();
    private long heldFacesOnce;
    private long heldFacesTwice;
    private int tableWilds;
    private boolean hasTable;
    private boolean overfull;
    private Measure goal = Measure.CARDS;
    /** Its least loss with no draw; and the same with the discard, if any, that a draw would call for. */
    private int lossAsHeld;

    private int lossBesideDraw;

    private CompiledRules rules;
    private boolean fits;
    private int wildWeight;
    /** The faces of the wild cards, which may play as themselves in a pure run. */
    private long facesOnce;

    private long facesTwice;
    private int best;
    private boolean flattered;

    MaskSolver(CompiledRules first, StopCheck stop) {
        this.stop = stop;
        sweep = new MaskSweep(stop);
        weights = sweep.weights;
        rules = first;
        fits = MaskSweep.fits(first);
    }

    static boolean supports(long features) {
        return Feature.allSupported(features, SUPPORTED)
                && !(Feature.TABLE.isIn(features) && Feature.PAIRS.isIn(features))
                && (!Feature.OPENING.isIn(features) || (features & NOT_WITH_OPENING) == 0);
    }

    /** The least loss with one more card, unless that is {@link Cell#NONE}; or {@link #DECLINED}. */
    @SuppressWarnings("ReferenceEquality") // Both are immutable, and comparing them would take longer than answering.
    int loss(Problem problem, int drawn, boolean discard, Measure goal) {
        if (problem.rules() != rules) {
            rules = problem.rules();
            fits = MaskSweep.fits(rules);
        }
        if (!fits || !supports(problem.features() | Feature.DISCARD.when(discard))) {
            return DECLINED;
        }
        if (problem != loaded || drawn == Cell.NONE || goal != this.goal) {
            load(problem, goal);
        }
        if (overfull || held.wilds >= MaskSweep.MOST_WILDS) {
            return DECLINED;
        }
        boolean opened = problem.options().opened();
        int unmelded = drawn == Cell.NONE || !opened ? DECLINED : withDrawUnmelded(problem.wilds(), drawn, discard);
        takeHeld(discard);
        if (drawn != Cell.NONE && !hold(drawn, problem.wilds())) {
            return DECLINED;
        }
        if (rules.has(Feature.PAIRS) && isAllPairs()) {
            return 0;
        }
        if (unmelded != DECLINED && !canMeld(problem.wilds().face(drawn))) {
            return unmelded;
        }
        int loss = leastLoss(goal, unmelded == DECLINED ? CardPool.IMPOSSIBLE : unmelded);
        return opened || loss == DECLINED ? loss : asOpening(loss, goal);
    }

    /** Forgets the last problem, so that no job's work depends on an earlier one's. */
    void forget() {
        loaded = null;
    }

    /** The least loss if a card that is drawn goes into no meld: it is thrown away, or it stays in the hand. */
    private int withDrawUnmelded(WildCards wilds, int drawn, boolean discard) {
        if (lossAsHeld == UNKNOWN) {
            takeHeld(false);
            lossAsHeld = leastLoss(goal, CardPool.IMPOSSIBLE);
            takeHeld(discard);
            lossBesideDraw = discard ? leastLoss(goal, CardPool.IMPOSSIBLE) : lossAsHeld;
        }
        if (lossAsHeld == DECLINED || lossBesideDraw == DECLINED) {
            return DECLINED;
        }
        int staying = lossBesideDraw + goal.weight(wilds.cost(drawn));
        return discard ? Math.min(lossAsHeld, staying) : staying;
    }

    private boolean canMeld(int face) {
        return face == Cell.JOKER
                || (withHighOnes(TileBits.of(face))
                                & MaskSweep.meldable(withHighOnes(pool.once | facesOnce), 0, 0, pool.wilds))
                        != 0;
    }

    private void takeHeld(boolean discard) {
        pool.set(held);
        pool.discard = discard;
        facesOnce = heldFacesOnce;
        facesTwice = heldFacesTwice;
        // With a table, each draw changes which tiles must be laid.
        if (hasTable) {
            sweep.forget();
        }
    }

    /**
     * Whether {@link #solution} can lay a problem out. Among equal plays it may choose another than the {@link LeanSweep}
     * does, and seeded deals depend on that one's choice in a game with no table.
     */
    static boolean laysOut(long features) {
        return Feature.allSupported(features, LAID_OUT) && Feature.REARRANGING.isIn(features);
    }

    /** The melds for the last problem, which had this loss. Null if its spare wild cards may have no room. */
    @Nullable
    Solution solution(Problem problem, int loss) {
        sweep.use(rules, problem.goal());
        wildWeight = problem.goal().weight(rules.wildCost());
        if (loss == idleLoss()) {
            return new Solution(Solution.Way.NOTHING, List.of(), JokerTerms.FREE, Cell.NONE, false, !stop.stopped());
        }
        List<Draft> cores = List.of();
        MaskPool melded = pool;
        if (!problem.table().isEmpty() && problem.rearranges()) {
            MaskKeeper keeper = new MaskKeeper(problem, pool, sweep, loss, stop);
            cores = keeper.keepMost();
            melded = keeper.melded;
        }
        sweep.best.write(melded, rules.suits(), layout);
        List<Draft> drafts = Drafter.draftsIfRoom(rules, layout, cores);
        if (drafts == null) {
            return null;
        }
        for (int i = 0; !problem.rearranges() && i < problem.table().size(); i++) {
            drafts.add(i, Draft.of(problem.table().get(i), i, problem.wilds()));
        }
        return new Solution(Solution.Way.MELDS, drafts, JokerTerms.FREE, Cell.NONE, false, !stop.stopped());
    }

    private void load(Problem problem, Measure goal) {
        this.goal = goal;
        lossAsHeld = UNKNOWN;
        sweep.forget();
        loaded = null;
        pool.clear();
        facesOnce = facesTwice = 0;
        overfull = false;
        WildCards wilds = problem.wilds();
        List<Group> table = problem.rearranges() ? problem.table() : List.of();
        for (int i = 0; i < table.size(); i++) {
            List<PlacedCard> places = table.get(i).places();
            for (int at = 0; at < places.size(); at++) {
                overfull |= !add(wilds.face(places.get(at).card()));
            }
        }
        tableWilds = pool.wilds;
        hasTable = !table.isEmpty();
        pool.spareOnce = pool.spareTwice = hasTable ? 0 : up(1, rules.ranks()) - 1;
        for (int i = 0; i < problem.handSize(); i++) {
            overfull |= !hold(problem.card(i), wilds);
        }
        held.set(pool);
        heldFacesOnce = facesOnce;
        heldFacesTwice = facesTwice;
        loaded = problem;
    }

    /** False if that makes three of a face, as false jokers can. */
    private boolean add(int face) {
        if (face == Cell.JOKER) {
            pool.wilds++;
            return true;
        }
        long tile = TileBits.of(face);
        boolean room = (pool.twice & tile) == 0;
        pool.add(tile);
        return room;
    }

    private boolean hold(int card, WildCards wilds) {
        int face = wilds.face(card);
        if (face != Cell.JOKER) {
            pool.spareTwice |= pool.spareOnce & TileBits.of(face);
            pool.spareOnce |= TileBits.of(face);
        } else if (card != Cell.JOKER) {
            facesTwice |= facesOnce & TileBits.of(card);
            facesOnce |= TileBits.of(card);
        }
        return add(face);
    }

    private boolean isAllPairs() {
        int pairs = Long.bitCount(pool.twice);
        return Pairing.shortfall(rules, pairs, Long.bitCount(pool.once) - pairs, pool.wilds) <= 0;
    }

    /** {@code known} is the loss of some play, or impossible. */
    private int leastLoss(Measure goal, int known) {
        sweep.use(rules, goal);
        wildWeight = goal.weight(rules.wildCost());
        best = Math.min(known, idleLoss());
        flattered = false;
        pureRuns(rules.pureRuns(), -1);
        return flattered ? DECLINED : best;
    }

    /** The loss if no more of the hand is laid. */
    private int idleLoss() {
        long once = pool.spareOnce & pool.once;
        int wilds = pool.wilds - tableWilds;
        int loss = weights.of(once) + weights.of(pool.spareTwice & pool.twice) + wilds * wildWeight;
        if (!pool.discard) {
            return loss;
        }
        return loss == 0 ? CardPool.IMPOSSIBLE : loss - Math.max(weights.dearest(once), wilds > 0 ? wildWeight : 0);
    }

    /**
     * The best play is an opening if its tiles alone are worth enough. There is none if not even the most valuable
     * tiles would be, with each wild card worth the most.
     */
    private int asOpening(int loss, Measure goal) {
        int idle = idleLoss();
        int points = weights.points(pool.once) + weights.points(pool.twice);
        if (loss == idle || points - goal.penalty(loss) >= rules.opening()) {
            return loss;
        }
        int wilds = pool.wilds * goal.penalty(weights.heaviest());
        long meldable = MaskSweep.meldable(pool.once, 0, 0, pool.wilds);
        if (weights.points(pool.once & meldable) + weights.points(pool.twice & meldable) + wilds < rules.opening()) {
            return idle;
        }
        int fewest = leastLoss(Measure.POINTS, CardPool.IMPOSSIBLE);
        return fewest != DECLINED && points - Measure.POINTS.penalty(fewest) + wilds < rules.opening()
                ? idle
                : DECLINED;
    }

    /** The tiles as a run sees them, with the 1s at both ends. */
    private long withHighOnes(long tiles) {
        return rules.aceHigh() ? tiles | up(tiles & TileBits.COLUMN, rules.ranks()) : tiles;
    }

    /** The tiles that fill the cells of a run. */
    private long tilesOf(long cells) {
        return cells & up(1, rules.ranks()) - 1 | down(cells, rules.ranks()) & TileBits.COLUMN;
    }

    /** Lays so many more pure runs, each beginning in one of the cells {@code from}. */
    private void pureRuns(int due, long from) {
        if (due == 0) {
            int idle = rules.pureRuns() > 0 ? idleLoss() : CardPool.IMPOSSIBLE;
            flattered &= idle > best;
            best = Math.min(best, idle);
            if (rules.has(Feature.FURTHER_RUN)) {
                furtherRun();
            } else {
                highOnes(TileBits.COLUMN, false);
            }
            return;
        }
        long once = pool.once;
        long twice = pool.twice;
        long oneFace = facesOnce;
        long twoFaces = facesTwice;
        int wilds = pool.wilds;
        long cells = withHighOnes(once | oneFace);
        for (long starts = TileBits.runStarts(cells) & from; starts != 0 && !stop.spend(1); starts &= starts - 1) {
            long start = starts & -starts;
            long run = start | up(start, 1);
            for (int length = 3; length <= LONGEST_PURE_RUN && (up(start, length - 1) & cells) != 0; length++) {
                run |= up(start, length - 1);
                long own = tilesOf(run) & ~once;
                pool.take(tilesOf(run));
                pool.wilds -= Long.bitCount(own);
                facesOnce &= ~own | facesTwice;
                facesTwice &= ~own;
                pureRuns(due - 1, -start);
                restore(once, twice, wilds);
                facesOnce = oneFace;
                facesTwice = twoFaces;
            }
        }
    }

    private void restore(long once, long twice, int wilds) {
        pool.once = once;
        pool.twice = twice;
        pool.wilds = wilds;
    }

    /** Lays the first three cells of one more run, from each tile in turn, and then one of wild cards alone. */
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

    /** Tries each number of the 1s of some suits after the highest rank, where they must be laid. */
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

    /** The cells that a run could reach from a tile or a tail below. With only wild cards there, a 1 may as well be low. */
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
            flattered = !(hasRun || sweep.best.hasRoom(rules.suits())) || pool.discard && !sweep.best.leavesTile();
        }
    }
}
