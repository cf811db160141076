package dev.bestmove.cli.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the level file that a row in a sheet of win rates refers to. It first looks in the row for a path, a file name
 * or a level's name. If none of those identifies one level, it uses a level number, provided that the number is
 * unambiguous.
 */
final class LevelMatcher {
    private final List<NamedLevel> levels;

    /** Three indexes of the levels, the most reliable first: by path, by file name, and by the level's own name. */
    private final List<Map<String, List<NamedLevel>>> namings;

    /**
     * For each level, the numbers in its file name. If a name has several, those that all the files share in the same
     * position are left out.
     */
    private final List<List<String>> fileNumbers;

    /**
     * False if the name and the number in some row refer to different levels. The sheet then has its own numbering, and
     * its numbers are ignored.
     */
    private final boolean numbersAgree;

    LevelMatcher(List<NamedLevel> levels, List<RatesFile.Entry> rows) {
        this.levels = levels;
        namings =
                List.of(index(level -> level.source().name()), index(LevelMatcher::fileName), index(NamedLevel::name));
        List<List<String>> all = levels.stream().map(LevelMatcher::numbersIn).toList();
        fileNumbers = all.stream()
                .map(own -> IntStream.range(0, own.size())
                        .filter(at -> own.size() == 1 || !isShared(all, at, own.get(at)))
                        .mapToObj(own::get)
                        .toList())
                .toList();
        numbersAgree = rows.stream().allMatch(row -> {
            List<NamedLevel> named = byNames(row);
            List<NamedLevel> numbered = numberCell(row).map(this::byNumber).orElse(List.of());
            return named.size() != 1 || numbered.size() != 1 || named.equals(numbered);
        });
    }

    NamedLevel find(RatesFile.Entry row) {
        List<NamedLevel> named = byNames(row);
        if (named.size() == 1) {
            return named.get(0);
        }
        Optional<RatesFile.Field> number = numberCell(row).filter(cell -> numbersAgree);
        List<NamedLevel> numbered = number.map(this::byNumber).orElse(List.of()).stream()
                .filter(level -> named.isEmpty() || named.contains(level))
                .toList();
        if (numbered.size() == 1 && (!named.isEmpty() || isSurely(numbered.get(0), number.orElseThrow()))) {
            return numbered.get(0);
        }
        RatesFile.Field name = row.names().stream()
                .filter(cell -> !cell.text().isEmpty() && !isDigits(cell.text()))
                .findFirst()
                .orElse(row.names().get(0));
        if (!named.isEmpty()) {
            throw unclear(name, named);
        }
        // A name that matches no level is more likely to be the mistake than an ambiguous number beside it.
        if (numbered.isEmpty() || !isDigits(key(name.text()))) {
            throw name.invalid("none of the level files has the name " + Words.quote(name.text()));
        }
        RatesFile.Field cell = number.orElseThrow();
        if (numbered.size() > 1) {
            throw unclear(cell, numbered);
        }
        throw cell.invalid(Words.quote(cell.text()) + " may not mean " + shown(numbered.get(0))
                + ", whose name has several numbers; write the level's name or its file's name");
    }

    /** Whether no level has any of the names, or the number, that a row gives. */
    boolean findsNothing(RatesFile.Entry row) {
        return byNames(row).isEmpty()
                && numberCell(row).map(this::byNumber).orElse(List.of()).isEmpty();
    }

    /** Whether the rows give only numbers, and no level has a number by which to find it. */
    boolean cannotUseNumbersOf(List<RatesFile.Entry> rows) {
        return rows.stream().allMatch(row -> name(row).isEmpty())
                && fileNumbers.stream().allMatch(List::isEmpty)
                && levels.stream().noneMatch(level -> isDigits(key(level.name())));
    }

    /** The number that a row gives its level, without any zeros before it. */
    static Optional<String> number(RatesFile.Entry row) {
        return numberCell(row).map(cell -> key(key(cell.text())));
    }

    /** The name that a row gives its level, if that is more than a number. */
    static Optional<String> name(RatesFile.Entry row) {
        return row.names().stream()
                .map(RatesFile.Field::text)
                .filter(text -> !text.isEmpty() && !isDigits(key(text)))
                .findFirst();
    }

    /** The levels that match all the names in a row. A name that matches no level is ignored. */
    private List<NamedLevel> byNames(RatesFile.Entry row) {
        List<NamedLevel> common = List.of();
        for (RatesFile.Field cell : row.names()) {
            List<NamedLevel> found = isDigits(cell.text()) ? List.of() : byName(cell);
            List<NamedLevel> both = common.isEmpty()
                    ? found
                    : common.stream().filter(found::contains).toList();
            if (both.isEmpty() && !found.isEmpty()) {
                throw cell.invalid(Words.quote(cell.text()) + " is " + shown(found.get(0))
                        + ", but another column of this row names " + shown(common.get(0))
                        + "; choose the column with --level-column");
            }
            common = found.isEmpty() ? common : both;
        }
        return common;
    }

    private Map<String, List<NamedLevel>> index(Function<NamedLevel, String> naming) {
        return levels.stream().collect(Collectors.groupingBy(level -> key(naming.apply(level))));
    }

    private List<NamedLevel> byName(RatesFile.Field cell) {
        String wanted = key(cell.text());
        return namings.stream()
                .map(naming -> naming.getOrDefault(wanted, List.of()))
                .filter(found -> !found.isEmpty() && !wanted.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /**
     * The levels that a number may refer to: those named after it, such as "Level 3", and those with the number in
     * their file name. A file name with several numbers counts only if no level is named after this number.
     */
    private List<NamedLevel> byNumber(RatesFile.Field cell) {
        String number = key(cell.text());
        List<NamedLevel> called = namings.get(namings.size() - 1).getOrDefault(number, List.of());
        return IntStream.range(0, levels.size())
                .filter(i -> called.contains(levels.get(i))
                        || fileNumbers.get(i).contains(number)
                                && (called.isEmpty() || fileNumbers.get(i).size() == 1))
                .mapToObj(levels::get)
                .toList();
    }

    /**
     * Whether a number certainly refers to a level: the level is named after it, or its file name has no other number.
     */
    private boolean isSurely(NamedLevel level, RatesFile.Field number) {
        return key(level.name()).equals(key(number.text()))
                || fileNumbers.get(levels.indexOf(level)).size() == 1;
    }

    private static Optional<RatesFile.Field> numberCell(RatesFile.Entry row) {
        return row.names().stream().filter(cell -> isDigits(key(cell.text()))).findFirst();
    }

    private static boolean isShared(List<List<String>> numbers, int at, String number) {
        return numbers.stream().allMatch(own -> at < own.size() && own.get(at).equals(number));
    }

    static List<String> numbersIn(NamedLevel level) {
        return Arrays.stream(fileName(level).split("\\D+"))
                .filter(digits -> !digits.isEmpty())
                .map(LevelMatcher::key)
                .toList();
    }

    private static InputException unclear(RatesFile.Field cell, List<NamedLevel> found) {
        return cell.invalid(Words.quote(cell.text()) + " could be "
                + found.stream().limit(2).map(LevelMatcher::shown).collect(Collectors.joining(" or "))
                + "; write its file's name");
    }

    private static String shown(NamedLevel level) {
        return Words.escape(level.source().name());
    }

    private static String fileName(NamedLevel level) {
        return level.file().getName();
    }

    private static boolean isDigits(String text) {
        return text.matches("'?\\d+");
    }

    /**
     * Normalises a name for comparison. It ignores case, {@code .json}, and the apostrophe that a spreadsheet may put
     * first. It also treats 03, 3, 3.0 and "Level 3" as equal.
     */
    private static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .strip()
                .toLowerCase(Locale.ROOT)
                .replace('\\', '/')
                .replaceAll("^(\\d+)[.,]0+$", "$1")
                .replaceAll("^'|^(level ?)?0*(?=\\d+$)|\\.json$", "");
    }
}
