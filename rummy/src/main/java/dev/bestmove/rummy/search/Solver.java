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
 * Answers problems, one after another, with the buffers of the last. For one thread; it can be used again after any
 * failure.
 *
 * <p>{@link SuitTables} answer the simplest by themselves, and a {@link MaskSolver} most with the usual deck. Any other
 * goes to a {@link TurnSearch}.
 */
public final class Solver {
    /** A node is one state of a sweep. */
    private static final int NODES_BETWEEN_CHECKS = 1024;

    /** Each thread's solver while it is idle. One that is in use, or whose search died, is not here. */
    private static final ThreadLocal<@Nullable Solver> IDLE = new ThreadLocal<>();

    private final StopCheck stop = new StopCheck(NODES_BETWEEN_CHECKS, Effort.FULL);
    private final SuitTableCache suitTables = new SuitTableCache();
    private final Layout traced = new Layout();
    private final boolean fastPaths;

    /** Null until it is needed, and while it works: one that dies is left half changed. */
    private @Nullable TurnSearch idleSearch;

    private @Nullable MaskSolver masks;

    // The last score.
    private int cards;
    private int cap;
    private int loss;
    private Measure goal = Measure.CARDS;
    private boolean discarded;
    private boolean optimal;

    /** Without {@code fastPaths} the general solver answers everything, so that tests can compare them with it. */
    public Solver(boolean fastPaths) {
        this.fastPaths = fastPaths;
    }

    /** Does a job with this thread's solver. All that the job asks of it shares the one effort. */
    public static <T> T lend(Effort effort, Function<Solver, T> job) {
        Solver solver = Objects.requireNonNullElseGet(IDLE.get(), () -> new Solver(true));
        IDLE.set(null);
        solver.stop.restart(effort, effort.deadline());
        if (solver.masks != null) {
            solver.masks.clearCache();
        }
        T result = job.apply(solver);
        IDLE.set(solver);
        return result;
    }

    /** The check of the present job. */
    public StopCheck stop() {
        return stop;
    }

    /** Scores a problem as a job of its own, with no allocation. {@code deadline} takes the place of the effort's. */
    public void scoreAlone(Problem problem, Effort effort) {
        if (lookUp(problem, Cell.NONE) == null) {
            stop.restart(effort, effort.deadline());
            searchUnderCap(problem, Cell.NONE, true);
        }
    }

    /** Scores one more problem of the present job. */
    public void score(Problem problem) {
        score(problem, Cell.NONE);
    }

    /** The same once a card has been drawn, unless that is {@link Cell#NONE}. */
    public void score(Problem problem, int drawn) {
        if (lookUp(problem, drawn) == null) {
            searchUnderCap(problem, drawn, true);
        }
    }

    /** The same as if the penalty had no cap, so that plays above it are still ranked. */
    public void scoreUncapped(Problem problem, int drawn) {
        if (lookUp(problem, drawn) == null) {
            search(problem, drawn, true);
        }
    }

    /** Scores one more problem, and tells its melds. */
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
                JokerTerms.FREE,
                traced.discard,
                false,
                true);
    }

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
        return melds == null ? null : new Solution(kind, melds, JokerTerms.FREE, Cell.NONE, false, !stop.stopped());
    }

    /** What the best melds of the hand alone are worth, up to what an opening needs. */
    public int openingWorth(Problem problem) {
        return withSearch(problem, search -> search.opening(problem).worth(problem));
    }

    /** The cards that the last problem scored lays from the hand. */
    public int laid() {
        return cards - goal.cardsLeft(loss) - (discarded ? 1 : 0);
    }

    public int penalty() {
        return cap > 0 ? Math.min(cap, uncappedPenalty()) : uncappedPenalty();
    }

    /** The last problem's loss, in the {@link Measure} of its goal if it was scored uncapped. */
    public int loss() {
        return loss;
    }

    public int uncappedPenalty() {
        return goal.penalty(loss);
    }

    public boolean optimal() {
        return optimal;
    }

    /** Begins on a problem, and returns the tables that have answered it, if any have. */
    private @Nullable SuitTables lookUp(Problem problem, int drawn) {
        boolean draws = drawn != Cell.NONE;
        cards = problem.handSize() + (draws ? 1 : 0);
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
        return poolSolver.general.solve(limit, floor);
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
