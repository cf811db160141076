package dev.bestmove.rummy;

import dev.bestmove.core.internal.StopCheck;
import java.util.ArrayList;
import java.util.List;

/**
 * Among the best plays, finds one that breaks up no table meld needlessly.
 *
 * <p>It takes melds out of the stock, leaving only their open ends, and asks whether the best loss can still be
 * reached. Keeping more never makes that easier, so a meld that fails once would fail at the end too. Most melds can
 * stay, so it tries them in bulk, and halves a batch that fails.
 */
final class Keeper {
    /** The kept melds that go with the arranger's layout. */
    List<Draft> cores;

    private final Position position;
    private final Arranger arranger;
    private final Stock stock;
    private final StopCheck stop;
    private final int loss;
    private final List<Draft> kept = new ArrayList<>();
    private final List<Draft> applied = new ArrayList<>();

    /** The arranger holds the whole position, and a layout that has this loss under these terms. */
    Keeper(Position position, Arranger arranger, StopCheck stop, int loss, JokerTerms terms) {
        this.position = position;
        this.arranger = arranger;
        this.stop = stop;
        this.loss = loss;
        stock = arranger.stock;
        List<Draft> bound = terms.together(position);
        terms.impose(position, stock, bound);
        applied.addAll(bound);
        cores = bound;
        List<Draft> plain = new ArrayList<>();
        List<Draft> wild = new ArrayList<>();
        for (int i = 0; i < position.table.size(); i++) {
            Draft draft = terms.draft(position, i);
            if (bound.isEmpty() || bound.stream().noneMatch(core -> core.origin == draft.origin)) {
                (draft.wilds == 0 ? plain : wild).add(draft);
            }
        }
        keep(plain);
        // These come last and one by one, since each can be kept in several ways.
        wild.forEach(draft -> keep(List.of(draft)));
        bound.forEach(core -> stock.open(core, -1));
    }

    private void keep(List<Draft> batch) {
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

    private boolean works(int index) {
        if (index == kept.size()) {
            boolean reached = arranger.solve(position, List.of(), loss + 1) <= loss;
            cores = reached ? List.copyOf(applied) : cores;
            return reached;
        }
        for (Draft core : Cores.of(kept.get(index), stock, stop)) {
            applied.add(core);
            stock.open(core, 1);
            boolean works = take(core, core.places, index);
            stock.open(core, -1);
            applied.remove(applied.size() - 1);
            if (works || stop.spend(1)) {
                return works;
            }
        }
        return false;
    }

    /** Takes a core's cards out of the stock for as long as it takes to try the melds after it. */
    private boolean take(Draft core, int places, int index) {
        if (places == 0) {
            return works(index + 1);
        }
        int card = core.card(Integer.numberOfTrailingZeros(places), stock.rules);
        byte must = stock.must[card];
        stock.take(card);
        boolean works = stock.have[card] >= 0 && take(core, places & places - 1, index);
        stock.have[card]++;
        stock.must[card] = must;
        return works;
    }
}
