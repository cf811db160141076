package dev.bestmove.rummy;

import java.util.Arrays;

/**
 * What one suit can do in one cell of a {@link LeanSweep}. A column's choice is the sum of an option for each suit.
 *
 * <pre>
 *   bits   48..50      40..47    32..39        24..31   20..23   16..19    0..15
 *          could       cards     wilds used    wilds    sets     discard,  run places,
 *          extend      in sets   or owed       used              by suit   by suit
 * </pre>
 */
final class SuitOptions {

    static final int DISCARDS = 16;
    static final int SET_COUNT = 20;
    static final int USED = 24;
    static final int OWED = 32;
    static final int IN_SETS = 40;
    /** A card goes to a set although it could extend a complete run, which is better if the sets can spare it. */
    static final long COULD_EXTEND = 1L << 48;
    /** The lists of options that are remembered for each cell. */
    private static final int LISTS = 8;
    /** Lists of what a suit can do in a cell. An option is the open runs that it leads to, its part of a choice, and its loss. */
    long[] options = new long[0];

    int listWords;
    /** For each list: the open runs, sets, wild cards and discard that it is for, and where it ends. */
    private final int[] listKeys = new int[27 * 4 * LISTS];

    final int[] listEnds = new int[listKeys.length];
    /** By cell: how many columns on the suit's next real card is. */
    private final byte[] nextReal = new byte[Stock.CELLS];

    private final Stock stock;
    private int columns;

    SuitOptions(Stock stock) {
        this.stock = stock;
    }

    void prepare() {
        columns = stock.rules.columns();
        for (int suit = 0; stock.jokers() > 0 && suit < 4; suit++) {
            for (int cell = columns - 1 << 3 | suit, distance = 64; cell >= 0; cell -= 8) {
                nextReal[cell] = (byte) distance;
                distance = stock.have[cell] > 0 ? 1 : distance + 1;
            }
        }

        listWords = 3 * (stock.rules.copies() + stock.rules.jokers() + stock.jokers() + 1) * (stock.discard ? 2 : 1);
        if (options.length < columns * 4 * LISTS * listWords) {
            options = new long[columns * 4 * LISTS * listWords];
        }
        Arrays.fill(listKeys, 0, columns * 4 * LISTS, -1);
    }

    /** The number of the list of what a suit can do in this column. */
    int list(long state, int sets, int suit) {
        int column = (int) (state >>> LeanSweep.COLUMN);
        int runs = (int) (state >>> 12 * suit) & 0xFFF;
        int key = ((int) (state >>> LeanSweep.WILDS) & 63) << 16 | sets << 12 | runs;
        int list = (column * 4 + suit) * LISTS + (key * 0x9E3779B1 >>> 29);
        if (listKeys[list] != key) {
            int cell = column << 3 | suit;
            int jokers = suit < stock.rules.suits() ? (int) (state >>> LeanSweep.WILDS) & 31 : 0;
            int end = listOptions(list * listWords, cell, runs, sets, jokers, 0);
            boolean mayDiscard = (state & LeanSweep.DISCARD_DUE) != 0 && stock.have[cell] > stock.must[cell];
            listEnds[list] = mayDiscard ? listOptions(end, cell, runs, sets, jokers, 1) : end;
            listKeys[list] = key;
        }
        return list;
    }

    private int listOptions(int at, int cell, int runs, int sets, int jokers, int discard) {
        int ones = runs & 15;
        int twos = runs >> 4 & 15;
        int open = ones + twos + (runs >> 8);
        int have = stock.have[cell] - discard;
        int heads = stock.heads[cell];
        int fewest = Math.max(0, ones + twos - heads);
        int toGo = columns - 1 - (cell >> 3);
        // Wild cards keep short runs alive, carry a complete one on to a real card, or begin the very last run.
        int most = toGo == 2
                ? have + jokers
                : Math.min(have + jokers, Math.max(have, nextReal[cell] <= jokers ? open + have : ones + twos + have));
        for (int n = 0; n <= most - fewest; n++) {
            // First the options that spend no wild card, from the most places down; then the others.
            int places = have - n >= fewest ? have - n : fewest + n;
            int wild = Math.max(0, places - have);
            int ending = Math.max(0, open - places);
            int joinedOnes = Math.min(ones, Math.min(ending, heads));
            int joinedTwos = Math.min(twos, Math.min(ending, heads) - joinedOnes);
            int newOnes = Math.max(0, places - open);
            int newTwos = ones - joinedOnes;
            int complete = places - newOnes - newTwos + stock.tails[cell];
            int rest = have - (places - wild);
            int inSets = Math.min(rest, sets);
            int left = Math.max(0, rest - inSets - stock.slots[cell]);
            // A card that could extend a complete run is never better left over.
            boolean wasteful = left > 0 && ending > joinedOnes + joinedTwos || newOnes > places - wild && toGo != 2;
            int dueNext = newOnes + newTwos - stock.heads[cell + 8];
            int dueAfter = newOnes - stock.heads[cell + 8] - stock.heads[cell + 16];
            int owed =
                    wild + Math.max(0, dueNext - stock.have[cell + 8]) + Math.max(0, dueAfter - stock.have[cell + 16]);
            if (wasteful
                    || owed > jokers
                    || left > have - stock.must[cell]
                    || toGo < 2 && (toGo == 0 ? dueNext : dueAfter) > 0) {
                continue;
            }
            // Complete runs beyond those that could go on are forgotten, so that more states are equal.
            int carriers = nextReal[cell] <= jokers - wild + 1 ? jokers - wild : 0;
            complete = Math.min(complete, Math.max(0, stock.have[cell + 8] + carriers - Math.max(0, dueNext)));
            int suit = cell & 7;
            options[at++] = (long) (newOnes | newTwos << 4 | complete << 8) << 12 * suit;
            options[at++] = (long) places << 4 * suit
                    | (long) discard << DISCARDS + suit
                    | (long) wild << USED
                    | (long) owed << OWED
                    | (long) inSets << IN_SETS
                    | (inSets > 0 && ending > joinedOnes + joinedTwos ? COULD_EXTEND : 0);
            options[at++] = (long) left * stock.weight[cell >> 3];
        }
        return at;
    }
}
