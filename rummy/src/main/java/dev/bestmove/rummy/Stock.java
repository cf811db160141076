package dev.bestmove.rummy;

/**
 * The cards to be melded and what is demanded of them, as counts. Solvers change it as they try things, and undo that.
 *
 * <p>A cell is {@code column * 8 + suit}. Column 0 is rank 1; where 1 may follow the highest rank, an extra last column
 * holds the 1s that are to be used that way. Wild cards are all at {@link Card#JOKER}.
 */
final class Stock {
    static final int CELLS = Card.JOKER + 1;
    /** The loss of what cannot be done. A few of these still fit in an int. */
    static final int IMPOSSIBLE = 1 << 28;

    Rules rules = Rules.RUMMIKUB;
    Goal goal = Goal.CARDS;
    /** The cards that may be laid. */
    final byte[] have = new byte[CELLS];
    /** Those of them that must be. */
    final byte[] must = new byte[CELLS];
    /** Where a wild card may not stand, if stand-ins must be missing cards. */
    final boolean[] barred = new boolean[CELLS];
    /** Table runs that stay together and begin here: a run of any length may end just before, by joining one. */
    final byte[] heads = new byte[CELLS];
    /** Those that end here, and may be extended. */
    final byte[] tails = new byte[CELLS];
    /** The table sets that stay together and lack this card. */
    final byte[] slots = new byte[CELLS];
    /** By column, how many wild cards the table sets that stay together may take beyond a card of each suit. */
    final int[] extraSlots = new int[32];
    /** By column, the loss for a card left over. */
    final int[] weight = new int[32];
    /** By column, a card's worth in an opening. */
    final int[] worth = new int[32];

    int jokerWeight;
    int keptRuns;
    boolean discard;
    boolean needsRun;
    /** What the melds must be worth. */
    int opening;

    private boolean weighed;

    /** Sets the rules and the goal, and drops all demands. The caller fills in {@link #have} and {@link #must}. */
    @SuppressWarnings("ReferenceEquality")
    void reset(Rules rules, Goal goal) {
        // Weighing again costs less than comparing two sets of rules.
        if (!weighed || rules != this.rules || goal != this.goal) {
            for (int column = 0; column < rules.columns(); column++) {
                worth[column] = rules.cost(column % rules.ranks() + 1);
                weight[column] = goal.weight(worth[column]);
            }
            jokerWeight = goal.weight(rules.wildCost());
            weighed = true;
        }
        this.rules = rules;
        this.goal = goal;
        discard = false;
        needsRun = false;
        opening = 0;
    }

    /** Takes a hand, and a table that is to be rearranged with it. */
    void fill(byte[] hand, byte[] table) {
        System.arraycopy(table, 0, must, 0, CELLS);
        for (int cell = 0; cell < CELLS; cell++) {
            have[cell] = (byte) (hand[cell] + table[cell]);
        }
        if (rules.standIns() == Rules.StandIns.MISSING) {
            for (int cell = 0; cell < CELLS; cell++) {
                barred[cell] = cell >= 8 * rules.ranks() || hand[cell] > 0;
            }
        }
    }

    /** Takes a hand alone. */
    void fill(byte[] hand) {
        fill(hand, Position.NOTHING);
    }

    /** Adds the open ends of a meld that stays together or, with {@code sign} -1, takes them away again. */
    void open(Draft core, int sign) {
        if (core.isRun()) {
            heads[core.cell(core.first())] += (byte) sign;
            tails[core.cell(core.last())] += (byte) sign;
            keptRuns += sign;
            return;
        }
        for (int suit = 0; suit < rules.suits(); suit++) {
            slots[core.cell(suit)] += (byte) (sign * (~core.places >> suit & 1));
        }
        extraSlots[core.line] += sign * (rules.extraWilds() - Integer.bitCount(core.places >> 8));
    }

    /** Takes out a card for a meld that stays together: one that had to be laid, if there is one. */
    void take(int cell) {
        have[cell]--;
        must[cell] = (byte) Math.max(0, must[cell] - 1);
    }

    int jokers() {
        return have[Card.JOKER];
    }

    int weightOf(int cell) {
        return cell == Card.JOKER ? jokerWeight : weight[cell >> 3];
    }

    /** The loss if no card is laid but those that must be, with the costliest discarded if one is due. */
    int idleLoss() {
        int jokers = have[Card.JOKER] - must[Card.JOKER];
        int loss = jokers * jokerWeight;
        for (int column = 0; column < rules.ranks(); column++) {
            for (int cell = column << 3; cell < (column << 3) + rules.suits(); cell++) {
                loss += (have[cell] - must[cell]) * weight[column];
            }
        }
        int costliest = discard ? costliest() : 0;
        return !discard ? loss : costliest < 0 ? IMPOSSIBLE : loss - weightOf(costliest);
    }

    /** The cell of the costliest card that need not be laid, or -1. Among equals, the last that is not wild. */
    int costliest() {
        int best = have[Card.JOKER] > must[Card.JOKER] ? Card.JOKER : -1;
        for (int cell = 0; cell < rules.ranks() << 3; cell++) {
            best = have[cell] > must[cell] && (best < 0 || weight[cell >> 3] >= weightOf(best)) ? cell : best;
        }
        return best;
    }
}
