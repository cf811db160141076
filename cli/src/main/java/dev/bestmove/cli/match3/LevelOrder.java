package dev.bestmove.cli.match3;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Puts level files in the order of the numbers in their names, so that {@code L2} comes before {@code L10}. */
final class LevelOrder {
    static final Comparator<String> BY_NUMBER =
            Comparator.comparing(LevelOrder::key).thenComparing(Comparator.naturalOrder());

    /** A longer number in a file's name is more likely a date than a level's number. */
    private static final int MAX_DIGITS = 5;

    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

    /** The keys by which shells sort what {@code *.json} matches. Which one they use depends on the locale. */
    private static final List<UnaryOperator<String>> SHELL_KEYS = List.of(
            name -> name,
            name -> name.toLowerCase(Locale.ROOT),
            name -> name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", ""));

    private LevelOrder() {}

    /** Puts each number's length before it, so that a longer number sorts later. */
    private static String key(String name) {
        return NUMBER.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(number ->
                        Matcher.quoteReplacement("0" + (char) number.group(1).length() + number.group(1)));
    }

    /**
     * Sorts each run of files from one folder by number, if it is in the order that a shell would give it. Any other
     * order was chosen by the user, and stays.
     */
    static List<NamedLevel> of(List<NamedLevel> given) {
        List<NamedLevel> ordered = new ArrayList<>(given);
        for (int start = 0, end = 1; end <= ordered.size(); end++) {
            if (end == ordered.size()
                    || !Objects.equals(
                            ordered.get(start).file().getParent(),
                            ordered.get(end).file().getParent())) {
                List<NamedLevel> run = ordered.subList(start, end);
                List<String> names =
                        run.stream().map(level -> level.file().getName()).toList();
                if (SHELL_KEYS.stream()
                        .anyMatch(key -> isSorted(names.stream().map(key).toList()))) {
                    run.sort(Comparator.comparing(level -> level.file().getName(), BY_NUMBER));
                }
                start = end;
            }
        }
        return ordered;
    }

    /**
     * The levels' own numbers, if each file's name has one number and no two are equal. Otherwise 1, 2, 3 and so on.
     */
    static List<Integer> numbers(List<NamedLevel> levels) {
        List<Integer> own = levels.stream()
                .map(LevelMatcher::numbersIn)
                .filter(found -> found.size() == 1 && found.get(0).length() <= MAX_DIGITS)
                .map(found -> Integer.valueOf(found.get(0)))
                .distinct()
                .toList();
        return own.size() == levels.size()
                ? own
                : IntStream.rangeClosed(1, levels.size()).boxed().toList();
    }

    private static boolean isSorted(List<String> names) {
        return IntStream.range(1, names.size()).allMatch(i -> names.get(i - 1).compareTo(names.get(i)) <= 0);
    }
}
