package dev.bestmove.rummy.problem;

import java.util.Arrays;
import java.util.List;

/** One turn to be solved, with the {@link Feature}s that it uses. Cards are {@link Cell}s. Immutable. */
public final class Problem {
    private final CompiledRules rules;
    private final WildCards wilds;
    private final Options options;
    private final Measure goal;
    private final boolean discards;
    private final long features;
    private final long bits;
    private final int handSize;
    private final int[] hand;
    private final List<Group> table;

    /** {@code loose} tells that the table came as loose cards, which we arranged. */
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
        handSize = hand.length;
        this.bits = bits;
        features = rules.features()
                | Feature.TABLE.when(!table.isEmpty())
                | Feature.OPENING.when(!options.opened)
                | Feature.DISCARD.when(discards)
                | Feature.KEPT_WILDS.when(options.keepWilds);
    }

    /** With {@code discards}, the hand has one card too many. Nobody may change the array afterwards. */
    public static Problem of(WildCards wilds, int[] hand, List<Group> table, Options options, boolean discards) {
        return new Problem(wilds, hand, HandBits.of(hand), List.copyOf(table), options, discards);
    }

    /** The same with no table, for a caller that has the hand's {@link HandBits} already. */
    public static Problem ofHand(WildCards wilds, int[] hand, long bits, Options options, boolean discards) {
        return new Problem(wilds, hand, bits, List.of(), options, discards);
    }

    /** The same turn once a card has been set aside as its discard. */
    public Problem without(int discard) {
        int at = 0;
        while (hand[at] != discard) {
            at++;
        }
        int[] rest = Arrays.copyOf(hand, hand.length - 1);
        System.arraycopy(hand, at + 1, rest, at, rest.length - at);
        return new Problem(wilds, rest, HandBits.of(rest), table, options, false);
    }

    /** The same turn with one more card, which calls for a discard if it is one too many. */
    public Problem with(int drawn) {
        int[] more = Arrays.copyOf(hand, hand.length + 1);
        more[hand.length] = drawn;
        return new Problem(wilds, more, HandBits.of(more), table, options, discardsAfterDraw());
    }

    /** Whether one more card would be one too many. */
    public boolean discardsAfterDraw() {
        return rules.handSize() > 0 && handSize >= rules.handSize();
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

    /** The cards as they are printed, in the order given. */
    public int[] hand() {
        return hand.clone();
    }

    public int handSize() {
        return handSize;
    }

    public int card(int index) {
        return hand[index];
    }

    /** The hand as {@link HandBits}; of use only where the deck fits them. */
    public long bits() {
        return bits;
    }

    public List<Group> table() {
        return table;
    }

    /** How many cards of the hand play in a cell, which is {@link Cell#JOKER} for the wild ones. */
    public int inHand(int cell) {
        return inHand(cell, handSize);
    }

    /** The same among its first so many cards. */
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

    /** Writes for every cell the cards of the table that are rearranged with the hand, if any are. */
    public void countRearranged(byte[] into) {
        Arrays.fill(into, (byte) 0);
        for (int i = 0; rearranges() && i < table.size(); i++) {
            List<PlacedCard> places = table.get(i).places();
            for (int at = 0; at < places.size(); at++) {
                into[wilds.face(places.get(at).card())]++;
            }
        }
    }

    /** Whether the table's cards may be melded anew in this turn. */
    public boolean rearranges() {
        return rules.has(Feature.REARRANGING) && (options.opened || rules.has(Feature.OPENING_USES_TABLE));
    }

    /** The melds that may be laid off on. There are none before opening, or against a knocker's gin. */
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
