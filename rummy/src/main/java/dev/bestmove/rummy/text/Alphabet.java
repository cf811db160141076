package dev.bestmove.rummy.text;

import dev.bestmove.core.text.ColourWords;
import dev.bestmove.rummy.problem.Cell;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The name of each {@link Cell} in a script, under one choice of suit letters. Immutable. */
public final class Alphabet {
    private static final Pattern LETTERS = Pattern.compile("[A-Za-z]++");
    private static final int MAX_NAME_LENGTH = 3;
    private static final int SLOT_BITS = 11;

    final Script script;

    /** A letter for each suit. */
    final String letters;

    private final String[] names = new String[Cell.COUNT];
    /** Open addressing: a name's key above its cell, or 0. */
    private final int[] cells = new int[1 << SLOT_BITS];

    public Alphabet(Script script, String letters) {
        this.script = script;
        this.letters = letters;
        for (int cell = 0; cell < Cell.COUNT; cell++) {
            char suit = letters.charAt(Cell.suit(cell));
            String rank = script.rankName(Cell.rank(cell));
            names[cell] = cell == Cell.JOKER ? "J" : script == Script.TILES ? suit + rank : rank + suit;
            int key = key(names[cell], 0, names[cell].length());
            cells[slot(key)] = key << 8 | cell;
        }
    }

    public String name(int cell) {
        return names[cell];
    }

    public String letters() {
        return letters;
    }

    /**
     * The letters of the tiles that a text was typed from. If it has green and a deck of so many colours has none,
     * green takes the place of the last colour that the text lacks, and yellow stays yellow.
     */
    public static String tileLetters(String text, int colours) {
        String defaults = Script.TILES.letters();
        if (colours > defaults.indexOf('g') || text.indexOf('g') < 0 && text.indexOf('G') < 0) {
            return defaults;
        }
        StringBuilder found = new StringBuilder();
        for (Matcher word = LETTERS.matcher(text); word.find(); ) {
            char letter = ColourWords.letter(word.group());
            found.append(
                    letter != 0
                            ? "" + letter
                            : word.group().toLowerCase(Locale.ROOT).replace("joker", ""));
        }
        String typed = found.toString();
        char[] letters = (typed.contains("y") && !typed.contains("o") ? defaults.replace('o', 'y') : defaults).toCharArray();
        for (int suit = colours - 1; suit >= 0 && typed.contains("g"); suit--) {
            if (typed.indexOf(letters[suit]) < 0) {
                letters[defaults.indexOf('g')] = letters[suit];
                letters[suit] = 'g';
                return new String(letters);
            }
        }
        return defaults;
    }

    /** The suit that a character names, in either case, or -1. Yellow and orange are one colour. */
    int suit(char c) {
        if (script == Script.TILES) {
            char small = Character.toLowerCase(c);
            return small == 'y' || small == 'o'
                    ? Math.max(letters.indexOf('y'), letters.indexOf('o'))
                    : letters.indexOf(small);
        }
        int symbol = script == Script.CARDS ? "♠♥♦♣♤♡♢♧".indexOf(c) : -1;
        return symbol >= 0 ? symbol % 4 : letters.indexOf(Character.toUpperCase(c));
    }

    /** The card whose name, exactly as we write it, is in a buffer; or {@link Cell#NONE}. */
    int named(byte[] bytes, int start, int length) {
        int key = 0;
        for (int i = start; i < start + length && length <= MAX_NAME_LENGTH; i++) {
            key = withCharacter(key, bytes[i]);
        }
        return find(key);
    }

    /** The same for a part of a text. */
    int named(String text, int start, int end) {
        return find(key(text, start, end));
    }

    private static int key(String text, int start, int end) {
        int key = 0;
        for (int i = start; i < end && end - start <= MAX_NAME_LENGTH; i++) {
            key = withCharacter(key, text.charAt(i));
        }
        return key;
    }

    /** A key has seven bits for each character. One that no name has counts as the last of ASCII. */
    private static int withCharacter(int key, int c) {
        return key << 7 | (c > 0 && c < 127 ? c : 127);
    }

    private int find(int key) {
        int entry = cells[slot(key)];
        return entry == 0 ? Cell.NONE : entry & 0xFF;
    }

    private int slot(int key) {
        int slot = key * 0x9E3779B1 >>> 32 - SLOT_BITS;
        while (cells[slot] != 0 && cells[slot] >>> 8 != key) {
            slot = slot + 1 & cells.length - 1;
        }
        return slot;
    }
}
