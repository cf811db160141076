package dev.bestmove.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/**
 * Splits a text or a stream into items (tokens), and tracks the line and column of each for error messages.
 *
 * <p>Items are separated by any kind of white space, and by commas, semicolons and the double quotes that spreadsheets
 * put around fields. A vertical bar is an item by itself. The current item stays in the buffer that {@link #bytes()}
 * returns until the scanner moves on, so scanning allocates nothing.
 */
public final class TextScanner {
    /**
     * The maximum length of an item, in bytes. The longest item that any reader accepts is the widest skyline piece.
     */
    public static final int MAX_ITEM_BYTES = 1_000_000;

    private static final int LARGE_BLOCK = 1 << 18;

    private static final int LETTER = 0;
    private static final int BLANK = 1;
    private static final int BREAK = 2;
    private static final int BAR = 3;
    private static final int WIDE = 4;
    private static final byte[] CLASSES = new byte[256];
    private static final byte[] LIST_CLASSES;

    static {
        Arrays.fill(CLASSES, 128, 256, (byte) WIDE);
        for (byte blank : new byte[] {' ', '\t', ',', ';', '"', '\f', 0x0B, 0x1A}) {
            CLASSES[blank] = BLANK;
        }
        CLASSES['\n'] = BREAK;
        CLASSES['\r'] = BREAK;
        CLASSES['|'] = BAR;
        LIST_CLASSES = CLASSES.clone();
        for (byte blank : new byte[] {'[', ']', '(', ')', '{', '}', '\''}) {
            LIST_CLASSES[blank] = BLANK;
        }
    }

    private final InputStream in;
    private byte[] classes = CLASSES;
    private byte[] buffer;
    private int start;
    private int at;
    private int end;
    private boolean drained;
    private boolean afterReturn;
    private int line = 1;
    private int column = 1;
    private int itemLine;
    private int itemColumn;
    private int endColumn = 1;
    private int breaks;

    private TextScanner(InputStream in, byte[] buffer, boolean whole) {
        this.in = in;
        this.buffer = buffer;
        end = whole ? buffer.length : 0;
        drained = whole;
    }

    /** Returns a scanner that is positioned before the first item of a string. */
    public static TextScanner of(String text) {
        return new TextScanner(InputStream.nullInputStream(), text.getBytes(UTF_8), true);
    }

    /** Returns a scanner that is positioned before the first item of a stream, decoded as {@link SavedText} does. */
    public static TextScanner of(InputStream in) {
        try {
            return new TextScanner(SavedText.utf8(in), new byte[1 << 15], false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes brackets and single quotes separators too, for a list that a program printed. Returns this scanner. */
    public TextScanner asList() {
        classes = LIST_CLASSES;
        return this;
    }

    /** Moves to the next item. Returns false if the text has no more. */
    public boolean next() {
        if (!skipBlanks()) {
            return false;
        }
        breaks = line - itemLine;
        itemLine = line;
        itemColumn = column;
        start = at;
        int extraBytes = 0;
        while (true) {
            byte[] bytes = buffer;
            byte[] kinds = classes;
            int i = at;
            while (i < end && kinds[bytes[i] & 0xFF] == LETTER) {
                i++;
            }
            at = i;
            if (at - start > MAX_ITEM_BYTES) {
                throw place(InputException.limit(Words.quote(text()) + " is longer than the limit of "
                        + Words.count(MAX_ITEM_BYTES, "character")));
            }
            if (at == end) {
                if (fill()) {
                    continue;
                }
                break;
            }
            int kind = kinds[bytes[at] & 0xFF];
            if (kind != WIDE || wideBlank() > 0) {
                at += kind == BAR && at == start ? 1 : 0;
                break;
            }
            extraBytes += (buffer[at++] & 0xC0) == 0x80 ? 1 : 0;
        }
        column += at - start - extraBytes;
        endColumn = column;
        return true;
    }

    /** A fast path that reads a run of equally long, equally spaced items straight from the scanner's buffer. */
    @FunctionalInterface
    public interface Bulk {
        /**
         * Reads up to {@code max} items, of which the first begins at {@code start}, and returns how many it read. It
         * may take an item only if the item is plain ASCII, has the length of the scanner's current item, and is
         * followed by the same {@code gap} separator bytes that come before {@code start}.
         */
        int take(byte[] bytes, int start, int gap, int max);
    }

    /**
     * Lets {@code bulk} read the buffered text after the current item, and then moves to the last item that it read.
     */
    public void offerRest(Bulk bulk) {
        int gap = 0;
        while (at + gap < end
                && (classes[buffer[at + gap] & 0xFF] == BLANK || classes[buffer[at + gap] & 0xFF] == BREAK)) {
            gap++;
        }
        int stride = gap + length();
        int taken = gap == 0 ? 0 : bulk.take(buffer, at + gap, gap, (end - at - gap) / stride);
        if (taken > 0) {
            // All gaps are alike, so each moves the position as the first does. A gap with a line end also resets the
            // column.
            int beforeLast = at + (taken - 1) * stride;
            int firstLine = line;
            skipBlanks();
            column += (taken - 1) * stride - gap;
            line = firstLine + (line - firstLine) * (taken - 1);
            itemLine = line;
            at = beforeLast;
            next();
        }
    }

    private boolean skipBlanks() {
        while (true) {
            start = at;
            if (at == end && !fill()) {
                return false;
            }
            int b = buffer[at] & 0xFF;
            int kind = classes[b];
            boolean secondHalf = afterReturn && b == '\n';
            afterReturn = b == '\r';
            if (kind == BREAK) {
                at++;
                line += secondHalf ? 0 : 1;
                column = 1;
                continue;
            }
            int width = kind == BLANK ? 1 : kind == WIDE ? wideBlank() : 0;
            if (width == 0) {
                return true;
            }
            column += b == 0xEF ? 0 : 1;
            at += width;
        }
    }

    /**
     * Returns the length in bytes of the Unicode space or stray byte-order mark at this position, or 0 if there is
     * none.
     */
    private int wideBlank() {
        boolean more = true;
        while (more && end - at < 3) {
            more = fill();
        }
        int code = 0;
        for (int i = 0; i < 3; i++) {
            code = code << 8 | (at + i < end ? buffer[at + i] & 0xFF : 0);
        }
        if (code >> 8 == 0xC2A0) {
            return 2;
        }
        boolean blank =
                code >= 0xE28080 && code <= 0xE2808B || code == 0xE280AF || code == 0xE38080 || code == 0xEFBBBF;
        return blank ? 3 : 0;
    }

    private boolean fill() {
        if (drained) {
            return false;
        }
        boolean wasFull = end == buffer.length;
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, end - start);
            at -= start;
            end -= start;
            start = 0;
        }
        // Grow the buffer, both to fit a long item and because a long text is read faster in large blocks.
        if (end == buffer.length || wasFull && buffer.length < LARGE_BLOCK) {
            buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        }
        try {
            int count = in.read(buffer, end, buffer.length - end);
            drained = count < 0;
            end += Math.max(count, 0);
            return !drained;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Moves to the next item, or throws an error which says that {@code what} was expected if the text has ended. */
    public void require(String what) {
        if (!next()) {
            throw ended(what);
        }
    }

    /** Returns the error for a text that ends too early, where {@code what} was expected. */
    public InputException ended(String what) {
        return InputException.invalid("the input ends here; expected " + what).at(Math.max(1, itemLine), endColumn);
    }

    /** Throws if any item is left. {@code after} names what should have been last, for the message. */
    public void requireEnd(String after) {
        if (next()) {
            throw expected("the end of the input after " + after);
        }
    }

    /** Returns the buffer that holds the current item's UTF-8 bytes. They begin at {@link #start()}. */
    public byte[] bytes() {
        return buffer;
    }

    /** Returns the index of the current item's first byte in {@link #bytes()}. */
    public int start() {
        return start;
    }

    /** Returns the current item's length in bytes. */
    public int length() {
        return at - start;
    }

    /** Returns the current item as a new string. */
    public String text() {
        return new String(buffer, start, at - start, UTF_8);
    }

    /** Returns whether the current item is exactly this ASCII character. */
    public boolean is(char c) {
        return at - start == 1 && buffer[start] == c;
    }

    /**
     * Returns the current item as a non-negative whole number. The result is -1 if the item is not all digits, and
     * {@code Long.MAX_VALUE} if the number is too large for a {@code long}.
     */
    public long digits() {
        long value = 0;
        for (int i = start; i < at; i++) {
            int digit = buffer[i] - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = value >= Long.MAX_VALUE / 10 ? Long.MAX_VALUE : value * 10 + digit;
        }
        return value;
    }

    /**
     * Returns the current item as a number from {@code min} to {@code max}, or throws an error that names {@code what}.
     */
    public int number(String what, int min, int max) {
        long value = digits();
        if (value < min || value > max) {
            throw expected(what + ", " + min + " to " + Words.number(max));
        }
        return (int) value;
    }

    /** Returns the current item's line, counted from 1. */
    public int line() {
        return itemLine;
    }

    /** Returns the current item's column in characters, counted from 1. */
    public int column() {
        return itemColumn;
    }

    /**
     * Returns the number of line ends between the previous item and this one. It is 0 on the same line, and 2 or more
     * after a blank line.
     */
    public int breaks() {
        return breaks;
    }

    /** Returns the error "found X; expected Y" for the current item, with its line and column. */
    public InputException expected(String what) {
        return place(Words.expected(text(), what));
    }

    /** Returns an error with this message, and with the current item's line and column. */
    public InputException invalid(String message) {
        return place(InputException.invalid(message));
    }

    /** Returns a copy of the error with the current item's line and column. */
    public InputException place(InputException error) {
        return error.at(itemLine, itemColumn);
    }
}
