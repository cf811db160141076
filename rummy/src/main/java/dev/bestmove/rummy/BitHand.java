package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.search.SuitTables;
import java.util.List;

/**
 * A mutable gin hand that computes its deadwood without allocating. Use it in a search that adds and removes one card
 * at a time. Not thread-safe.
 *
 * <p>The hand is a bit mask in one {@code long}, where bit {@code 16 * suit + rank - 1} stands for a {@link Card}. A
 * search can store its hands as numbers, and {@link #set} one {@code BitHand} to each in turn.
 *
 * <pre>{@code
 * BitHand hand = BitHand.of(Rules.GIN, cards);
 * int ifTaken = hand.add(upcard).deadwood();
 * hand.remove(upcard);
 * }</pre>
 */
public final class BitHand {
    private final Rules rules;
    private final SuitTables tables;
    private final long deck;
    private final int handSize;
    private long bits;

    private BitHand(Rules rules) {
        if (!SuitTables.supports(rules.compiled.features(), rules.compiled)) {
            throw InputException.invalid(
                            "a BitHand needs rules like gin's: one deck of up to 4 suits and 13 ranks, hands of"
                                    + " up to 15 cards, sets from three, and no wild card, high ace, required run or cap")
                    .in("rules");
        }
        this.rules = rules;
        tables = SuitTables.shared(rules.compiled, Measure.POINTS);
        deck = HandBits.deck(rules.deckRules().suits(), rules.deckRules().ranks());
        handSize = rules.handRules().handSize();
    }

    /**
     * Creates a hand with these cards from the rules' {@link Rules#deck() deck}. The list may be empty.
     *
     * @throws InputException if {@link #add} rejects a card, or the rules are not like gin's: one deck of up to 4 suits
     *     and 13 ranks, hands of up to 15 cards, sets from three cards, and no wild card, high ace, required run or cap
     */
    public static BitHand of(Rules rules, List<Card> cards) {
        BitHand hand = new BitHand(rules);
        cards.forEach(hand::add);
        return hand;
    }

    /**
     * Adds a card, and returns this hand. The hand may hold one card more than the rules' hand size.
     *
     * @throws InputException if the hand is full or already has the card, or the deck has no such card
     */
    public BitHand add(Card card) {
        long bit = bit(card);
        if ((bits & bit) != 0) {
            throw invalid("the hand has " + card + " already");
        }
        return set(bits | bit);
    }

    /**
     * Removes a card, and returns this hand.
     *
     * @throws InputException if the hand does not have the card
     */
    public BitHand remove(Card card) {
        long bit = bit(card);
        if ((bits & bit) == 0) {
            throw invalid("the hand has no " + card);
        }
        bits ^= bit;
        return this;
    }

    /**
     * Replaces all the cards with those of a {@link #bits() bit mask}, and returns this hand.
     *
     * @throws InputException if a bit stands for no card of the deck, or there are too many cards
     */
    public BitHand set(long bits) {
        if ((bits & ~deck) != 0) {
            throw invalid("bit " + Long.numberOfTrailingZeros(bits & ~deck) + " stands for no card of the deck");
        }
        if (Long.bitCount(bits) > handSize + 1) {
            throw invalid("the hand would have " + Long.bitCount(bits) + " cards; expected at most " + (handSize + 1));
        }
        this.bits = bits;
        return this;
    }

    /** Returns the hand as a bit mask, in which bit {@code 16 * suit + rank - 1} is set for each card. */
    public long bits() {
        return bits;
    }

    /**
     * Returns the deadwood: the lowest possible total cost of the cards outside melds. If the hand has one card too
     * many, this is the deadwood after the best discard.
     */
    public int deadwood() {
        return Measure.POINTS.penalty(Math.max(0, tables.loss(bits, Long.bitCount(bits) > handSize)));
    }

    private long bit(Card card) {
        if (card.isJoker() || !rules.owns(card)) {
            throw invalid("the deck has no " + card);
        }
        return card.bit;
    }

    private static InputException invalid(String message) {
        return InputException.invalid(message).in("hand");
    }

    /** Returns the names of the cards, sorted by suit and then by rank. */
    @Override
    public String toString() {
        return Hand.of(
                        rules,
                        rules.deck().stream()
                                .filter(card -> (bits & bit(card)) != 0)
                                .toList())
                .toString();
    }
}
