package dev.bestmove.api.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.core.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.util.HashSet;
import java.util.Set;

/**
 * Runs {@code bestmove batch}: reads one JSON request from each line, and writes one line of reply for each, in order.
 */
public final class Batch {
    private final JsonGenerator out;
    private final Set<String> errors = new HashSet<>();
    private final StringBuilder line = new StringBuilder();

    /** Whether the current line has exceeded the size limit, so that the rest of it is skipped. */
    private boolean skipping;

    private Batch(JsonGenerator out) {
        this.out = out;
    }

    /** Answers requests until the input ends. Returns the kinds of error that occurred, such as {@code invalid}. */
    public static Set<String> run(InputStream in, OutputStream out) throws IOException {
        Batch batch = new Batch(Json.FACTORY.createGenerator(out));
        batch.run(SavedText.reader(in));
        return batch.errors;
    }

    private void run(Reader in) throws IOException {
        char[] block = new char[1 << 15];
        for (int count = in.read(block); count >= 0; count = in.read(block)) {
            int start = 0;
            for (int i = 0; i < count; i++) {
                if (block[i] == '\n' || block[i] == '\r') {
                    add(block, start, i);
                    endLine();
                    start = i + 1;
                }
            }
            add(block, start, count);
            // The next read may block, and the other program may be waiting for these replies before it writes again.
            out.flush();
        }
        endLine();
        out.flush();
    }

    private void add(char[] block, int start, int end) throws IOException {
        if (!skipping && line.length() + end - start > Json.MAX_BYTES) {
            send(Reply.refusal(null, Json.tooLarge()));
            skipping = true;
        }
        if (!skipping) {
            line.append(new String(block, start, end - start));
        }
    }

    private void endLine() throws IOException {
        int first = 0;
        while (first < line.length() && (line.charAt(first) == ' ' || line.charAt(first) == '\t')) {
            first++;
        }
        if (first < line.length() && !skipping) {
            byte[] request = line.toString().getBytes(UTF_8);
            send(
                    request.length > Json.MAX_BYTES
                            ? Reply.refusal(null, Json.tooLarge())
                            : Reply.to("", request, Allowance.UNLIMITED));
        }
        line.setLength(0);
        skipping = false;
    }

    private void send(Reply reply) throws IOException {
        if (!reply.errorKind().isEmpty()) {
            errors.add(reply.errorKind());
        }
        reply.writeTo(out);
        out.writeRaw('\n');
    }
}
