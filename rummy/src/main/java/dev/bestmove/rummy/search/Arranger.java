package dev.bestmove.rummy.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.Layout;
import dev.bestmove.rummy.search.model.MeldBuilder;
import dev.bestmove.rummy.search.model.PartialMeld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The middle level of the general solver: a backtracking search that finds the least loss of a {@link CardPool}, and
 * its melds. Not thread-safe.
 *
 * <p>A sweep cannot require pure runs or lay cards off on the table. So this class tries every way to do those two
 * things, takes the cards used out of the pool as {@link FixedCard}s, and has the {@link PoolSolver} meld the rest.
 *
 * <p>On a large table there are far too many ways to lay off. So once a search has tried a few dozen, it prunes with a
 * lower bound: the loss that a sweep finds if it may use the {@link OpenEnds} of the melds that are still to come.
 */
final class Arranger {
    /** The work of evaluating one choice of pure runs, in nodes. */
    private static final int NODES_PER_PURE_RUN_CHOICE = 2;

    /** This many ways to lay off are tried without bounds, which would only slow down a small search. */
    private static final int UNBOUNDED_TRIES = 32;

    final CardPool pool;
    /** The best arrangement so far is this layout together with {@link #fixed}. */
    final Layout layout = new Layout();
    /** The {@link FixedCard}s of the best arrangement. */
    private final int[] fixed = new int[4 * Cell.COUNT];

    private int fixedCount;
    private final PoolSolver poolSolver;
    private final StopCheck stop;
    private final long unboundedTries;
    private final int[] stack = new int[fixed.length];
    /** For each cell, the number of wild cards with that face. They may play as themselves in a pure run. */
    private final byte[] faces = new byte[Cell.COUNT];

    private List<Group> table = List.of();
    private Problem problem;

    /** The open ends of the table, while the search uses bounds. */
    private @Nullable OpenEnds ends;

    private long tries;
    private int depth;
    private int best;

    /** Creates an arranger for any problem. {@code first} only initialises its fields. */
    Arranger(Problem first, Solver solver) {
        stop = solver.stop();
        unboundedTries = solver.patience(UNBOUNDED_TRIES);
        problem = first;
        pool = new CardPool(first);
        poolSolver = new PoolSolver(pool, solver);
    }

    /**
     * Returns the least loss, or {@code limit} if no loss is below it. Cards may be laid off on the melds of
     * {@code table}.
     */
    int solve(Problem problem, List<Group> table, int limit) {
        this.table = table;
        this.problem = problem;
        best = limit;
        tries = 0;
        if (problem.rules().pureRuns() > 0) {
            Arrays.fill(faces, (byte) 0);
            for (int i = 0; i < problem.cardsInHand(); i++) {
                faces[problem.card(i)] += (byte) (problem.wilds().isWild(problem.card(i)) ? 1 : 0);
            }
        }
        pool.needsRun = problem.rules().has(Feature.FURTHER_RUN);
        pureRuns(0, 0);
        assert depth == 0 : "a fixed card did not go back to the pool";
        return best;
    }

    /**
     * Returns the best arrangement as melds: first the table's melds with any cards laid off on them, then the new
     * melds.
     */
    List<PartialMeld> melds(Problem solved) {
        List<PartialMeld> melds = new ArrayList<>();
        for (Group meld : solved.table()) {
            melds.add(PartialMeld.of(meld, melds.size(), solved.wilds()));
        }
        for (int i = 0; i < fixedCount; i++) {
            int cell = FixedCard.cell(fixed[i]);
            if (FixedCard.meld(fixed[i]) == melds.size()) {
                melds.add(new PartialMeld(Meld.Kind.RUN, Cell.suit(cell), -1));
            }
            melds.get(FixedCard.meld(fixed[i])).join(cell, FixedCard.isWild(fixed[i]), solved.rules());
        }
        melds.addAll(MeldBuilder.build(solved.rules(), layout, List.of()));
        return melds;
    }

    /** Records laying no more cards as the best arrangement so far, and returns its loss. */
    int layNothing() {
        layout.clear();
        layout.discard = pool.discard ? pool.costliest() : Cell.NONE;
        keepFixed();
        return pool.lossLayingNothing();
    }

    private void keepFixed() {
        System.arraycopy(stack, 0, fixed, 0, depth);
        fixedCount = depth;
    }

    /**
     * Tries each way to lay the pure runs that are still required. A run of twice the minimum length or more splits
     * into two runs, so such runs are not tried.
     */
    private void pureRuns(int laid, int fromCell) {
        CompiledRules rules = pool.rules;
        if (laid < rules.pureRuns()) {
            for (int cell = fromCell;
                    Cell.column(cell) <= rules.columns() - rules.shortestRun() && best > pool.floor && !stop.stopped();
                    cell++) {
                extendPure(laid, cell, cell);
            }
            return;
        }
        if (laid > 0 && stop.spend(NODES_PER_PURE_RUN_CHOICE)) {
            return;
        }
        if (laid > 0 && pool.opening <= 0 && pool.lossLayingNothing() < best) {
            best = layNothing();
        }
        layOff(0);
        if (tries > unboundedTries && best > pool.floor) {
            layOffWithBounds();
        }
    }

    /** The bound for the whole table can nearly always be reached, so this first looks only for a play that does. */
    private void layOffWithBounds() {
        OpenEnds open = new OpenEnds(problem, pool);
        ends = open;
        int floor = pool.floor;
        int limit = best;
        int bound = poolSolver.solve(limit);
        if (bound < limit) {
            pool.floor = bound;
            best = bound + 1;
            layOff(0);
            if (best > bound) {
                best = limit;
                layOff(0);
            }
        }
        pool.floor = floor;
        open.closeAll();
        ends = null;
    }

    /**
     * Tries each card that can fill the next cell of a pure run. A false joker and a wild card can have the same face,
     * and either may be the better one to lay.
     */
    private void extendPure(int laid, int start, int cell) {
        int card = pool.rules.wrap(cell);
        if (Cell.column(cell) >= pool.rules.columns()
                || Cell.column(cell) - Cell.column(start) + 1 == 2 * pool.rules.shortestRun()) {
            return;
        }
        if (pool.have[card] > 0) {
            extendPure(laid, start, cell, false);
        }
        if (faces[card] > 0 && pool.jokers() > 0) {
            extendPure(laid, start, cell, true);
        }
    }

    private void extendPure(int laid, int start, int cell, boolean wild) {
        int card = pool.rules.wrap(cell);
        int length = Cell.column(cell) - Cell.column(start) + 1;
        faces[card] -= (byte) (wild ? 1 : 0);
        push(problem.table().size() + laid, cell, wild);
        if (length >= pool.rules.shortestRun()) {
            pureRuns(laid + 1, start);
        }
        extendPure(laid, start, Cell.next(cell));
        pop();
        faces[card] += (byte) (wild ? 1 : 0);
    }

    private void layOff(int index) {
        OpenEnds open = ends;
        if (best <= pool.floor || open == null && tries > unboundedTries || stop.spend(1)) {
            return;
        }
        if (index == table.size()) {
            tries += Math.min(1, index);
            int loss = poolSolver.solve(best);
            if (loss < best) {
                best = loss;
                layout.set(poolSolver.layout);
                keepFixed();
            }
        } else if (open == null) {
            layOffOn(index);
        } else if (poolSolver.solve(best) < best) {
            open.change(index, -1);
            layOffOn(index);
            open.change(index, 1);
        }
    }

    private void layOffOn(int index) {
        List<PlacedCard> places = table.get(index).places();
        int first = table.get(index).first();
        if (table.get(index).isRun()) {
            layOffRun(index, Cell.along(first, -1), Cell.along(first, places.size()), true);
        } else {
            int lacking = (1 << pool.rules.suits()) - 1;
            for (int i = 0; i < places.size(); i++) {
                lacking &= problem.wilds().isWild(places.get(i).card())
                        ? -1
                        : ~(1 << Cell.suit(places.get(i).as()));
            }
            layOffSet(index, Cell.column(first), lacking, pool.rules.suits() + pool.rules.extraWilds() - places.size());
        }
    }

    /** Extends a run downwards by any number of cards, and then upwards. */
    private void layOffRun(int index, int below, int above, boolean downwards) {
        int cell = downwards ? below : above;
        for (int wild = 0; wild < 2 && cell >= 0 && Cell.column(cell) < pool.rules.columns(); wild++) {
            if (push(index, cell, wild == 1)) {
                layOffRun(index, Cell.along(below, -1), downwards ? above : Cell.next(above), downwards);
                pop();
            }
        }
        if (downwards) {
            layOffRun(index, below, above, false);
        } else {
            layOff(index + 1);
        }
    }

    /** Tries laying off on a set while it has room: first any suits that its real cards lack, then wild cards. */
    private void layOffSet(int index, int column, int lacking, int room) {
        int rest = lacking & lacking - 1;
        int cell = Cell.of(column, lacking == 0 ? 0 : Integer.numberOfTrailingZeros(lacking));
        if (room > 0 && push(index, cell, lacking == 0)) {
            layOffSet(index, column, rest, room - 1);
            pop();
        }
        if (lacking == 0) {
            layOff(index + 1);
        } else {
            layOffSet(index, column, rest, room);
        }
    }

    /**
     * Takes a card out of the pool and fixes it in a meld. Returns false if the pool has no such card, or the time is
     * up.
     */
    private boolean push(int meld, int cell, boolean wild) {
        int card = wild ? Cell.JOKER : pool.rules.wrap(cell);
        if (pool.have[card] == 0 || meld < table.size() && stop.stopped()) {
            return false;
        }
        pool.have[card]--;
        pool.opening -= pool.worth[Cell.column(cell)];
        stack[depth++] = FixedCard.of(meld, cell, wild);
        return true;
    }

    private void pop() {
        int card = stack[--depth];
        int cell = FixedCard.cell(card);
        pool.have[FixedCard.isWild(card) ? Cell.JOKER : pool.rules.wrap(cell)]++;
        pool.opening += pool.worth[Cell.column(cell)];
    }
}
