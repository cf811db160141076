package dev.bestmove.rummy.search;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.mask.MaskSolver;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.Layout;
import dev.bestmove.rummy.search.model.MeldBuilder;
import dev.bestmove.rummy.search.model.PartialMeld;
import dev.bestmove.rummy.search.sweep.FourSuitSweep;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best play for a {@link Problem}: either its score alone, or a {@link Solution} with the melds. This is the
 * only class that chooses which algorithm runs. The first case that applies gives the answer.
 *
 * <pre>
 *    algorithm      applies to                                   passes to the next case when
 * 1  SuitTables     one deck, no wild card, no table (gin)       never
 * 2  MaskSolver     up to 4 suits, 13 ranks and 2 copies,        it cannot prove its answer; or melds are
 *                   melds from 3 cards (Rummikub, Okey, Indian)  wanted, and it can give only the score
 * 3  TurnSearch     every other problem                          always: it reduces the turn to pools of
 *                                                                cards, and each pool goes to cases 4 to 6
 * 4  RunMasks       52 cards, runs from 4, no sets (skale)       never
 * 5  FourSuitSweep  up to 4 suits, runs from 3                   spare wild cards may not fit, or the melds
 *                                                                are worth too little for an opening
 * 6  GeneralSweep   every other pool                             never
 * </pre>
 *
 * <p>Cases 1, 2, 4 and 5 are the fast paths. Each has a {@code supports} method with its exact conditions, and rejects
 * any {@link Feature} that it does not list. A score from case 2 and a lower bound from case 5 speed up the case that
 * follows.
 *
 * <p>A solver reuses its buffers from one problem to the next, so it is not thread-safe. It can be used again after any
 * exception.
 */
public final class Solver {
    /** How many nodes are searched between two checks of the clock. A node is one state of a sweep. */
    private static final int NODES_BETWEEN_CHECKS = 1024;

    /** Each thread's cached solver. It is taken out while in use, and is not put back if its job throws. */
    private static final ThreadLocal<@Nullable Solver> IDLE = new ThreadLocal<>();

    private final StopCheck stop = new StopCheck(NODES_BETWEEN_CHECKS, Effort.FULL);
    private final SuitTableCache suitTables = new SuitTableCache();
    private final Layout traced = new Layout();
    private final boolean fastPaths;
    private final boolean eager;

    /** Null until first needed, and while in use, so that a search left inconsistent by an exception is dropped. */
    private @Nullable TurnSearch idleSearch;

    private @Nullable MaskSolver masks;

    // The result for the last problem.
    private int cards;
    private int cap;
    private int loss;
    private Measure goal = Measure.CARDS;
    private boolean discarded;
    private boolean optimal;

    /**
     * Creates a solver. If {@code fastPaths} is false, only cases 3 and 6 are used, with their simplest bounds, so that
     * tests can compare the fast paths with them.
     */
    public Solver(boolean fastPaths) {
        this(fastPaths, false);
    }

    /**
     * Creates a solver that, if {@code eager}, uses even on the smallest problem the bounds that are for long searches.
     */
    public Solver(boolean fastPaths, boolean eager) {
        this.fastPaths = fastPaths;
        this.eager = eager;
    }

    /** Returns how much work a search does before it turns to costlier bounds, given the amount that suits it. */
    long patience(int usual) {
        return eager ? 0 : fastPaths ? usual : Long.MAX_VALUE;
    }

    /**
     * Runs a job with this thread's cached solver, and returns the job's result. All the problems that the job solves
     * share one effort.
     */
    public static <T> T withThreadSolver(Effort effort, Function<Solver, T> job) {
        Solver solver = Objects.requireNonNullElseGet(IDLE.get(), () -> new Solver(true));
        IDLE.set(null);
        solver.stop.restart(effort);
        if (solver.masks != null) {
            solver.masks.clearCache();
        }
        T result = job.apply(solver);
        IDLE.set(solver);
        return result;
    }

    /** Returns the stop check of the current job. */
    public StopCheck stop() {
        return stop;
    }

    /** Starts a new job with this effort and scores one problem, without allocating. */
    public void scoreAlone(Problem problem, Effort effort) {
        if (lookUp(problem, Cell.NONE) == null) {
            stop.restart(effort);
            searchUnderCap(problem, Cell.NONE, true);
        }
    }

    /** Scores a problem within the current job. Read the result from {@link #laid} and {@link #penalty}. */
    public void score(Problem problem) {
        score(problem, Cell.NONE);
    }

    /** Scores a problem with one more card in the hand. {@code drawn} is that card, or {@link Cell#NONE}. */
    public void score(Problem problem, int drawn) {
        if (lookUp(problem, drawn) == null) {
            searchUnderCap(problem, drawn, true);
        }
    }

    /**
     * Like {@link #score(Problem, int)}, but ignores the cap on the penalty, so that plays above the cap still differ.
     */
    public void scoreUncapped(Problem problem, int drawn) {
        if (lookUp(problem, drawn) == null) {
            search(problem, drawn, true);
        }
    }

    /** Scores a problem within the current job, and returns the melds of the best play. */
    public Solution solve(Problem problem) {
        SuitTables tables = lookUp(problem, Cell.NONE);
        if (tables == null) {
            Solution found = solveOnMasks(problem);
            if (found != null) {
                return found;
            }
            searchUnderCap(problem, Cell.NONE, false);
            return withSearch(problem, search -> search.solution(problem));
        }
        tables.trace(problem.bits(), problem.discards(), problem.discards() && !discarded ? -1 : loss, traced);
        return new Solution(
                Solution.Kind.MELDS,
                MeldBuilder.build(problem.rules(), traced, List.of()),
                TableJokerPlan.FREE,
                traced.discard,
                false,
                true);
    }

    /** Case 2 of the table, when melds are wanted. Returns null if a later case must give them. */
    private @Nullable Solution solveOnMasks(Problem problem) {
        if (!fastPaths || !MaskSolver.supportsMelds(problem.features())) {
            return null;
        }
        discarded = false;
        loss = lossOnMasks(problem, Cell.NONE);
        optimal = !stop.stopped();
        if (loss == MaskSolver.DECLINED) {
            return null;
        }
        boolean nothing = masks(problem).laysNothing(loss);
        List<PartialMeld> melds = nothing ? List.of() : masks(problem).melds(problem, loss);
        Solution.Kind kind = nothing ? Solution.Kind.NOTHING : Solution.Kind.MELDS;
        return melds == null ? null : new Solution(kind, melds, TableJokerPlan.FREE, Cell.NONE, false, !stop.stopped());
    }

    /** Returns the points that the hand can meld without the table, capped at the points that an opening needs. */
    public int openingWorth(Problem problem) {
        return withSearch(problem, search -> search.opening(problem).worth(problem));
    }

    /** Returns how many cards the best play of the last problem lays from the hand. */
    public int laid() {
        return cards - goal.cardsLeft(loss) - (discarded ? 1 : 0);
    }

    /** Returns the penalty that the best play of the last problem leaves, after any cap. */
    public int penalty() {
        return cap > 0 ? Math.min(cap, uncappedPenalty()) : uncappedPenalty();
    }

    /**
     * Returns the loss of the last problem. After {@link #scoreUncapped}, it is in the {@link Measure} of the problem's
     * goal.
     */
    public int loss() {
        return loss;
    }

    public int uncappedPenalty() {
        return goal.penalty(loss);
    }

    public boolean optimal() {
        return optimal;
    }

    /** Case 1 of the table. Starts a new problem, and returns the tables if they have scored it; otherwise null. */
    private @Nullable SuitTables lookUp(Problem problem, int drawn) {
        boolean draws = drawn != Cell.NONE;
        cards = problem.cardsInHand() + (draws ? 1 : 0);
        cap = problem.rules().cap();
        goal = problem.goal();
        SuitTables tables = fastPaths ? suitTables.find(problem) : null;
        if (tables != null) {
            boolean discard = draws ? problem.discardsAfterDraw() : problem.discards();
            int least = tables.loss(problem.bits() | (draws ? HandBits.of(drawn) : 0), discard);
            loss = Math.max(0, least);
            discarded = discard && least >= 0;
            optimal = true;
        }
        return tables;
    }

    private void searchUnderCap(Problem problem, int drawn, boolean scoreOnly) {
        search(problem, drawn, scoreOnly);
        if (cap > 0 && goal == Measure.POINTS && uncappedPenalty() >= cap && optimal) {
            // Every play costs the cap, so the tie goes to the most cards.
            goal = Measure.CARDS;
            search(problem, drawn, scoreOnly);
        }
    }

    /** Cases 2 and 3 of the table. Unless {@code scoreOnly}, case 3 always runs, because it finds the melds. */
    private void search(Problem problem, int drawn, boolean scoreOnly) {
        discarded = drawn == Cell.NONE ? problem.discards() : problem.discardsAfterDraw();
        loss = lossOnMasks(problem, drawn);
        if (loss == MaskSolver.DECLINED || !scoreOnly) {
            TurnSearch search = takeSearch(problem);
            loss = search.leastLoss(drawn == Cell.NONE ? problem : problem.with(drawn), goal, loss);
            discarded = search.discards();
            idleSearch = search;
        }
        optimal = !stop.stopped();
    }

    /** Case 2 of the table: returns the least loss, or {@link MaskSolver#DECLINED} if a later case must answer. */
    private int lossOnMasks(Problem problem, int drawn) {
        return fastPaths
                        && masks(problem).fits(problem.rules())
                        && MaskSolver.supports(problem.features() | Feature.DISCARD.when(discarded))
                ? masks(problem).loss(problem, drawn, discarded, goal)
                : MaskSolver.DECLINED;
    }

    /**
     * Cases 4 to 6 of the table: solves one pool of cards that the {@link TurnSearch} has prepared. Returns the least
     * loss, or {@code limit} if no loss is below it.
     */
    int solvePool(PoolSolver poolSolver, int limit) {
        CardPool pool = poolSolver.pool;
        long features = pool.features();
        if (fastPaths && RunMasks.supports(features, pool.rules)) {
            return poolSolver.layRuns(limit);
        }
        int floor = 0;
        if (fastPaths && FourSuitSweep.supports(features, pool.rules, pool.jokers())) {
            floor = poolSolver.fourSuit.solve(limit);
            if (floor >= limit) {
                return limit;
            }
            if (poolSolver.keepFourSuitLayout()) {
                return floor;
            }
        }
        return poolSolver.general.solve(limit, Math.max(floor, pool.floor));
    }

    private MaskSolver masks(Problem first) {
        if (masks == null) {
            masks = new MaskSolver(first.rules(), stop);
        }
        return masks;
    }

    private <T> T withSearch(Problem problem, Function<TurnSearch, T> job) {
        TurnSearch search = takeSearch(problem);
        T result = job.apply(search);
        idleSearch = search;
        return result;
    }

    private TurnSearch takeSearch(Problem problem) {
        TurnSearch search = idleSearch != null ? idleSearch : new TurnSearch(problem, this);
        idleSearch = null;
        return search;
    }
}
