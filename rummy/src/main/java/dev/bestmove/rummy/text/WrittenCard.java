package dev.bestmove.rummy.text;

import dev.bestmove.core.InputException;
import java.util.List;

/**
 * A card as a caller gave it, in {@link Cell}s.
 *
 * @param as what it was said to stand for, or {@link Cell#NONE}
 * @param line its place in the text; 0 if there was no text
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
