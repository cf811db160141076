package dev.bestmove.rummy;

/**
 * What is wrong with a group on the table.
 *
 * @param meld its position, from 1
 * @param cards its cards, as typed
 * @param reason the fault, in words
 */
public record Fault(int meld, String cards, String reason) {
    @Override
    public String toString() {
        return "meld " + meld + " (" + cards + "): " + reason;
    }
}
