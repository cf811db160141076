package dev.bestmove.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/**
 * The one scanner: it streams the items of a text as people save it, each with its line and column.
 *
 * <p>Spaces of any kind, tabs, commas, semicolons and a spreadsheet's double quotes part items; a bar is an item of
 * its own. The current item lies in {@link #bytes()} until the next call, so reading allocates nothing.
 */
public final class TextScanner {
    /** The widest skyline piece is the longest item that any reader takes. */
    public static final int LONGEST = 1_000_000;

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

    public static TextScanner of(String text) {
        return new TextScanner(InputStream.nullInputStream(), text.getBytes(UTF_8), true);
    }

    public static TextScanner of(InputStream in) {
        try {
            return new TextScanner(SavedText.utf8(in), new byte[1 << 15], false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** From now on brackets and single quotes part items too, as in a list that a program printed. */
    public TextScanner asList() {
        classes = LIST_CLASSES;
        return this;
    }

    /** Moves to the next item; false at the end of the text. */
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
            if (at - start > LONGEST) {
                throw place(InputException.limit(
                        Words.quote(text()) + " is longer than the limit of " + Words.count(LONGEST, "character")));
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

    /** Reads on in the buffer by itself, where a list is regular. */
    @FunctionalInterface
    public interface Bulk {
        /**
         * Takes up to {@code max} items, and returns how many. Each must be plain ASCII, as long as the scanner's
         * last, and followed by the same {@code gap} bytes that come before {@code start}.
         */
        int take(byte[] bytes, int start, int gap, int max);
    }

    /** Offers what follows this item, as far as it has been read, and moves to the last item that is taken. */
    public void offerRest(Bulk bulk) {
        int gap = 0;
        while (at + gap < end
                && (classes[buffer[at + gap] & 0xFF] == BLANK || classes[buffer[at + gap] & 0xFF] == BREAK)) {
            gap++;
        }
        int stride = gap + length();
        int taken = gap == 0 ? 0 : bulk.take(buffer, at + gap, gap, (end - at - gap) / stride);
        if (taken > 0) {
            // Each gap moves the place as the first does, and one with a line end resets the column.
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

    /** The bytes that a Unicode space or a stray byte-order mark takes here, or 0. */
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
        // A long item needs more room, and a long text is read sooner in large blocks.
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

    /** Moves to the next item, which must be there. */
    public void require(String what) {
        if (!next()) {
            throw ended(what);
        }
    }

    /** The error for a text that ends where more was due. */
    public InputException ended(String what) {
        return InputException.invalid("the input ends here; expected " + what).at(Math.max(1, itemLine), endColumn);
    }

    /** Checks that no item is left. */
    public void requireEnd(String after) {
        if (next()) {
            throw expected("the end of the input after " + after);
        }
    }

    /** The buffer in which the item lies, from {@link #start()}. */
    public byte[] bytes() {
        return buffer;
    }

    public int start() {
        return start;
    }

    /** The item's length in bytes. */
    public int length() {
        return at - start;
    }

    public String text() {
        return new String(buffer, start, at - start, UTF_8);
    }

    /** Whether the item is this one character. */
    public boolean is(char c) {
        return at - start == 1 && buffer[start] == c;
    }

    /** The item as a whole number: -1 if it is not all digits, {@code Long.MAX_VALUE} if it is huge. */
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

    /** The item as a number in a range. */
    public int number(String what, int min, int max) {
        long value = digits();
        if (value < min || value > max) {
            throw expected(what + ", " + min + " to " + Words.number(max));
        }
        return (int) value;
    }

    public int line() {
        return itemLine;
    }

    public int column() {
        return itemColumn;
    }

    /** The line ends since the last item: 0 on the same line, 2 or more after a blank line. */
    public int breaks() {
        return breaks;
    }

    /** The error for an item that is not what was due. */
    public InputException expected(String what) {
        return place(Words.expected(text(), what));
    }

    /** An error at this item. */
    public InputException invalid(String message) {
        return place(InputException.invalid(message));
    }

    /** Puts an error at this item. */
    public InputException place(InputException error) {
        return error.at(itemLine, itemColumn);
    }
}
