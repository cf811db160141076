package dev.bestmove.rummy;

/**
 * A reason why a group of cards is not a legal meld, or why a whole hand does not win.
 *
 * @param meld the number of the group, counted from 1; or 0 for a fault of the whole hand
 * @param cards the cards of the group or the hand, in the order given
 * @param reason a description of the fault
 */
public record Fault(int meld, String cards, String reason) {
    @Override
    public String toString() {
        return (meld == 0 ? "the hand" : "meld " + meld + " (" + cards + ")") + ": " + reason;
    }
}
