package dev.bestmove.cli.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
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
 * @param number its number in the pack; empty for a level that is in no pack
 * @param file the name of its file
 * @param templates the templates to try, in order, until one reaches the win rate
 */
record DesignOrder(String number, String name, String file, double winRate, List<NamedLevel> templates) {
    static final int MAX_LEVELS = 10_000;

    /** Some levels that all have the same win rate. */
    static List<DesignOrder> alike(int count, double winRate, List<NamedLevel> templates) {
        return IntStream.range(0, count)
                .mapToObj(i -> of("" + (i + 1), Optional.empty(), count, winRate, inTurn(templates, i)))
                .toList();
    }

    /** A single level that is named after its file. One in {@code level-05.json} is called Level 5. */
    static DesignOrder forFile(String file, double winRate, List<NamedLevel> templates) {
        String name = file.replaceAll("(?i)\\.json$", "").replaceAll("(?i)^level[-_ ]?0*(\\d+)$", "Level $1");
        return new DesignOrder("", name, file, winRate, templates);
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
                    .map(cell -> List.of(template(matcher, cell, templates)))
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

    private static NamedLevel template(LevelMatcher matcher, RatesFile.Field cell, List<NamedLevel> templates) {
        RatesFile.Entry row = new RatesFile.Entry(List.of(cell), 0, Optional.empty());
        if (matcher.findsNothing(row)) {
            throw cell.invalid(Words.unknown(
                    "template",
                    cell.text(),
                    templates.stream().map(NamedLevel::name).toList()));
        }
        return matcher.find(row);
    }

    /** A file's name has only the level's number, so that it stays the same when the level is renamed. */
    private static DesignOrder of(
            String number, Optional<String> name, int count, double winRate, List<NamedLevel> templates) {
        int digits = Math.max(2, Integer.toString(count).length());
        String file = "level-" + "0".repeat(Math.max(0, digits - number.length())) + number + ".json";
        return new DesignOrder(number, name.orElse("Level " + number), file, winRate, templates);
    }

    /** The level's name, after its number unless the name says that. */
    String title() {
        return name.equals("Level " + number) || number.isEmpty() ? name : number + ". " + name;
    }
}
