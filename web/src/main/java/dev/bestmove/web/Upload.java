package dev.bestmove.web;

import dev.bestmove.api.json.Json;
import dev.bestmove.core.Deadline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;

/**
 * Reads a request's body, within a memory budget that all large requests share. An upload is charged only for the bytes
 * that have arrived, so a stalled upload does not block others. The whole upload must finish within a minute.
 */
final class Upload implements AutoCloseable {
    private static final Duration MAX_TIME = Duration.ofSeconds(60);

    private final Semaphore room;
    private ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private int held;
    private long length;

    /** Creates an upload that draws on the shared budget {@code room}, which has one permit for each byte. */
    Upload(Semaphore room) {
        this.room = room;
    }

    /** Creates the shared budget. It fits two requests of the maximum size, or more if the heap is large. */
    static Semaphore sharedRoom() {
        return new Semaphore((int) Math.max(
                2L * Json.MAX_BYTES, Math.min(1L << 28, Runtime.getRuntime().maxMemory() / 16)));
    }

    /**
     * Reads the body. It keeps reading even after it has stopped storing the bytes, because a client that is cut off
     * while sending may never see the error reply.
     */
    void read(InputStream in) throws IOException {
        Deadline deadline = Deadline.after(MAX_TIME);
        byte[] block = new byte[1 << 12];
        for (int count = in.read(block); count >= 0 && length <= 4L * Json.MAX_BYTES; count = in.read(block)) {
            if (deadline.passed()) {
                throw new IOException("the upload took too long");
            }
            boolean whole = isWhole();
            length += count;
            boolean small = length <= RequestScheduler.SMALL_BYTES;
            if (whole && !isTooLarge() && (small || room.tryAcquire(count))) {
                held += small ? 0 : count;
                bytes.write(block, 0, count);
            } else if (whole) {
                // This request will be refused, so release its memory for other uploads.
                bytes = new ByteArrayOutputStream();
                close();
            }
        }
    }

    boolean isTooLarge() {
        return length > Json.MAX_BYTES;
    }

    /** Returns whether the whole body was stored. It was not if it is too large, or if the shared budget ran out. */
    boolean isWhole() {
        return bytes.size() == length;
    }

    /** Returns the body and drops the internal copy, so that it is not in memory twice. */
    byte[] take() {
        byte[] all = bytes.toByteArray();
        bytes = new ByteArrayOutputStream();
        return all;
    }

    @Override
    public void close() {
        room.release(held);
        held = 0;
    }
}
