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
 * A contestant's output, streamed word by word as the judges' standard checkers read it: any ASCII white space parts
 * two words. A word has a character for each byte. The packages' {@code words.h} does the same in C++.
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

    /** Ends the judging of an output that is not right. */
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

    public static Rejection wrong(String message) {
        return new Rejection(false, message);
    }

    public static Rejection unreadable(String message) {
        return new Rejection(true, message);
    }

    /** A word in quotes, cut short, in the plain ASCII that every judge can show. */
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

    /** Whether a word is a whole number in the one way that the standard checkers take. */
    public static boolean isNumber(String word) {
        int first = word.startsWith("-") ? 1 : 0;
        for (int i = first; i < word.length(); i++) {
            if (word.charAt(i) < (i == first ? '1' : '0') || word.charAt(i) > '9') {
                return word.equals("0");
            }
        }
        return word.length() > first;
    }

    /** The next word, which stays the next; null at the end. */
    public @Nullable String peek() {
        if (ahead == null) {
            ahead = readWord();
        }
        return ahead;
    }

    /** Whether a line end comes before the word that {@link #peek} gave. */
    public boolean startsLine() {
        return startsLine;
    }

    /** Moves past the word that {@link #peek} gave. */
    public void skip() {
        ahead = null;
    }

    /** The next word, which must be there. */
    public String word(String expected) {
        String found = peek();
        if (found == null) {
            throw unreadable("the output " + (empty ? "is empty" : "ends") + "; expected " + expected);
        }
        skip();
        return found;
    }

    /** The next word, which must be a number. */
    public String number(String meaning) {
        String found = word(meaning);
        if (!isNumber(found)) {
            throw unreadable("found " + quote(found) + "; expected " + meaning
                    + (found.matches("[-+.,0-9]+") ? ", as a whole number with no plus sign or leading zero" : ""));
        }
        return found;
    }

    /** Checks that no word is left. */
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
