package dev.bestmove.core.text;

import dev.bestmove.core.internal.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Detects a title above a drawing, and removes it. A line looks like a title if it has a word with letters that the
 * drawing does not use. A line that might be a row of the drawing is never removed. Such a line either causes an error
 * that says it is ambiguous, or is kept for the caller to parse.
 */
final class Titles {
    /** The maximum number of lines in a title. */
    static final int MAX_LINES = 4;

    private static final Pattern WORD =
            Pattern.compile("\\p{L}{3}|(?:(?![A-\\u02B8\\u1D00-\\u1EFF\\uFF21-\\uFF5A])\\p{L}){2}");

    private final boolean lettersAreCells;
    private final Set<Integer> letters = new HashSet<>();
    private int letterCount;
    private boolean capitals;
    private boolean smalls;
    private final TextRow firstRow;
    private final int width;

    private Titles(List<TextRow> body, boolean lettersAreCells) {
        this.lettersAreCells = lettersAreCells;
        firstRow = body.get(0);
        width = firstRow.items().stream().mapToInt(Titles::cells).sum();
        body.stream()
                .flatMap(row -> row.items().stream())
                .forEach(item -> item.text()
                        .chars()
                        .takeWhile(c -> c != ':')
                        .filter(Character::isLetter)
                        .forEach(c -> {
                            letters.add(Character.toLowerCase(c));
                            letterCount++;
                            capitals |= Character.isUpperCase(c);
                            smalls |= Character.isLowerCase(c);
                        }));
    }

    static boolean isWord(String text) {
        return text.length() > 1 && WORD.matcher(text).find();
    }

    /** Returns whether the text has a vowel or a non-ASCII character, and so is likely to be a real word. */
    static boolean looksLikeWord(String word) {
        return word.chars().anyMatch(c -> c >= 128 || "aeiouAEIOU".indexOf(c) >= 0);
    }

    private static boolean hasWord(TextRow row) {
        return row.items().stream().anyMatch(item -> isWord(item.text()));
    }

    private static int cells(TextRow.Item item) {
        return item.text().indexOf(':') >= 0 ? 1 : item.text().length();
    }

    /** Returns the rows without the title, if there is one. */
    static List<TextRow> dropped(List<TextRow> rows, boolean lettersAreCells) {
        int start = 0;
        for (int last = 0, lines = 0; last < rows.size() && lines < MAX_LINES; last++) {
            TextRow row = rows.get(last);
            if (row.items().isEmpty()) {
                continue;
            }
            List<TextRow> body = hasWord(row)
                    ? rows.stream()
                            .skip(last + 1)
                            .dropWhile(next -> next.items().isEmpty())
                            .toList()
                    : List.of();
            if (body.isEmpty()) {
                break;
            }
            lines++;
            Titles judge = new Titles(body, lettersAreCells);
            List<TextRow> head =
                    rows.subList(0, last + 1).stream().filter(Titles::hasWord).toList();
            if (head.stream().allMatch(judge::readsAsTitle)) {
                head.forEach(judge::refuseIfRow);
                start = rows.size() - body.size();
            }
        }
        return rows.subList(start, rows.size());
    }

    private boolean readsAsTitle(TextRow row) {
        String words = row.items().stream()
                .map(TextRow.Item::text)
                .filter(Titles::isWord)
                .collect(Collectors.joining());
        long foreign = words.chars()
                .filter(Character::isLetter)
                .map(Character::toLowerCase)
                .filter(c -> !letters.contains(c))
                .distinct()
                .count();
        boolean anyCapital = words.chars().anyMatch(Character::isUpperCase);
        boolean anySmall = words.chars().anyMatch(Character::isLowerCase);
        boolean latin = words.chars().allMatch(c -> c < 128);
        boolean spoken = looksLikeWord(words);
        if (!lettersAreCells) {
            boolean sameCase = (!anySmall || smalls) && (!anyCapital || capitals);
            return foreign >= 2 && spoken && !(sameCase && looksDrawn(row));
        }
        if (letters.isEmpty()) {
            return foreign >= (latin ? 3 : 2) && (spoken || anySmall);
        }
        boolean otherCase = anySmall && !smalls || anyCapital && anySmall && !capitals;
        boolean fewColours = letterCount >= 2 * letters.size();
        return spoken && (otherCase ? foreign >= 1 : foreign >= 3 && fewColours);
    }

    /** Returns whether a row such as {@code AAEEE} could belong to the pieces that are drawn in letters below it. */
    private boolean looksDrawn(TextRow row) {
        String text = row.toString().toLowerCase(Locale.ROOT);
        long loneForeign = text.chars()
                .filter(c -> Character.isLetter(c) && !letters.contains(c) && text.indexOf(c) == text.lastIndexOf(c))
                .count();
        return loneForeign <= 1 && letters.stream().anyMatch(c -> c != 'x');
    }

    private void refuseIfRow(TextRow row) {
        if (Words.isGarbled(row.toString())) {
            throw row.invalid(Words.NOT_TEXT);
        }
        boolean lettered = lettersAreCells && !letters.isEmpty();
        String cells = lettered ? "[A-Za-z]" : "(?=.*\\d)[A-Za-z\\d]";
        if (lettersAreCells && row.toString().matches(cells + "{" + width + "}")) {
            throw row.invalid(Words.quote(row.toString())
                    + " may be a title or a row of colours; remove a title, or put" + " spaces between a row's cells");
        }
        List<TextRow.Item> items = row.items();
        boolean sameShape = row.fields() == 1
                ? items.size() == firstRow.items().size()
                : row.fields() == firstRow.fields()
                        && items.get(0).field() != items.get(items.size() - 1).field();
        if (sameShape
                && 2
                                * items.stream()
                                        .filter(item -> cells(item) == 1 && isLikeCells(item.text(), lettered))
                                        .count()
                        >= items.size()) {
            throw row.invalid("this may be a title, or a row with a word in it; remove the one or the other");
        }
        int tail = 0;
        for (int i = row.items().size() - 1;
                i > 0 && isLikeCells(row.items().get(i).text(), lettered);
                i--) {
            tail += cells(row.items().get(i));
            if (tail == width && width > 1) {
                throw row.invalid(
                        "this title ends in what may be a row; remove the title, or give it a line of its own");
            }
        }
    }

    private boolean isLikeCells(String text, boolean lettered) {
        return text.chars()
                .takeWhile(c -> c != ':')
                .allMatch(c -> Character.isLetter(c)
                        ? letters.contains(Character.toLowerCase(c))
                        : !Character.isDigit(c) || lettersAreCells && !lettered);
    }
}
