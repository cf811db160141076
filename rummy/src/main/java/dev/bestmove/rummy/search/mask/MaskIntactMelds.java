package dev.bestmove.rummy.search.mask;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.model.PartialMeld;
import dev.bestmove.rummy.search.model.SmallestMelds;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes the tries of {@link IntactMelds}, in the same order, for a {@link MaskSweep}. Every try that works leaves its
 * play in the sweep, so at the end that has the play for the melds that stay together.
 */
final class MaskIntactMelds {
    /** The tiles that the sweep's play is for. */
    final MaskPool melded = new MaskPool();

    private final Problem problem;
    private final MaskSweep sweep;
    private final StopCheck stop;
    private final int loss;
    /** The tiles outside the melds with no wild card that are kept so far. */
    private final MaskPool rest = new MaskPool();

    private final MaskPool trial = new MaskPool();
    private final List<PartialMeld> plain = new ArrayList<>();
    private final List<PartialMeld> keptMelds = new ArrayList<>();

    /** The sweep has a play with this loss for the pool, which holds the whole problem. */
    MaskIntactMelds(Problem problem, MaskPool pool, MaskSweep sweep, int loss, StopCheck stop) {
        this.problem = problem;
        this.sweep = sweep;
        this.loss = loss;
        this.stop = stop;
        melded.set(pool);
        rest.set(pool);
        rest.floor = loss;
    }

    /** The cores of the melds that stay together. */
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

    /** Returns whether all of them could stay. Without {@code mayAll}, it is known that they cannot. */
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

    /** Chooses a core for each of some melds from one on. They are listed only if a meld cannot stay as it lies. */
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
