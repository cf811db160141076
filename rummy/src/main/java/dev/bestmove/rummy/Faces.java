package dev.bestmove.rummy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.text.ColourWords;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The cards of a notation under one choice of suit letters. Each choice has one instance, and so has each card. */
final class Faces {
    private static final Map<String, Faces> KNOWN = new ConcurrentHashMap<>();
    private static final Pattern LETTERS = Pattern.compile("[A-Za-z]++");

    final Notation notation;
    /** A letter for each suit. */
    final String letters;

    private final Card[] cards = new Card[Card.JOKER + 1];
    private final Map<Integer, Card> named = new HashMap<>();

    private Faces(Notation notation, String letters) {
        this.notation = notation;
        this.letters = letters;
        for (int cell = 0; cell <= Card.JOKER; cell++) {
            char suit = letters.charAt(cell & 7);
            String rank = notation.rankName((cell >> 3) + 1);
            String name = cell == Card.JOKER ? "J" : notation == Notation.TILES ? suit + rank : rank + suit;
            cards[cell] = new Card(cell, name);
            named.put(key(name.getBytes(UTF_8), 0, name.length()), cards[cell]);
        }
    }

    static Faces of(Notation notation, String letters) {
        Faces known = KNOWN.get(letters);
        if (known == null) {
            KNOWN.putIfAbsent(letters, new Faces(notation, letters));
            return of(notation, letters);
        }
        return known;
    }

    /**
     * The letters of the tiles that a text was typed from. If it has green and a deck of so many colours has none, green
     * takes the place of the last colour that the text lacks, and yellow stays yellow.
     */
    static String tileLetters(String text, int colours) {
        String usual = Notation.TILES.suits;
        if (colours > usual.indexOf('g') || text.indexOf('g') < 0 && text.indexOf('G') < 0) {
            return usual;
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
        char[] letters = (typed.contains("y") && !typed.contains("o") ? usual.replace('o', 'y') : usual).toCharArray();
        for (int suit = colours - 1; suit >= 0 && typed.contains("g"); suit--) {
            if (typed.indexOf(letters[suit]) < 0) {
                letters[usual.indexOf('g')] = letters[suit];
                letters[suit] = 'g';
                return new String(letters);
            }
        }
        return usual;
    }

    Card card(int cell) {
        return cards[cell];
    }

    /** The suit that a character names, in either case, or -1. Yellow and orange are one colour. */
    int suit(char c) {
        if (notation == Notation.TILES) {
            char small = Character.toLowerCase(c);
            return small == 'y' || small == 'o'
                    ? Math.max(letters.indexOf('y'), letters.indexOf('o'))
                    : letters.indexOf(small);
        }
        int symbol = notation == Notation.CARDS ? "♠♥♦♣♤♡♢♧".indexOf(c) : -1;
        return symbol >= 0 ? symbol % 4 : letters.indexOf(Character.toUpperCase(c));
    }

    /** The card whose name, exactly as we write it, is in a buffer; or null. */
    @Nullable
    Card named(byte[] bytes, int start, int length) {
        return length > 0 && length <= 3 && bytes[start] != 0 ? named.get(key(bytes, start, length)) : null;
    }

    /** A name of up to three bytes as one number. */
    private static int key(byte[] bytes, int start, int length) {
        int key = 0;
        for (int i = start; i < start + length; i++) {
            key = key << 8 | bytes[i] & 0xFF;
        }
        return key;
    }
}
