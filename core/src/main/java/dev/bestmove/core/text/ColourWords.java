package dev.bestmove.core.text;

import java.util.Locale;
import java.util.Map;

/** The colours that people write out, and the letter for each. */
public final class ColourWords {
    private static final Map<String, Character> LETTERS = Map.of(
            "red", 'r', "blue", 'b', "black", 'k', "orange", 'o', "yellow", 'y', "green", 'g', "purple", 'p', "white",
            'w', "cyan", 'c');

    private ColourWords() {}

    /** The small letter of the colour that a word names, in either case; 0 if it names none. */
    public static char letter(String word) {
        return word.length() < 3 ? 0 : LETTERS.getOrDefault(word.toLowerCase(Locale.ROOT), (char) 0);
    }
}
