package dev.bestmove.rummy.search.model;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import java.util.Arrays;

/**
 * The input of a sweep: a count of each card to be melded, and the constraints on the melds. Mutable: a solver changes
 * the pool as it tries a choice, and undoes the change afterwards.
 *
 * <p>The counts are indexed by {@link Cell}, with all wild cards at {@link Cell#JOKER}. Between two tries,
 * {@code must[cell] <= have[cell]}.
 */
public final class CardPool {

    /** The loss of an illegal play. It is small enough that a sum of a few does not overflow an int. */
    public static final int IMPOSSIBLE = 1 << 28;

    private static final long POOL_FEATURES = Feature.setOf(Feature.DISCARD, Feature.OPENING);

    public CompiledRules rules;
    Measure goal;

    /** How many copies of each card may be laid. */
    public final byte[] have = new byte[Cell.COUNT];
    /** How many of the copies in {@link #have} must be laid, such as those from the table. */
    public final byte[] must = new byte[Cell.COUNT];
    /** The cells that no wild card may fill, under rules where a wild card must stand for a missing card. */
    public final boolean[] barred = new boolean[Cell.COUNT];
    /** How many kept runs begin in each cell. A run of any length may end just before one, by joining it. */
    public final byte[] heads = new byte[Cell.COUNT];
    /** How many kept runs end in each cell, and so may be extended from there. */
    public final byte[] tails = new byte[Cell.COUNT];
    /** How many kept sets lack each card. */
    public final byte[] slots = new byte[Cell.COUNT];
    /** For each column, how many more wild cards the kept sets may take beyond one card of each suit. */
    public final int[] extraSlots = new int[Cell.MAX_COLUMNS];
    /** For each column, the loss of one card that is left over. */
    public final int[] weight = new int[Cell.MAX_COLUMNS];
    /** For each column, the points that one card counts towards an opening. */
    public final int[] worth = new int[Cell.MAX_COLUMNS];

    public int jokerWeight;
    public int keptRuns;

    /** Whether one card must be discarded. */
    public boolean discard;

    /** Whether the melds must include a run. */
    public boolean needsRun;
    /** The points that the melds must be worth. */
    public int opening;
    /** A known lower bound on the loss. A search may stop when it reaches this. */
    public int floor;

    private long problemFeatures;

    public CardPool(Problem problem) {
        rules = problem.rules();
        goal = problem.goal();
        computeWeights();
    }

    /**
     * Switches to a problem's rules and a goal, and clears the discard, run, opening and lower bound. The caller then
     * fills the pool.
     */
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

    /**
     * Returns the problem's features, with {@code DISCARD} and {@code OPENING} set from the pool's current constraints.
     */
    public long features() {
        return problemFeatures & ~POOL_FEATURES | Feature.DISCARD.when(discard) | Feature.OPENING.when(opening > 0);
    }

    /** Fills the pool with the problem's hand, and with its table if the table may be rearranged. */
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

    /** Fills the pool with these counts of cards from a hand, and no table. */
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

    /** Adds the open ends of a kept meld if {@code sign} is 1, and removes them if it is -1. */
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

    /** Removes one copy of a card for a kept meld, preferring a copy that must be laid. */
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

    /**
     * Returns the loss if only the compulsory cards are laid, after discarding the costliest card if a discard is due.
     */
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

    /**
     * Returns the costliest card that need not be laid, or {@link Cell#NONE}. A tie goes to the last card that is not
     * wild.
     */
    public int costliest() {
        int best = have[Cell.JOKER] > must[Cell.JOKER] ? Cell.JOKER : Cell.NONE;
        for (int cell = 0; cell < Cell.first(rules.ranks()); cell++) {
            best = have[cell] > must[cell] && (best < 0 || weight[Cell.column(cell)] >= weightOf(best)) ? cell : best;
        }
        return best;
    }
}
