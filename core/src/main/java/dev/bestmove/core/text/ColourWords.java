package dev.bestmove.core.text;

import java.util.Locale;
import java.util.Map;

/** Maps colour names, such as "red", to the letters that stand for them. */
public final class ColourWords {
    private static final Map<String, Character> LETTERS = Map.of(
            "red", 'r', "blue", 'b', "black", 'k', "orange", 'o', "yellow", 'y', "green", 'g', "purple", 'p', "white",
            'w', "cyan", 'c');

    private ColourWords() {}

    /** Returns the lower-case letter for a colour name, ignoring letter case, or 0 if the word is not a colour. */
    public static char letter(String word) {
        return word.length() < 3 ? 0 : LETTERS.getOrDefault(word.toLowerCase(Locale.ROOT), (char) 0);
    }
}
