package dev.bestmove.rummy.text;

import dev.bestmove.core.InputException;
import java.util.List;

/**
 * A card as the caller gave it, with its position in the text for error messages. Both cards are {@code Cell}s.
 *
 * @param card the physical card
 * @param as the card that it was declared to stand for, as in {@code J=r5}, or {@code Cell.NONE}
 * @param line its line in the text, or 0 if there was no text
 * @param column its column in the text, or 0 if there was no text
 */
public record WrittenCard(int card, int as, int line, int column) {
    InputException error(String field, String message) {
        return InputException.invalid(message).at(line, column).in(field);
    }

    public static int[] cells(List<WrittenCard> cards) {
        int[] cells = new int[cards.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = cards.get(i).card;
        }
        return cells;
    }
}
