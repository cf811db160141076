package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.search.SuitTables;
import java.util.List;

/**
 * A gin hand that changes a card at a time, and tells its deadwood with no allocation. For one thread.
 *
 * <p>It is one {@code long}, in which bit {@code 16 * suit + rank - 1} stands for a {@link Card}. So a search can keep
 * its hands as numbers, and {@link #set} this one to each in turn.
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

    /** A hand of some cards of the {@link Rules#deck() deck}, or of none, under gin or rules with a deck as plain. */
    public static BitHand of(Rules rules, List<Card> cards) {
        BitHand hand = new BitHand(rules);
        cards.forEach(hand::add);
        return hand;
    }

    /** Adds a card that the hand lacks, and returns this hand. It may hold one more than the rules deal. */
    public BitHand add(Card card) {
        long bit = bit(card);
        if ((bits & bit) != 0) {
            throw invalid("the hand has " + card + " already");
        }
        return set(bits | bit);
    }

    /** Removes a card that the hand has, and returns this hand. */
    public BitHand remove(Card card) {
        long bit = bit(card);
        if ((bits & bit) == 0) {
            throw invalid("the hand has no " + card);
        }
        bits ^= bit;
        return this;
    }

    /** Makes this the hand with these {@link #bits}, and returns it. */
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

    /** A bit for each card. */
    public long bits() {
        return bits;
    }

    /** The least that the cards outside melds can cost. With one card too many, that is after the best discard. */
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

    /** The cards, by suit and rank. */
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
