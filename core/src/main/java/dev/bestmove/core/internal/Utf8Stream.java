package dev.bestmove.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** A saved text as UTF-8 bytes: a byte-order mark is dropped, and UTF-16 that has one is converted. */
public final class Utf8Stream extends InputStream {
    private final Reader chars;
    private final char[] block = new char[8192];
    private InputStream pending = InputStream.nullInputStream();

    private Utf8Stream(Reader chars) {
        this.chars = chars;
    }

    /** Wraps a stream. It waits for a second byte only if the first could begin a mark. */
    public static InputStream of(InputStream raw) throws IOException {
        PushbackInputStream in = new PushbackInputStream(raw, 3);
        int first = in.read();
        if (first < 0) {
            return InputStream.nullInputStream();
        }
        byte[] rest = in.readNBytes(first == 0xEF ? 2 : first >= 0xFE ? 1 : 0);
        if (rest.length == 2 && rest[0] == (byte) 0xBB && rest[1] == (byte) 0xBF) {
            return in;
        }
        in.unread(rest);
        in.unread(first);
        boolean utf16 = first >= 0xFE && rest.length == 1 && (first ^ rest[0] & 0xFF) == 1;
        // What is not UTF-16 after all becomes a NUL, which every reader refuses at its place.
        return utf16
                ? new Utf8Stream(new InputStreamReader(
                        in,
                        StandardCharsets.UTF_16
                                .newDecoder()
                                .onMalformedInput(CodingErrorAction.REPLACE)
                                .replaceWith("\0")))
                : in;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (pending.available() == 0) {
            int count = chars.read(block, 0, block.length - 1);
            if (count < 0) {
                return -1;
            }
            if (Character.isHighSurrogate(block[count - 1])) {
                count += Math.max(0, chars.read(block, count, 1));
            }
            pending = new ByteArrayInputStream(new String(block, 0, count).getBytes(UTF_8));
        }
        return pending.read(into, offset, length);
    }

    @Override
    public int available() throws IOException {
        return pending.available() > 0 || chars.ready() ? 1 : 0;
    }
}
