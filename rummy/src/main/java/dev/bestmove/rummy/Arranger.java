package dev.bestmove.rummy;

import dev.bestmove.core.internal.StopCheck;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the best arrangement of a stock. It tries each way to lay the required pure runs and to lay off on the table,
 * and sweeps what is left. For one thread.
 */
final class Arranger {
    /** What judging one choice of pure runs costs, in nodes. */
    private static final int PURE_RUN_NODES = 2;

    final Stock stock = new Stock();
    final Sweeps sweeps;
    /** The best arrangement so far is this layout together with {@link #fixed}. */
    final Layout layout = new Layout();
    /** Cards placed before the sweep, each as {@link #entry}. */
    final int[] fixed = new int[4 * Stock.CELLS];

    int fixedCount;

    private final StopCheck stop;
    private final int[] stack = new int[fixed.length];
    /** By cell, the wild cards with that face, which may play as themselves in a pure run. */
    private final byte[] faces = new byte[Stock.CELLS];

    private List<Meld> table = List.of();
    private WildCards wilds = new WildCards(Rules.RUMMIKUB, -1, 0);
    private int depth;
    private int best;

    Arranger(StopCheck stop) {
        this.stop = stop;
        sweeps = new Sweeps(stock, stop);
    }

    /** {@code meld} is a table meld's index, or counts down from -1 for the pure runs. */
    private static int entry(int meld, int cell, boolean wild) {
        return meld << 9 | (wild ? 256 : 0) | cell;
    }

    static int meld(int entry) {
        return entry >> 9;
    }

    static int cell(int entry) {
        return entry & 255;
    }

    static boolean isWild(int entry) {
        return (entry & 256) != 0;
    }

    /** The least loss, or {@code limit} if none is below that. Cards may be laid off on the melds of {@code table}. */
    int solve(Position position, List<Meld> table, int limit) {
        this.table = table;
        wilds = position.wilds;
        best = limit;
        if (position.rules.pureRuns() > 0) {
            Arrays.fill(faces, (byte) 0);
            for (int i = 0; i < position.hand.size(); i++) {
                Card card = position.hand.get(i);
                faces[card.cell] += (byte) (position.isWild(card) ? 1 : 0);
            }
        }
        stock.needsRun = position.rules.furtherRun();
        pureRuns(0, 0);
        return best;
    }

    /** Takes laying nothing as the best so far, and returns its loss. */
    int idle() {
        layout.clear();
        layout.discard = stock.discard ? stock.costliest() : -1;
        keepFixed();
        return stock.idleLoss();
    }

    private void keepFixed() {
        System.arraycopy(stack, 0, fixed, 0, depth);
        fixedCount = depth;
    }

    /** A pure run of twice the shortest length or more is two runs, so longer ones need not be tried. */
    private void pureRuns(int laid, int fromCell) {
        Rules rules = stock.rules;
        if (laid < rules.pureRuns()) {
            for (int cell = fromCell; cell >> 3 <= rules.columns() - rules.shortestRun() && !stop.stopped(); cell++) {
                extendPure(laid, cell, cell);
            }
            return;
        }
        if (laid > 0 && stop.spend(PURE_RUN_NODES)) {
            return;
        }
        if (laid > 0 && stock.opening <= 0 && stock.idleLoss() < best) {
            best = idle();
        }
        layOff(0);
    }

    private void extendPure(int laid, int start, int cell) {
        int card = stock.rules.wrap(cell);
        int length = (cell - start >> 3) + 1;
        boolean wild = stock.have[card] == 0;
        if (cell >> 3 >= stock.rules.columns()
                || length == 2 * stock.rules.shortestRun()
                || wild && (faces[card] == 0 || stock.jokers() == 0)) {
            return;
        }
        faces[card] -= (byte) (wild ? 1 : 0);
        push(-1 - laid, cell, wild);
        if (length >= stock.rules.shortestRun()) {
            pureRuns(laid + 1, start);
        }
        extendPure(laid, start, cell + 8);
        pop();
        faces[card] += (byte) (wild ? 1 : 0);
    }

    private void layOff(int index) {
        if (best == 0 || stop.spend(1)) {
            return;
        }
        if (index == table.size()) {
            int loss = sweeps.solve(best);
            if (loss < best) {
                best = loss;
                layout.set(sweeps.layout);
                keepFixed();
            }
            return;
        }
        List<Meld.Place> places = table.get(index).places();
        int first = places.get(0).as().cell;
        if (table.get(index).kind() == Meld.Kind.RUN) {
            layOffRun(index, first - 8, first + 8 * places.size(), true);
        } else {
            int lacking = (1 << stock.rules.suits()) - 1;
            for (int i = 0; i < places.size(); i++) {
                lacking &= wilds.isWild(places.get(i).card())
                        ? -1
                        : ~(1 << places.get(i).as().suit());
            }
            layOffSet(index, first & ~7, lacking, stock.rules.suits() + stock.rules.extraWilds() - places.size());
        }
    }

    /** Extends a run downwards by any number of cards, and then upwards. */
    private void layOffRun(int index, int below, int above, boolean downwards) {
        int cell = downwards ? below : above;
        for (int wild = 0; wild < 2 && cell >= 0 && cell >> 3 < stock.rules.columns(); wild++) {
            if (push(index, cell, wild == 1)) {
                layOffRun(index, below - 8, downwards ? above : above + 8, downwards);
                pop();
            }
        }
        if (downwards) {
            layOffRun(index, below, above, false);
        } else {
            layOff(index + 1);
        }
    }

    /** Adds any of the suits that no real card of a set has, and then wild cards, while it has room. */
    private void layOffSet(int index, int rankCell, int lacking, int room) {
        int rest = lacking & lacking - 1;
        int cell = lacking == 0 ? rankCell : rankCell | Integer.numberOfTrailingZeros(lacking);
        if (room > 0 && push(index, cell, lacking == 0)) {
            layOffSet(index, rankCell, rest, room - 1);
            pop();
        }
        if (lacking == 0) {
            layOff(index + 1);
        } else {
            layOffSet(index, rankCell, rest, room);
        }
    }

    /** Takes a card out of the stock for a place; false if there is none, or the time is up. */
    private boolean push(int meld, int cell, boolean wild) {
        int card = wild ? Card.JOKER : stock.rules.wrap(cell);
        if (stock.have[card] == 0 || meld >= 0 && stop.stopped()) {
            return false;
        }
        stock.have[card]--;
        stock.opening -= stock.worth[cell >> 3];
        stack[depth++] = entry(meld, cell, wild);
        return true;
    }

    private void pop() {
        int entry = stack[--depth];
        stock.have[isWild(entry) ? Card.JOKER : stock.rules.wrap(cell(entry))]++;
        stock.opening += stock.worth[cell(entry) >> 3];
    }
}
