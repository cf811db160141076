package dev.bestmove.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Decodes text files. A file is read as UTF-8, unless it begins with a UTF-16 byte-order mark. */
public final class SavedText {
    private SavedText() {}

    /** The UTF-8 bytes of a string. The type tells {@link #utf8} that they need no decoding. */
    private static final class Encoded extends ByteArrayInputStream {
        Encoded(String text) {
            super((text.startsWith("\uFEFF") ? text.substring(1) : text).getBytes(UTF_8));
        }
    }

    /**
     * Wraps a string as a UTF-8 stream, for a method that takes a stream. {@link #utf8} returns such a stream as it is.
     */
    public static InputStream of(String text) {
        return new Encoded(text);
    }

    /** Returns a stream of the same text in UTF-8, without a byte-order mark. */
    public static InputStream utf8(InputStream saved) throws IOException {
        if (saved instanceof Encoded) {
            return saved;
        }
        BOMInputStream in = unmarked(saved);
        return charset(in).equals(UTF_8)
                ? in
                : ReaderInputStream.builder()
                        .setReader(decoded(in))
                        .setCharset(UTF_8)
                        .get();
    }

    /**
     * Returns a reader of the decoded text. It delivers characters as they arrive, so it also suits interactive input.
     */
    public static Reader reader(InputStream saved) throws IOException {
        return decoded(unmarked(saved));
    }

    private static BOMInputStream unmarked(InputStream saved) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(saved)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }

    private static Charset charset(BOMInputStream in) throws IOException {
        return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
    }

    private static Reader decoded(BOMInputStream in) throws IOException {
        return new InputStreamReader(in, decoder(charset(in)));
    }

    /**
     * Returns a decoder that turns bad bytes into NUL characters, which every parser then refuses with their line and
     * column.
     */
    public static CharsetDecoder decoder(Charset charset) {
        return charset.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith("\0");
    }
}
