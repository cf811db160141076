package dev.bestmove.api;

import dev.bestmove.core.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Answers one JSON request a line, in order. */
public final class Batch {
    private final InputStream in;
    private final OutputStream out;
    private final Set<String> errors = new HashSet<>();
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    /** Whether the line in progress is past the size limit, and is being skipped. */
    private boolean skipping;

    private Batch(InputStream in, OutputStream out) {
        this.in = in;
        this.out = out;
    }

    /** Returns the kinds of error that occurred. */
    public static Set<String> run(InputStream in, OutputStream out) throws IOException {
        Batch batch = new Batch(SavedText.utf8(in), out);
        batch.run();
        return batch.errors;
    }

    private void run() throws IOException {
        for (int count = fill(); count >= 0; count = fill()) {
            end += count;
            for (int i = end - count; i < end; i++) {
                if (buffer[i] == '\n' || buffer[i] == '\r') {
                    answer(i);
                    start = i + 1;
                }
            }
        }
        answer(end);
        out.flush();
    }

    private int fill() throws IOException {
        if (end - start > Json.MOST_BYTES && !skipping) {
            send(Reply.refusal(null, Json.tooLarge()));
            skipping = true;
        }
        start = skipping ? end : start;
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, end - start);
            end -= start;
            start = 0;
        } else if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(4 * end, Json.MOST_BYTES + 1));
        }
        // The read may block, and the other program may be waiting for these replies before it writes again.
        out.flush();
        return in.read(buffer, end, buffer.length - end);
    }

    private void answer(int lineEnd) throws IOException {
        int first = start;
        while (first < lineEnd && (buffer[first] == ' ' || buffer[first] == '\t')) {
            first++;
        }
        if (first < lineEnd && !skipping) {
            send(Reply.to("", buffer, start, lineEnd - start, Allowance.UNLIMITED));
        }
        skipping = false;
    }

    private void send(Reply reply) throws IOException {
        if (!reply.errorKind().isEmpty()) {
            errors.add(reply.errorKind());
        }
        out.write(reply.json());
        out.write('\n');
    }
}
