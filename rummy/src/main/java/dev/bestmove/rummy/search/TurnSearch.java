package dev.bestmove.rummy.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.MeldBuilder;
import dev.bestmove.rummy.search.model.PartialMeld;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The top level of the general solver, which handles any rules. It takes a {@link Problem}, and finds the least loss
 * and then the {@link Solution}. Not thread-safe.
 *
 * <p>It tries each kind of turn and keeps the best: laying nothing, melding the whole hand with no discard, holding the
 * wild cards back, an ordinary play under each {@link TableJokerPlan}, and a win with pairs. Each kind of melding
 * becomes a {@link CardPool} that the {@link Arranger} solves.
 */
final class TurnSearch {
    private final StopCheck stop;
    private final Solver solver;
    private final Arranger arranger;
    private @Nullable OpeningSearch opening;
    private Measure goal = Measure.CARDS;
    private int floor;

    // The best play so far. Its melds are in the arranger.
    private Solution.Kind kind = Solution.Kind.NOTHING;
    private TableJokerPlan terms = TableJokerPlan.FREE;
    private int loss;
    private boolean discarded;
    private boolean wildsKept;

    TurnSearch(Problem first, Solver solver) {
        stop = solver.stop();
        this.solver = solver;
        arranger = new Arranger(first, solver);
    }

    /**
     * Returns the least loss. {@code known} is that loss if a faster solver has already found it, which makes the melds
     * quicker to find. Otherwise it is negative.
     */
    int leastLoss(Problem problem, Measure goal, int known) {
        floor = Math.max(0, known);
        this.goal = goal;
        int wilds = problem.inHand(Cell.JOKER);
        boolean keep = problem.options().keepWilds() && wilds > 0;
        kind = Solution.Kind.NOTHING;
        discarded = problem.discards();
        wildsKept = keep && wilds < problem.cardsInHand();
        loss = load(problem, discarded, wildsKept) + arranger.layNothing();
        if (problem.discards() && problem.rules().has(Feature.MELD_ALL) && attempt(problem, false, false, 1)) {
            return loss;
        }
        if (keep) {
            attempt(problem, problem.discards(), true, loss);
        }
        if (loss != known) {
            attempt(problem, problem.discards(), false, Math.min(keep ? 1 : known < 0 ? loss : known + 1, loss));
        }
        if (loss > 0 && problem.rules().has(Feature.PAIRS) && Pairing.shortfall(problem) <= 0) {
            kind = Solution.Kind.PAIRS;
            loss = 0;
        }
        assert arranger.pool.keptRuns == 0 : "a meld's ends were left open";
        return loss;
    }

    /** Whether the best play has a discard. */
    boolean discards() {
        return discarded;
    }

    /** Returns the melds of the best play. The problem must be the one last passed to {@link #leastLoss}. */
    Solution solution(Problem problem) {
        return switch (kind) {
            case NOTHING -> {
                load(problem, problem.discards(), wildsKept);
                yield found(List.of(), TableJokerPlan.FREE, problem.discards() ? arranger.pool.costliest() : Cell.NONE);
            }
            case PAIRS -> Solution.ALL_PAIRS;
            case OPENING -> found(opening(problem).opener.melds(problem), TableJokerPlan.FREE, Cell.NONE);
            case MELDS ->
                problem.rearranges() && !problem.table().isEmpty()
                        ? rearranged(problem)
                        : found(arranger.melds(problem), TableJokerPlan.FREE, arranger.layout.discard);
        };
    }

    private Solution rearranged(Problem problem) {
        int held = load(problem, discarded, wildsKept);
        arranger.pool.floor = loss - held;
        List<PartialMeld> intact = IntactMelds.find(problem, arranger, stop, loss - held, terms);
        return found(MeldBuilder.build(problem.rules(), arranger.layout, intact), terms, arranger.layout.discard);
    }

    private Solution found(List<PartialMeld> melds, TableJokerPlan under, int discard) {
        return new Solution(kind, melds, under, discard, discarded, !stop.stopped());
    }

    /** Looks for a play with a loss below the limit, and keeps it if there is one. */
    private boolean attempt(Problem problem, boolean discard, boolean keepWilds, int limit) {
        if (!TableJokerPlan.bind(problem)) {
            return attempt(problem, discard, keepWilds, limit, TableJokerPlan.FREE);
        }
        int[] below = {limit};
        TableJokerPlan.forEach(problem, next -> {
            below[0] = attempt(problem, discard, keepWilds, below[0], next) ? loss : below[0];
            return below[0] > 0 && !stop.spend(TableJokerPlan.NODES);
        });
        return below[0] < limit;
    }

    private boolean attempt(Problem problem, boolean discard, boolean keepWilds, int limit, TableJokerPlan under) {
        int held = load(problem, discard, keepWilds);
        List<PartialMeld> together = under.together(problem);
        if (!under.impose(problem, arranger.pool, together)) {
            return false;
        }
        boolean opens = !problem.options().opened() && problem.rules().has(Feature.OPENING_USES_TABLE);
        int least = held
                + (opens
                        ? opening(problem).solve(problem, keepWilds ? problem.inHand(Cell.JOKER) : 0, limit - held)
                        : arranger.solve(problem, problem.layOffs(), limit - held));
        for (int i = 0; i < together.size(); i++) {
            arranger.pool.open(together.get(i), -1);
        }
        if (least < limit) {
            kind = opens ? Solution.Kind.OPENING : Solution.Kind.MELDS;
            loss = least;
            discarded = discard;
            wildsKept = keepWilds;
            terms = under;
        }
        return least < limit;
    }

    /** Fills the pool, and returns the loss of the wild cards that are held back from it. */
    private int load(Problem problem, boolean discard, boolean keepWilds) {
        CardPool pool = arranger.pool;
        pool.reset(problem, goal);
        pool.fill(problem);
        pool.discard = discard;
        pool.opening = problem.options().opened() || problem.rules().has(Feature.OPENING_USES_TABLE)
                ? 0
                : problem.rules().opening();
        int held = keepWilds ? problem.inHand(Cell.JOKER) : 0;
        pool.have[Cell.JOKER] -= (byte) held;
        pool.floor = Math.max(0, floor - held * pool.jokerWeight);
        return held * pool.jokerWeight;
    }

    OpeningSearch opening(Problem problem) {
        if (opening == null) {
            opening = new OpeningSearch(problem, arranger, solver);
        }
        return opening;
    }
}
