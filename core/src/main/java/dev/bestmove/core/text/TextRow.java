package dev.bestmove.core.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One row of a drawing, as it was typed.
 *
 * @param items the pieces of text between the row's spaces, quotes, brackets and separators
 * @param fields the number of fields that the separators divide the row into, or 1 if it has no separators
 * @param tabbed whether the separators are tabs
 * @param blanksBefore the number of blank lines directly above the row
 * @param line the row's line in the text, counted from 1
 * @param column the column at which the row starts, counted from 1
 */
public record TextRow(List<Item> items, int fields, boolean tabbed, int blanksBefore, int line, int column) {
    private static final String BLANK_LINE = "a blank line above this row ";

    /**
     * A piece of a row's text, with its line and column.
     *
     * @param offset its distance from the start of the row. This counts cells in a {@linkplain TextGrid sheet}, and
     *     characters otherwise
     * @param field the index of its field, from 0, or -1 if it is the {@code .} that stands for an empty field
     */
    public record Item(String text, int line, int column, int offset, int field) {
        Item withText(String other) {
            return new Item(other, line, column, offset, field);
        }

        /** Returns a copy of the error with this item's line and column. */
        public InputException place(InputException error) {
            return error.at(line, column);
        }

        /** Returns the error "found X; expected Y" for this item, with its line and column. */
        public InputException expected(String what) {
            return place(Words.expected(text, what));
        }
    }

    TextRow with(List<Item> others) {
        return new TextRow(others, fields, tabbed, blanksBefore, line, column);
    }

    /** Returns an error with the line and column at which this row starts. */
    public InputException invalid(String message) {
        return InputException.invalid(message).at(line, items.isEmpty() ? column : items.get(0).column);
    }

    /**
     * Returns the error for an ambiguous blank line above this row.
     *
     * @param readings the rest of the message, which explains the two possible meanings
     */
    public InputException unclearBlankLine(String readings) {
        return invalid(BLANK_LINE + readings);
    }

    /** Returns whether an error was created by {@link #unclearBlankLine}. */
    public static boolean isUnclearBlankLine(InputException error) {
        return error.getMessage().startsWith(BLANK_LINE);
    }

    @Override
    public String toString() {
        return items.stream().map(Item::text).collect(Collectors.joining(" "));
    }
}
