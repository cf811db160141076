package dev.bestmove.core.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One row of a drawing, as it was typed.
 *
 * @param items its stretches of text between blanks, quotes, brackets and separators
 * @param fields how many fields its separators make; 1 if it has none
 * @param tabbed whether those separators are tabs
 * @param blanksBefore how many blank lines come before it
 */
public record TextRow(List<Item> items, int fields, boolean tabbed, int blanksBefore, int line, int column) {
    private static final String BLANK_LINE = "a blank line above this row ";

    /**
     * A stretch of text and its place.
     *
     * @param offset how far it stands from the start of its row, in characters or, in a sheet, in cells
     * @param field the field that it is in, from 0; -1 for the {@code .} that stands for an empty one
     */
    public record Item(String text, int line, int column, int offset, int field) {
        Item saying(String other) {
            return new Item(other, line, column, offset, field);
        }

        /** Puts an error at this item. */
        public InputException place(InputException error) {
            return error.at(line, column);
        }

        /** The error for an item that is not what was due. */
        public InputException expected(String what) {
            return place(Words.expected(text, what));
        }
    }

    TextRow with(List<Item> others) {
        return new TextRow(others, fields, tabbed, blanksBefore, line, column);
    }

    /** An error at the row's start. */
    public InputException invalid(String message) {
        return InputException.invalid(message).at(line, items.isEmpty() ? column : items.get(0).column);
    }

    /** The error for a blank line above this row that could be read in two ways. */
    public InputException unclearBlankLine(String readings) {
        return invalid(BLANK_LINE + readings);
    }

    /** Whether an error came from {@link #unclearBlankLine}. */
    public static boolean isUnclearBlankLine(InputException error) {
        return error.getMessage().startsWith(BLANK_LINE);
    }

    @Override
    public String toString() {
        return items.stream().map(Item::text).collect(Collectors.joining(" "));
    }
}
