package dev.bestmove.rummy.search.model;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import java.util.Arrays;

/**
 * The cards to be melded and what is demanded of them, as counts. Solvers change it as they try things, and undo that.
 *
 * <p>Cards are counted by {@link Cell}, with all wild cards at {@link Cell#JOKER}. Between two tries,
 * {@code must <= have}.
 */
public final class CardPool {

    /** The loss of what cannot be done. A few of these still fit in an int. */
    public static final int IMPOSSIBLE = 1 << 28;

    private static final long POOL_FEATURES = Feature.setOf(Feature.DISCARD, Feature.OPENING);

    public CompiledRules rules;
    Measure goal;

    /** The cards that may be laid. */
    public final byte[] have = new byte[Cell.COUNT];
    /** Those of them that must be. */
    public final byte[] must = new byte[Cell.COUNT];
    /** Where a wild card may not stand, if stand-ins must be missing cards. */
    public final boolean[] barred = new boolean[Cell.COUNT];
    /** Table runs that stay together and begin here: a run of any length may end just before, by joining one. */
    public final byte[] heads = new byte[Cell.COUNT];
    /** Those that end here, and may be extended. */
    public final byte[] tails = new byte[Cell.COUNT];
    /** The table sets that stay together and lack this card. */
    public final byte[] slots = new byte[Cell.COUNT];
    /** By column, how many wild cards the table sets that stay together may take beyond a card of each suit. */
    public final int[] extraSlots = new int[Cell.MAX_COLUMNS];
    /** By column, the loss for a card left over. */
    public final int[] weight = new int[Cell.MAX_COLUMNS];
    /** By column, a card's worth in an opening. */
    public final int[] worth = new int[Cell.MAX_COLUMNS];

    public int jokerWeight;
    public int keptRuns;
    public boolean discard;
    public boolean needsRun;
    /** What the melds must be worth. */
    public int opening;
    /** What the loss is known not to be below, so that a search may stop there. */
    public int floor;

    private long problemFeatures;

    public CardPool(Problem problem) {
        rules = problem.rules();
        goal = problem.goal();
        computeWeights();
    }

    /** Takes a problem's rules and a goal, and drops all demands. The caller then fills the pool. */
    @SuppressWarnings("ReferenceEquality") // Weighing again costs less than comparing two sets of rules.
    public void reset(Problem problem, Measure goal) {
        if (problem.rules() != rules || goal != this.goal) {
            rules = problem.rules();
            this.goal = goal;
            computeWeights();
        }
        problemFeatures = problem.features();
        discard = false;
        needsRun = false;
        opening = 0;
        floor = 0;
    }

    private void computeWeights() {
        for (int column = 0; column < rules.columns(); column++) {
            worth[column] = rules.cost(column % rules.ranks() + 1);
            weight[column] = goal.weight(worth[column]);
        }
        jokerWeight = goal.weight(rules.wildCost());
    }

    /** The problem's features, with a discard and an opening only if the pool now demands them. */
    public long features() {
        return problemFeatures & ~POOL_FEATURES | Feature.DISCARD.when(discard) | Feature.OPENING.when(opening > 0);
    }

    /** Takes a hand, and a table that is to be rearranged with it. */
    public void fill(Problem problem) {
        problem.countHand(have);
        barHeldCards();
        problem.countRearranged(must);
        if (Feature.TABLE.isIn(problem.features())) {
            for (int cell = 0; cell < Cell.first(rules.ranks()); cell++) {
                have[cell] += must[cell];
            }
            have[Cell.JOKER] += must[Cell.JOKER];
        }
    }

    /** Takes some cards of a hand alone. */
    public void fill(byte[] hand) {
        System.arraycopy(hand, 0, have, 0, Cell.COUNT);
        barHeldCards();
        Arrays.fill(must, (byte) 0);
    }

    private void barHeldCards() {
        if (rules.has(Feature.MISSING_STAND_INS)) {
            for (int cell = 0; cell < Cell.COUNT; cell++) {
                barred[cell] = cell >= Cell.first(rules.ranks()) || have[cell] > 0;
            }
        }
    }

    /** Adds the open ends of a meld that stays together or, with {@code sign} -1, takes them away again. */
    public void open(PartialMeld keptMeld, int sign) {
        if (keptMeld.isRun()) {
            heads[keptMeld.cell(keptMeld.first())] += (byte) sign;
            tails[keptMeld.cell(keptMeld.last())] += (byte) sign;
            keptRuns += sign;
            assert keptRuns >= 0 : "a run was closed that was not open";
            return;
        }
        for (int suit = 0; suit < rules.suits(); suit++) {
            slots[keptMeld.cell(suit)] += (byte) (sign * (~keptMeld.places >> suit & 1));
        }
        extraSlots[keptMeld.line] += sign * (rules.extraWilds() - keptMeld.extraWilds());
    }

    /** Takes out a card for a meld that stays together: one that had to be laid, if there is one. */
    public void take(int cell) {
        have[cell]--;
        must[cell] = (byte) Math.max(0, must[cell] - 1);
    }

    public int jokers() {
        return have[Cell.JOKER];
    }

    int weightOf(int cell) {
        return cell == Cell.JOKER ? jokerWeight : weight[Cell.column(cell)];
    }

    /** The loss if no card is laid but those that must be, with the costliest discarded if one is due. */
    public int lossLayingNothing() {
        int jokers = have[Cell.JOKER] - must[Cell.JOKER];
        int loss = jokers * jokerWeight;
        for (int column = 0; column < rules.ranks(); column++) {
            for (int cell = Cell.first(column); cell < Cell.first(column) + rules.suits(); cell++) {
                loss += (have[cell] - must[cell]) * weight[column];
            }
        }
        int costliest = discard ? costliest() : 0;
        return !discard ? loss : costliest < 0 ? IMPOSSIBLE : loss - weightOf(costliest);
    }

    /** The cell of the costliest card that need not be laid, or none. Among equals, the last that is not wild. */
    public int costliest() {
        int best = have[Cell.JOKER] > must[Cell.JOKER] ? Cell.JOKER : Cell.NONE;
        for (int cell = 0; cell < Cell.first(rules.ranks()); cell++) {
            best = have[cell] > must[cell] && (best < 0 || weight[Cell.column(cell)] >= weightOf(best)) ? cell : best;
        }
        return best;
    }
}
