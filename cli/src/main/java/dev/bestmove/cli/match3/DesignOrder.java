package dev.bestmove.cli.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One level that {@code match3 design} is to make.
 *
 * @param file the name of its file, which has its number
 * @param templates the templates to try, in order, until one reaches the win rate
 */
record DesignOrder(String number, String name, String file, double winRate, List<NamedLevel> templates) {
    static final int MAX_LEVELS = 10_000;

    private static final int MAX_NAME_IN_FILE = 40;

    /** Some levels that all have the same win rate. */
    static List<DesignOrder> alike(int count, double winRate, List<NamedLevel> templates) {
        return IntStream.range(0, count)
                .mapToObj(i -> of("" + (i + 1), Optional.empty(), count, winRate, inTurn(templates, i)))
                .toList();
    }

    /** A single level that is named after its file. One in {@code level-05.json} is called Level 5. */
    static DesignOrder forFile(String file, double winRate, List<NamedLevel> templates) {
        String name = file.replaceAll("(?i)\\.json$", "").replaceAll("(?i)^level[-_ ]?0*(\\d+)$", "Level $1");
        return new DesignOrder("1", name, file, winRate, templates);
    }

    /** A level for each row of a curve. A row may give its level's number, name and template. */
    static List<DesignOrder> from(List<RatesFile.Entry> rows, List<NamedLevel> templates) {
        if (rows.size() > MAX_LEVELS) {
            throw InputException.limit("the curve has more than " + Words.count(MAX_LEVELS, "level"));
        }
        LevelMatcher matcher = new LevelMatcher(templates, List.of());
        List<DesignOrder> orders = new ArrayList<>();
        Set<String> numbers = new HashSet<>();
        Set<String> names = new HashSet<>();
        boolean numbered = 2
                        * rows.stream()
                                .filter(row -> LevelMatcher.number(row).isPresent())
                                .count()
                > rows.size();
        for (RatesFile.Entry row : rows) {
            if (numbered && LevelMatcher.number(row).isEmpty()) {
                // Such a row is often a sheet's total or average.
                throw row.names()
                        .get(0)
                        .invalid(
                                "this row has no level number, as the others do; delete it, or give it a number and put any name in a column called \"name\"");
            }
            String number = LevelMatcher.number(row).orElse("" + (orders.size() + 1));
            List<NamedLevel> choices = row.template()
                    .map(cell -> List.of(matcher.find(new RatesFile.Entry(List.of(cell), 0, Optional.empty()))))
                    .orElse(inTurn(templates, orders.size()));
            DesignOrder order = of(number, LevelMatcher.name(row), rows.size(), row.winRate(), choices);
            if (!numbers.add(number)) {
                throw row.repeats("Level " + number);
            }
            if (!names.add(order.name.toLowerCase(Locale.ROOT))) {
                throw row.repeats(order.name);
            }
            orders.add(order);
        }
        return orders;
    }

    /** The templates take turns at being the first choice. */
    private static List<NamedLevel> inTurn(List<NamedLevel> templates, int index) {
        List<NamedLevel> rotated = new ArrayList<>(templates);
        Collections.rotate(rotated, -index);
        return rotated;
    }

    private static DesignOrder of(
            String number, Optional<String> name, int count, double winRate, List<NamedLevel> templates) {
        int digits = Math.max(2, Integer.toString(count).length());
        String padded = "0".repeat(Math.max(0, digits - number.length())) + number;
        String file = "level-" + padded + name.map(DesignOrder::forFileName).orElse("") + ".json";
        return new DesignOrder(number, name.orElse("Level " + number), file, winRate, templates);
    }

    /**
     * The words of a name in plain letters, each after a hyphen. Digits are left out, so that a file has one number.
     */
    private static String forFileName(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
        String words = ("-" + plain).replaceAll("[^a-z]+", "-");
        return words.substring(0, Math.min(words.length(), MAX_NAME_IN_FILE)).replaceAll("-$", "");
    }
}
