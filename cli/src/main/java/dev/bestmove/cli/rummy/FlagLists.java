package dev.bestmove.cli.rummy;

import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the value of a flag that holds a list. */
final class FlagLists {
    private FlagLists() {}

    /** Splits a flag's value into items at commas, semicolons and line breaks. Blank items are dropped. */
    static List<String> items(String text) {
        return Stream.of(text.split("[,;\\r\\n]", -1))
                .filter(item -> !item.isBlank())
                .map(String::strip)
                .toList();
    }

    static List<Integer> numbers(String flag, String text) {
        return numbers(text, "whole numbers in " + flag + ", such as 0,12", Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Reads numbers within bounds. {@code expected} describes them in an error. */
    static List<Integer> numbers(String text, String expected, int min, int max) {
        List<Integer> numbers = new ArrayList<>();
        for (String item : items(text.replace(' ', ','))) {
            if (!item.matches("-?[0-9]{1,9}") || Integer.parseInt(item) < min || Integer.parseInt(item) > max) {
                throw Words.expected(item, expected);
            }
            numbers.add(Integer.parseInt(item));
        }
        return numbers;
    }
}
