package dev.bestmove.contest.kit;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.io.InputStream;

/**
 * A stream that throws unless its text has a judge's strict format. The format allows only capital letters, minus
 * signs, single spaces, and numbers without leading zeros. Each line must end in one line feed, and none may be blank.
 */
final class StrictBytes extends InputStream {
    private final InputStream in;
    private int previous = '\n';
    private int line = 1;
    private int column = 1;

    StrictBytes(InputStream in) {
        this.in = in;
    }

    @Override
    public int read() throws IOException {
        int b = in.read();
        check(b);
        return b;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        for (int i = 0; i < count; i++) {
            check(into[offset + i] & 0xFF);
        }
        if (count < 0) {
            check(-1);
        }
        return count;
    }

    private void check(int b) {
        String fault = fault(b);
        if (!fault.isEmpty()) {
            throw InputException.invalid(fault).at(line, column);
        }
        boolean startsItem = previous == ' ' || previous == '\n';
        previous = b == '0' && startsItem ? -'0' : b < 0 ? previous : b;
        line += b == '\n' ? 1 : 0;
        column = b == '\n' ? 1 : column + 1;
    }

    private String fault(int b) {
        if (b >= '0' && b <= '9') {
            return previous == -'0' ? "a number begins with 0" : "";
        }
        if (b >= 'A' && b <= 'Z' || b == '-') {
            return "";
        }
        return switch (b) {
            case -1 -> previous == '\n' ? "" : "the last line does not end with a line feed";
            case '\n' -> previous == '\n' ? "a blank line" : previous == ' ' ? "a space at the end of the line" : "";
            case ' ' ->
                previous == '\n' ? "a space at the start of the line" : previous == ' ' ? "two spaces in a row" : "";
            case '\r' -> "a carriage return; expected lines that end with a line feed alone";
            case '\t' -> "a tab; expected one space";
            default ->
                b >= 0x80
                        ? (line == 1 && column == 1 && b >= 0xEF
                                        ? "a byte-order mark"
                                        : "a character that is not ASCII")
                                + "; expected plain ASCII"
                        : "found " + Words.quote(Character.toString(b))
                                + "; expected a digit, a capital letter or a space";
        };
    }
}
