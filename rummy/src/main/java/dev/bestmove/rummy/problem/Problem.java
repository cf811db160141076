package dev.bestmove.rummy.problem;

import java.util.Arrays;
import java.util.List;

/**
 * The input of the solvers: one turn's hand, table, rules and options, and the {@link Feature}s that they use. Cards
 * are {@link Cell}s. Immutable.
 */
public final class Problem {
    private final CompiledRules rules;
    private final WildCards wilds;
    private final Options options;
    private final Measure goal;
    private final boolean discards;
    private final long features;
    private final long bits;
    private final int cardsInHand;
    private final int[] hand;
    private final List<Group> table;

    /**
     * The options of a turn.
     *
     * @param goal how plays are ranked
     * @param opened whether the player has already made an opening
     * @param keepWilds whether wild cards stay in the hand, unless laying them empties it
     * @param loose whether the table was given as loose cards, which were then arranged into melds
     */
    public record Options(Measure goal, boolean opened, boolean keepWilds, boolean loose) {}

    private Problem(WildCards wilds, int[] hand, long bits, List<Group> table, Options options, boolean discards) {
        assert !discards || hand.length > 0 : "there is no card to discard";
        this.wilds = wilds;
        this.hand = hand;
        this.table = table;
        this.options = options;
        this.discards = discards;
        rules = wilds.rules();
        goal = options.goal;
        cardsInHand = hand.length;
        this.bits = bits;
        features = rules.features()
                | Feature.TABLE.when(!table.isEmpty())
                | Feature.OPENING.when(!options.opened)
                | Feature.DISCARD.when(discards)
                | Feature.KEPT_WILDS.when(options.keepWilds);
    }

    /**
     * Creates a problem. {@code discards} is true if the hand has one card too many. The array is not copied, and must
     * not be changed afterwards.
     */
    public static Problem of(WildCards wilds, int[] hand, List<Group> table, Options options, boolean discards) {
        return ofHand(wilds, hand, HandBits.of(hand), table, options, discards);
    }

    /** Like {@link #of}, for a caller that already has the hand's {@link HandBits}. */
    public static Problem ofHand(
            WildCards wilds, int[] hand, long bits, List<Group> table, Options options, boolean discards) {
        return new Problem(wilds, hand, bits, List.copyOf(table), options, discards);
    }

    /** Returns this problem without a card that has been chosen as the discard. No further discard is due. */
    public Problem without(int discard) {
        int at = 0;
        while (hand[at] != discard) {
            at++;
        }
        int[] rest = Arrays.copyOf(hand, hand.length - 1);
        System.arraycopy(hand, at + 1, rest, at, rest.length - at);
        return new Problem(wilds, rest, HandBits.of(rest), table, options, false);
    }

    /** Returns this problem with one more card in the hand. A discard is due if that card is one too many. */
    public Problem with(int drawn) {
        int[] more = Arrays.copyOf(hand, hand.length + 1);
        more[hand.length] = drawn;
        return new Problem(wilds, more, HandBits.of(more), table, options, discardsAfterDraw());
    }

    /** Whether one more card would be one too many. */
    public boolean discardsAfterDraw() {
        return rules.handSize() > 0 && cardsInHand >= rules.handSize();
    }

    public CompiledRules rules() {
        return rules;
    }

    public WildCards wilds() {
        return wilds;
    }

    public Options options() {
        return options;
    }

    public Measure goal() {
        return goal;
    }

    public boolean discards() {
        return discards;
    }

    public long features() {
        return features;
    }

    /** Returns the physical cards of the hand, in the order given. */
    public int[] hand() {
        return hand.clone();
    }

    public int cardsInHand() {
        return cardsInHand;
    }

    public int card(int index) {
        return hand[index];
    }

    /** Returns the hand as {@link HandBits}. The result is meaningful only if the deck fits that encoding. */
    public long bits() {
        return bits;
    }

    public List<Group> table() {
        return table;
    }

    /** Counts the cards of the hand that play as a cell. Pass {@link Cell#JOKER} to count the wild cards. */
    public int inHand(int cell) {
        return inHand(cell, cardsInHand);
    }

    /** Like {@link #inHand(int)}, but counts only among the first {@code cards} cards of the hand. */
    public int inHand(int cell, int cards) {
        int count = 0;
        for (int i = 0; i < cards; i++) {
            count += wilds.face(hand[i]) == cell ? 1 : 0;
        }
        return count;
    }

    public int onTable(int cell) {
        int count = 0;
        for (int i = 0; i < table.size(); i++) {
            List<PlacedCard> places = table.get(i).places();
            for (int at = 0; at < places.size(); at++) {
                count += wilds.face(places.get(at).card()) == cell ? 1 : 0;
            }
        }
        return count;
    }

    /** Writes {@link #inHand} for every cell. */
    public void countHand(byte[] into) {
        Arrays.fill(into, (byte) 0);
        for (int card : hand) {
            into[wilds.face(card)]++;
        }
    }

    /** Writes the number of table cards that play as each cell. All counts are 0 unless the table may be rearranged. */
    public void countRearranged(byte[] into) {
        Arrays.fill(into, (byte) 0);
        for (int i = 0; rearranges() && i < table.size(); i++) {
            List<PlacedCard> places = table.get(i).places();
            for (int at = 0; at < places.size(); at++) {
                into[wilds.face(places.get(at).card())]++;
            }
        }
    }

    /** Whether the table may be rearranged in this turn. */
    public boolean rearranges() {
        return rules.has(Feature.REARRANGING) && (options.opened || rules.has(Feature.OPENING_USES_TABLE));
    }

    /**
     * Returns the melds that cards may be laid off on. There are none before the player has opened, or when the knocker
     * has gin.
     */
    public List<Group> layOffs() {
        if (!rules.has(Feature.LAYING_OFF) || !options.opened) {
            return List.of();
        }
        int cards = 0;
        for (int i = 0; i < table.size(); i++) {
            cards += table.get(i).size();
        }
        return rules.has(Feature.KNOCK) && rules.handSize() > 0 && cards >= rules.handSize() ? List.of() : table;
    }
}
