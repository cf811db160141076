package dev.bestmove.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Text as people save it: UTF-8, or what its byte-order mark says. */
public final class SavedText {
    private SavedText() {}

    /** A string's bytes, which are UTF-8 already. */
    private static final class Encoded extends ByteArrayInputStream {
        Encoded(String text) {
            super((text.startsWith("\uFEFF") ? text.substring(1) : text).getBytes(UTF_8));
        }
    }

    /** A string for a method that takes a stream. {@link #utf8} passes it on untouched. */
    public static InputStream of(String text) {
        return new Encoded(text);
    }

    /** The text as UTF-8 with no mark. */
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

    /** The text as characters, each as soon as it has come. */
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

    /** What cannot be decoded becomes a NUL, which every reader refuses at its place. */
    private static Reader decoded(BOMInputStream in) throws IOException {
        return new InputStreamReader(
                in,
                charset(in)
                        .newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith("\0"));
    }
}
