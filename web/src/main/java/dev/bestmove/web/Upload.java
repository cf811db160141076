package dev.bestmove.web;

import dev.bestmove.api.json.Json;
import dev.bestmove.core.Deadline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;

/**
 * A request's body, read into memory that all large requests share. It takes room only for the bytes that have come, so
 * one that stalls holds up no other, and it has a minute in all.
 */
final class Upload implements AutoCloseable {
    private static final Duration MAX_TIME = Duration.ofSeconds(60);

    private final Semaphore room;
    private ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private int held;
    private long length;

    /** {@code room} has a permit for each byte. */
    Upload(Semaphore room) {
        this.room = room;
    }

    /** Room for two of the largest requests, or more in a large heap. */
    static Semaphore sharedRoom() {
        return new Semaphore((int) Math.max(
                2L * Json.MAX_BYTES, Math.min(1L << 28, Runtime.getRuntime().maxMemory() / 16)));
    }

    /** A client that is cut off while it still sends may never see the reply, so this reads on past what it keeps. */
    void read(InputStream in) throws IOException {
        Deadline deadline = Deadline.after(MAX_TIME);
        byte[] block = new byte[1 << 12];
        for (int count = in.read(block); count >= 0 && length <= 4L * Json.MAX_BYTES; count = in.read(block)) {
            if (deadline.passed()) {
                throw new IOException("the upload took too long");
            }
            boolean whole = isWhole();
            length += count;
            boolean small = length <= Lanes.SMALL_BYTES;
            if (whole && !isTooLarge() && (small || room.tryAcquire(count))) {
                held += small ? 0 : count;
                bytes.write(block, 0, count);
            } else if (whole) {
                // What cannot be answered must not keep room from an upload that can.
                bytes = new ByteArrayOutputStream();
                close();
            }
        }
    }

    boolean isTooLarge() {
        return length > Json.MAX_BYTES;
    }

    /** False if it is too large, or there was no room for it. */
    boolean isWhole() {
        return bytes.size() == length;
    }

    /** Hands the bytes over, so that they are not in memory twice. */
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
