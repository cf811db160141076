package dev.bestmove.contest.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads a contestant's output one word at a time, as the judges' standard checkers do. Any ASCII white space separates
 * words, and each byte becomes one character. The judge packages have the same logic in C++, in {@code words.h}.
 */
public final class Output {
    private static final int MAX_WORD_BYTES = 1000;
    private static final int MAX_QUOTED = 24;

    private final InputStream in;
    private final byte[] block = new byte[1 << 13];
    private final byte[] word = new byte[MAX_WORD_BYTES];
    private int at;
    private int end;
    /** The byte after the last word, or -1 at the end. */
    private int next = '\n';

    private @Nullable String ahead;
    private boolean startsLine;
    private boolean empty = true;

    /** Thrown to end the check of an output that is wrong or unreadable. */
    public static final class Rejection extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final boolean unreadable;

        private Rejection(boolean unreadable, String message) {
            super(message, null, false, false);
            this.unreadable = unreadable;
        }

        /** Whether the output has the wrong form. If not, it is well formed but is a wrong answer. */
        public boolean isUnreadable() {
            return unreadable;
        }
    }

    public Output(InputStream in) {
        try {
            this.in = SavedText.utf8(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the rejection for a well-formed output that is not a best answer. */
    public static Rejection wrong(String message) {
        return new Rejection(false, message);
    }

    /** Returns the rejection for an output in the wrong format. */
    public static Rejection unreadable(String message) {
        return new Rejection(true, message);
    }

    /** Quotes a word for a message. It is shortened and escaped to plain ASCII, which every judge can display. */
    public static String quote(String word) {
        StringBuilder shown = new StringBuilder("\"");
        boolean plain = true;
        for (int i = 0; i < Math.min(word.length(), MAX_QUOTED); i++) {
            char c = word.charAt(i);
            boolean prints = c > ' ' && c <= '~';
            shown.append(
                    prints ? String.valueOf(c) : "\\x" + Words.hex(c & 0xFF, 2).toUpperCase(Locale.ROOT));
            plain &= prints;
        }
        return shown + (word.length() > MAX_QUOTED ? "...\"" : "\"") + (plain ? "" : " (not all plain ASCII)");
    }

    /** Returns whether a word is an integer as the standard checkers require it: no plus sign, and no leading zero. */
    public static boolean isNumber(String word) {
        int first = word.startsWith("-") ? 1 : 0;
        for (int i = first; i < word.length(); i++) {
            if (word.charAt(i) < (i == first ? '1' : '0') || word.charAt(i) > '9') {
                return word.equals("0");
            }
        }
        return word.length() > first;
    }

    /** Returns the next word without consuming it, or null at the end of the output. */
    public @Nullable String peek() {
        if (ahead == null) {
            ahead = readWord();
        }
        return ahead;
    }

    /** Returns whether the word from {@link #peek} is the first on its line. */
    public boolean startsLine() {
        return startsLine;
    }

    /** Consumes the word that {@link #peek} returned. */
    public void skip() {
        ahead = null;
    }

    /** Reads the next word. If there is none, rejects the output with a message that says what was {@code expected}. */
    public String word(String expected) {
        String found = peek();
        if (found == null) {
            throw unreadable("the output " + (empty ? "is empty" : "ends") + "; expected " + expected);
        }
        skip();
        return found;
    }

    /** Reads the next word, and rejects the output unless it is an integer. {@code meaning} names it in the message. */
    public String number(String meaning) {
        String found = word(meaning);
        if (!isNumber(found)) {
            throw unreadable("found " + quote(found) + "; expected " + meaning
                    + (found.matches("[-+.,0-9]+") ? ", as a whole number with no plus sign or leading zero" : ""));
        }
        return found;
    }

    /** Rejects the output if any word is left. */
    public void end() {
        String found = peek();
        if (found != null) {
            throw unreadable("found " + quote(found) + " after the end of the answer");
        }
    }

    private @Nullable String readWord() {
        startsLine = false;
        for (; isBlank(next); next = readByte()) {
            startsLine |= next == '\n' || next == '\r';
        }
        int length = 0;
        for (; next >= 0 && !isBlank(next); next = readByte()) {
            if (length == MAX_WORD_BYTES) {
                throw unreadable("found " + quote(new String(word, ISO_8859_1)) + ", which is longer than any answer");
            }
            word[length++] = (byte) next;
        }
        empty &= length == 0;
        return length == 0 ? null : new String(word, 0, length, ISO_8859_1);
    }

    private static boolean isBlank(int b) {
        return b == ' ' || b >= '\t' && b <= '\r';
    }

    private int readByte() {
        try {
            while (at == end) {
                at = 0;
                end = in.read(block);
            }
            return end < 0 ? -1 : block[at++] & 0xFF;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
