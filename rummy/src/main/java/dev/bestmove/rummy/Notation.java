package dev.bestmove.rummy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How cards are written. The letters past the fourth serve rules with more suits. */
public enum Notation {
    /** A rank from 1, and a suit K, H, T, P, W, X, Y or Z: {@code 10H}. */
    SKALE("KHTPWXYZ"),
    /** A colour r, b, k, o, g, p, w or c, and a rank: {@code r7}. */
    TILES("rbkogpwc"),
    /** A rank A, 2 to 10, J, Q, K, and a suit S, H, D, C, W, X, Y or Z: {@code QS}. */
    CARDS("SHDCWXYZ");

    private final String suits;

    Notation(String suits) {
        this.suits = suits;
    }

    char suitLetter(int suit) {
        return suits.charAt(suit);
    }

    String rankName(int rank) {
        return this == CARDS && (rank == 1 || rank >= 11 && rank <= 13)
                ? "AJQK".charAt(Math.max(0, rank - 10)) + ""
                : "" + rank;
    }

    /** The suit that a character names, in either case, or -1. */
    int suit(char c) {
        if (this == TILES) {
            return c == 'y' || c == 'Y' ? 3 : suits.indexOf(Character.toLowerCase(c));
        }
        int symbol = this == CARDS ? "♠♥♦♣♤♡♢♧".indexOf(c) : -1;
        return symbol >= 0 ? symbol % 4 : suits.indexOf(Character.toUpperCase(c));
    }

    /** The rank that a text names, or 0. */
    int rank(String text) {
        int letter = this == CARDS && text.length() == 1 ? "ATJQK".indexOf(Character.toUpperCase(text.charAt(0))) : -1;
        if (letter >= 0) {
            return letter == 0 ? 1 : 9 + letter;
        }
        int rank = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9 || i > 3) {
                return 0;
            }
            rank = rank * 10 + digit;
        }
        return rank;
    }

    Card card(int cell) {
        return Faces.ALL[ordinal()][cell];
    }

    /** The card whose name, exactly as we write it, is in a buffer; or null. */
    @Nullable
    Card named(byte[] bytes, int start, int length) {
        return length > 0 && length <= 3 && bytes[start] != 0 ? Faces.NAMED.get(key(bytes, start, length)) : null;
    }

    /** A name of up to three bytes, and this notation, as one number. */
    private int key(byte[] bytes, int start, int length) {
        int key = 0;
        for (int i = start; i < start + length; i++) {
            key = key << 8 | bytes[i] & 0xFF;
        }
        return key << 2 | ordinal();
    }

    private static final class Faces {
        static final Map<Integer, Card> NAMED = new HashMap<>();
        static final Card[][] ALL = new Card[values().length][Card.JOKER + 1];

        static {
            for (Notation notation : values()) {
                for (int cell = 0; cell <= Card.JOKER; cell++) {
                    char suit = notation.suitLetter(cell & 7);
                    String rank = notation.rankName((cell >> 3) + 1);
                    String name = cell == Card.JOKER ? "J" : notation == TILES ? suit + rank : rank + suit;
                    ALL[notation.ordinal()][cell] = new Card(cell, name);
                    NAMED.put(notation.key(name.getBytes(UTF_8), 0, name.length()), ALL[notation.ordinal()][cell]);
                }
            }
        }
    }
}
