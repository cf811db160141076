package dev.bestmove.cli;

import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * Makes seeded random changes to a text, like the mistakes of contestants and their programs. Some changes are
 * harmless. Each character of the text stands for one byte.
 */
final class Mutations {
    private static final List<String> BLANKS =
            List.of(" ", "  ", "\n", "\n\n", "\r\n", "\r", "\t", "\f", "\013", " \n ");
    private static final List<String> WORDS = List.of(
            "",
            "|",
            "| |",
            "J",
            "j",
            "0",
            "1",
            "4",
            "5",
            "-1",
            "-0",
            "+2",
            "02",
            "2.0",
            "53",
            "4294967297",
            "99999999999999999999999999",
            "1K",
            "13K",
            "1H",
            "7T",
            "14K",
            "0K",
            "07K",
            "K",
            "7X",
            "3\u00c2\u00b0",
            "\u00c2\u00a0",
            "\u0080",
            "\0",
            "\177",
            "%s",
            "<&>",
            "\"",
            "nu",
            "Datele",
            "7".repeat(1001),
            "Input-ul nu convine conditiilor",
            "Datele introduse corespund restrictiilor impuse",
            "Datele introduse nu corespund restrictiilor impuse");

    private final SeededRandom random;

    Mutations(SeededRandom random) {
        this.random = random;
    }

    private <T> T any(List<T> items) {
        return items.get(random.below(items.size()));
    }

    String of(String text) {
        String changed = text;
        for (int times = random.between(1, 2); times > 0; times--) {
            changed = random.below(2) == 0 ? respelled(changed) : reworded(changed);
        }
        return changed;
    }

    private String respelled(String text) {
        int at = random.below(text.length() + 1);
        return switch (random.below(8)) {
            case 0 -> text.replace(any(List.of(" ", "\n")), any(BLANKS));
            case 1 -> any(BLANKS) + text;
            case 2 -> "\u00ef\u00bb\u00bf" + text;
            case 3 -> text.toLowerCase(Locale.ROOT);
            case 4 -> text.substring(0, at);
            case 5 ->
                text.substring(0, at) + (char) random.below(0xFE) + text.substring(Math.min(text.length(), at + 1));
            case 6 -> text.substring(0, at) + any(BLANKS) + text.substring(at);
            default -> text.stripTrailing();
        };
    }

    private String reworded(String text) {
        List<String> lines = new ArrayList<>(Arrays.asList(text.split("\n", -1)));
        int line = random.below(Math.max(1, lines.size() - 1));
        List<String> words = new ArrayList<>(Arrays.asList(lines.get(line).split(" ", -1)));
        int at = random.below(words.size());
        switch (random.below(9)) {
            case 0 -> words.set(at, any(WORDS));
            case 1 -> words.add(at, any(WORDS));
            case 2 -> words.remove(at);
            case 3 -> words.add(at, any(words));
            case 4 -> Collections.swap(words, at, random.below(words.size()));
            case 5 -> Collections.reverse(words.subList(1, words.size()));
            case 6 -> words.set(at, words.get(at).replaceFirst("[0-9]+", Integer.toString(random.below(14))));
            case 7 -> words.add(at + 1, "|");
            default -> {
                // A line of skale that is legal, or nearly, but lays fewer cards.
                words.subList(at + 1, words.size()).clear();
                words.set(
                        0,
                        Long.toString(words.stream()
                                .skip(1)
                                .filter(word -> !word.equals("|"))
                                .count()));
            }
        }
        lines.set(line, String.join(" ", words));
        return String.join("\n", lines);
    }
}
