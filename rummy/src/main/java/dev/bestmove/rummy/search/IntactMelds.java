package dev.bestmove.rummy.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.PartialMeld;
import dev.bestmove.rummy.search.model.SmallestMelds;
import java.util.ArrayList;
import java.util.List;

/**
 * Among the plays with the least loss, finds one that breaks up no table meld needlessly. The general solver runs it
 * after the least loss is known, when the table may be rearranged.
 *
 * <p>The search is greedy. It takes some table melds out of the pool, leaving only their open ends, and checks whether
 * the least loss can still be reached. Keeping more melds never makes that easier, so a meld that fails once is not
 * tried again. Most melds can be kept, so it tries them in batches, and splits a batch that fails in half.
 */
final class IntactMelds {
    /** The kept melds that go with the arranger's layout. */
    private List<PartialMeld> keptMelds;

    private final Problem problem;
    private final Arranger arranger;
    private final CardPool pool;
    private final StopCheck stop;
    private final int loss;
    private final List<PartialMeld> kept = new ArrayList<>();
    private final List<PartialMeld> applied = new ArrayList<>();

    private IntactMelds(Problem problem, Arranger arranger, StopCheck stop, int loss, TableJokerPlan terms) {
        this.problem = problem;
        this.arranger = arranger;
        this.stop = stop;
        this.loss = loss;
        pool = arranger.pool;
        List<PartialMeld> bound = terms.together(problem);
        terms.impose(problem, pool, bound);
        applied.addAll(bound);
        keptMelds = bound;
    }

    /**
     * Returns the table melds that stay together, and leaves the layout of the other cards in the arranger. On entry,
     * the arranger must hold the whole problem, and a layout that has this loss under the joker plan {@code terms}.
     */
    static List<PartialMeld> find(Problem problem, Arranger arranger, StopCheck stop, int loss, TableJokerPlan terms) {
        return new IntactMelds(problem, arranger, stop, loss, terms).keepMost(terms);
    }

    private List<PartialMeld> keepMost(TableJokerPlan terms) {
        List<PartialMeld> bound = keptMelds;
        List<PartialMeld> plain = new ArrayList<>();
        List<PartialMeld> wild = new ArrayList<>();
        for (int i = 0; i < problem.table().size(); i++) {
            PartialMeld partial = terms.partial(problem, i);
            if (bound.isEmpty() || bound.stream().noneMatch(keptMeld -> keptMeld.origin == partial.origin)) {
                (partial.wilds == 0 ? plain : wild).add(partial);
            }
        }
        keep(plain);
        // Melds with wild cards come last and one at a time, because each can be kept in several ways.
        wild.forEach(partial -> keep(List.of(partial)));
        bound.forEach(keptMeld -> pool.open(keptMeld, -1));
        return keptMelds;
    }

    private void keep(List<PartialMeld> batch) {
        if (batch.isEmpty() || stop.stopped()) {
            return;
        }
        kept.addAll(batch);
        if (!works(0)) {
            kept.subList(kept.size() - batch.size(), kept.size()).clear();
            if (batch.size() > 1) {
                keep(batch.subList(0, batch.size() / 2));
                keep(batch.subList(batch.size() / 2, batch.size()));
            }
        }
    }

    /** Whether the least loss can be reached while keeping the melds from {@code index} on, in any of their forms. */
    private boolean works(int index) {
        if (index == kept.size()) {
            boolean reached = arranger.solve(problem, List.of(), loss + 1) <= loss;
            keptMelds = reached ? List.copyOf(applied) : keptMelds;
            return reached;
        }
        for (PartialMeld keptMeld : SmallestMelds.of(kept.get(index), pool.rules, card -> pool.have[card], stop)) {
            applied.add(keptMeld);
            pool.open(keptMeld, 1);
            boolean works = take(keptMeld, keptMeld.places, index);
            pool.open(keptMeld, -1);
            applied.remove(applied.size() - 1);
            if (works || stop.spend(1)) {
                return works;
            }
        }
        return false;
    }

    /** Takes a kept meld's cards out of the pool, tries the melds after it, and puts the cards back. */
    private boolean take(PartialMeld keptMeld, int places, int index) {
        if (places == 0) {
            return works(index + 1);
        }
        int card = keptMeld.card(Integer.numberOfTrailingZeros(places), pool.rules);
        byte must = pool.must[card];
        pool.take(card);
        boolean works = pool.have[card] >= 0 && take(keptMeld, places & places - 1, index);
        pool.have[card]++;
        pool.must[card] = must;
        return works;
    }
}
