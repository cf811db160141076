package dev.bestmove.rummy.search.mask;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.model.PartialMeld;
import dev.bestmove.rummy.search.model.SmallestMelds;
import java.util.ArrayList;
import java.util.List;

/**
 * Among the plays with the least loss, finds one that breaks up no table meld needlessly. It is the bit-mask version of
 * the general solver's {@code IntactMelds}, and tries the same batches of melds in the same order, so both keep the
 * same melds.
 *
 * <p>Each successful try leaves its play in the {@link MaskSweep}. At the end, the sweep therefore holds the play that
 * goes with the kept melds.
 */
final class MaskIntactMelds {
    /** The pool that the sweep's current play melds. */
    final MaskPool melded = new MaskPool();

    private final Problem problem;
    private final MaskSweep sweep;
    private final StopCheck stop;
    private final int loss;
    /** The pool without the melds kept so far. Only melds with no wild card are removed from it. */
    private final MaskPool rest = new MaskPool();

    private final MaskPool trial = new MaskPool();
    private final List<PartialMeld> plain = new ArrayList<>();
    private final List<PartialMeld> keptMelds = new ArrayList<>();

    /** The pool must hold the whole problem, and the sweep must hold a play for it with this loss. */
    MaskIntactMelds(Problem problem, MaskPool pool, MaskSweep sweep, int loss, StopCheck stop) {
        this.problem = problem;
        this.sweep = sweep;
        this.loss = loss;
        this.stop = stop;
        melded.set(pool);
        rest.set(pool);
        rest.floor = loss;
    }

    /** Returns the table melds that stay together. */
    List<PartialMeld> keepMost() {
        List<PartialMeld> wild = new ArrayList<>(0);
        for (int i = 0; i < problem.table().size(); i++) {
            PartialMeld partial = PartialMeld.of(problem.table().get(i), i, problem.wilds());
            (partial.wilds == 0 ? plain : wild).add(partial);
        }
        keepPlain(0, plain.size(), true);
        List<PartialMeld> kept = new ArrayList<>(wild.size());
        List<PartialMeld> keptWithWilds = List.of();
        for (PartialMeld meld : wild) {
            kept.add(meld);
            PartialMeld[] chosen = new PartialMeld[kept.size()];
            if (keepWild(kept, chosen, 0, rest)) {
                keptWithWilds = List.of(chosen);
            } else {
                kept.remove(meld);
            }
        }
        keptMelds.addAll(keptWithWilds);
        return keptMelds;
    }

    /**
     * Keeps as many as possible of a range of the melds with no wild card, and returns whether all were kept.
     * {@code mayAll} is false if keeping all is already known to fail.
     */
    private boolean keepPlain(int from, int to, boolean mayAll) {
        if (from == to || stop.stopped()) {
            return true;
        }
        if (mayAll && canKeep(from, to)) {
            rest.set(trial);
            for (int i = from; i < to; i++) {
                keptMelds.add(plain.get(i));
            }
            return true;
        }
        if (to - from > 1) {
            int middle = (from + to) / 2;
            keepPlain(middle, to, !keepPlain(from, middle, true));
        }
        return false;
    }

    private boolean canKeep(int from, int to) {
        trial.set(rest);
        for (int i = from; i < to; i++) {
            trial.keep(plain.get(i));
        }
        return works(trial);
    }

    /**
     * Chooses a form for each meld from {@code index} on, and returns whether that worked. A meld's other forms are
     * listed only if it cannot stay unchanged.
     */
    private boolean keepWild(List<PartialMeld> melds, PartialMeld[] chosen, int index, MaskPool pool) {
        if (index == chosen.length) {
            return works(pool);
        }
        List<PartialMeld> options = List.of(melds.get(index));
        MaskPool without = new MaskPool();
        for (int i = 0; i < options.size() && !stop.spend(1); i++) {
            chosen[index] = options.get(i);
            without.set(pool);
            if (without.keep(options.get(i)) && keepWild(melds, chosen, index + 1, without)) {
                return true;
            }
            if (i == 0) {
                options = SmallestMelds.of(melds.get(index), problem.rules(), pool::have, stop);
            }
        }
        return false;
    }

    private boolean works(MaskPool pool) {
        sweep.clearCache();
        boolean works = sweep.solve(pool, loss) <= loss;
        if (works) {
            melded.set(pool);
        }
        return works;
    }
}
