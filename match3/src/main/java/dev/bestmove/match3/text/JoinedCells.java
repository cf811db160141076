package dev.bestmove.match3.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextGrid;
import dev.bestmove.core.text.TextRow;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Detects ambiguous spacing in a typed board. The row {@code 1 2 12} could be three cells or four. */
final class JoinedCells {
    private static final Pattern NAME = Pattern.compile("[0-9A-Za-z]++");
    private static final Pattern GROUP = Pattern.compile("[1-9]{3,}+");

    private JoinedCells() {}

    /** The first item that could be one cell or several, such as the 12 in {@code 1 2 12}. Null if there is none. */
    static TextRow.@Nullable Item first(TextGrid grid) {
        for (TextRow row : grid.rows()) {
            List<TextRow.Item> items = row.items();
            // Long rows of digits are often typed in groups, and no game has colours in the hundreds.
            boolean grouped = grid.rows().size() > 1
                    && items.stream()
                            .allMatch(item -> GROUP.matcher(item.text()).matches());
            for (int i = 0; i < items.size() && !grouped; i++) {
                String text = items.get(i).text();
                if (text.length() > 1
                        && (i > 0 && isPlain(items.get(i - 1)) || i + 1 < items.size() && isPlain(items.get(i + 1)))
                        && NAME.matcher(text).matches()) {
                    return items.get(i);
                }
            }
        }
        return null;
    }

    private static boolean isPlain(TextRow.Item item) {
        return item.text().indexOf(':') < 0 && !item.text().equals("*");
    }

    /** Whether the text would also be a rectangular board if each separated item were one cell. */
    static boolean isTableOfItems(TextGrid grid) {
        return grid.rows().stream()
                                .mapToInt(row -> row.items().size())
                                .distinct()
                                .count()
                        == 1
                && grid.rows().stream()
                        .flatMap(row -> row.items().stream())
                        .allMatch(item -> item.text().length() == 1
                                || !isPlain(item)
                                || NAME.matcher(item.text()).matches());
    }

    static InputException ambiguous(TextRow.Item item) {
        return item.place(InputException.invalid(
                Words.quote(item.text()) + " may be one cell or " + item.text().length()
                        + ": a colour is one digit, 1 to 9, or one letter; put spaces between all of a row's cells or none, and / or"
                        + " a new line between rows"));
    }
}
