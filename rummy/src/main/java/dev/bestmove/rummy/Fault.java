package dev.bestmove.rummy;

/**
 * What is wrong with a group of cards, or with a whole hand.
 *
 * @param meld its position, from 1; or 0 for a fault of the whole hand
 * @param cards its cards, as typed
 * @param reason the fault, in words
 */
public record Fault(int meld, String cards, String reason) {
    @Override
    public String toString() {
        return (meld == 0 ? "the hand" : "meld " + meld + " (" + cards + ")") + ": " + reason;
    }
}
