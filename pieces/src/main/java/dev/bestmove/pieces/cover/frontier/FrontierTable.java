package dev.bestmove.pieces.cover.frontier;

import dev.bestmove.core.internal.SeededRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * A cache that maps states of a {@link Frontier} to values of a few longs. After {@link #share} it is thread-safe, with
 * no locks to wait for.
 *
 * <p>The table grows as long as all the tables in the process together use at most a quarter of the heap. After that, a
 * new state may evict an entry from one of the slots that it probes. It evicts the state that is closest to the end of
 * the board, which is the cheapest to recompute. So a full table costs time, but never changes an answer.
 *
 * <p>An entry is a state followed by its value. The spare bits of its first long hold a version, which is odd while a
 * thread writes the entry. A reader trusts an entry only if the version was even, and is the same after reading. The
 * table is divided into segments that grow separately, so the other threads go on while one copies a segment. Whatever
 * they write to that segment meanwhile is lost, and is computed again if it is needed.
 */
final class FrontierTable implements AutoCloseable {
    /** The maximum number of longs in one table. */
    static final int MAX_WORDS = 1 << 26;

    private static final AtomicLong SPARE_WORDS =
            new AtomicLong(Runtime.getRuntime().maxMemory() / 4 / Long.BYTES);
    private static final long ODD_MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;
    private static final int PROBES = 8;
    private static final int SEGMENT_BITS = 5;
    private static final int SEGMENTS = 1 << SEGMENT_BITS;
    private static final long VERSION = Frontier.SPARE_BITS;
    private static final long WRITING = Long.lowestOneBit(VERSION);

    /**
     * A large segment counts only a sample of about this many of its entries, so that threads rarely touch its size.
     */
    private static final int COUNTED_SLOTS = 1 << 10;

    private static final class Segment {
        final AtomicLongArray entries;
        final int slots;
        final AtomicBoolean growing = new AtomicBoolean();

        /** The number of entries, roughly. If threads overwrite each other's updates, the segment only grows later. */
        int size;

        Segment(int slots, int stride) {
            this.slots = slots;
            entries = new AtomicLongArray(slots * stride);
        }
    }

    private final AtomicReferenceArray<Segment> segments = new AtomicReferenceArray<>(SEGMENTS);
    private final AtomicLong reserved = new AtomicLong();
    private final int keyWords;
    private final int stride;
    private final int maxWords;
    private final boolean guaranteed;
    private volatile boolean full;
    private boolean shared;

    /**
     * Creates an empty table.
     *
     * @param guaranteed whether it may grow to {@code maxWords} however full the heap is. On one thread, such a table
     *     behaves in the same way on every machine
     */
    FrontierTable(int keyWords, int valueWords, int maxWords, boolean guaranteed) {
        this.keyWords = keyWords;
        this.maxWords = maxWords;
        this.guaranteed = guaranteed;
        stride = keyWords + valueWords;
        for (int i = 0; i < SEGMENTS; i++) {
            segments.set(i, new Segment(PROBES, stride));
        }
    }

    /** Prepares the table for several threads, which must be started after this call. */
    void share() {
        shared = true;
    }

    /** Returns whether the table has wanted to grow beyond its limit. */
    boolean isFull() {
        return full;
    }

    private long hash(long[] keys, int key) {
        long hash = keys[key];
        for (int i = 1; i < keyWords; i++) {
            hash = Long.rotateLeft(hash * ODD_MULTIPLIER, Integer.SIZE) + keys[key + i];
        }
        return SeededRandom.mix(hash);
    }

    private static int segmentOf(long hash) {
        return (int) (hash >>> Long.SIZE - SEGMENT_BITS);
    }

    /**
     * Looks up the frontier's current state. If it is cached, copies its value into {@code values} and returns true.
     * Otherwise the value may have been overwritten with anything.
     */
    boolean get(Frontier frontier, long[] values, int at) {
        long[] keys = frontier.states;
        int key = frontier.depth() * keyWords;
        long hash = hash(keys, key);
        Segment segment = segments.get(segmentOf(hash));
        AtomicLongArray entries = segment.entries;
        for (int probe = 0; probe < PROBES; probe++) {
            int entry = ((int) hash + probe & segment.slots - 1) * stride;
            long first = entries.get(entry);
            if (first == 0) {
                break;
            }
            int same = (first & ~VERSION | first & WRITING) == keys[key] ? 1 : 0;
            while (same > 0 && same < keyWords && entries.get(entry + same) == keys[key + same]) {
                same++;
            }
            if (same == keyWords) {
                for (int i = keyWords; i < stride; i++) {
                    values[at + i - keyWords] = entries.get(entry + i);
                }
                return entries.get(entry) == first;
            }
        }
        return false;
    }

    /** Caches a value for the frontier's current state. */
    void put(Frontier frontier, long[] values, int at) {
        long[] keys = frontier.states;
        int key = frontier.depth() * keyWords;
        long hash = hash(keys, key);
        Segment segment = segments.get(segmentOf(hash));
        AtomicLongArray entries = segment.entries;
        int entry = cheapestEntry(segment, hash);
        long old = entries.get(entry);
        if (shared && ((old & WRITING) != 0 || !entries.compareAndSet(entry, old, old | WRITING))) {
            return;
        }
        for (int i = 1; i < stride; i++) {
            entries.lazySet(entry + i, i < keyWords ? keys[key + i] : values[at + i - keyWords]);
        }
        entries.lazySet(entry, keys[key] | old + 2 * WRITING & VERSION);
        int sampled = Math.max(1, segment.slots / COUNTED_SLOTS);
        if ((hash >>> Integer.SIZE & sampled - 1) == 0) {
            segment.size += sampled;
            if (segment.size > segment.slots / 2) {
                grow(segmentOf(hash), segment);
            }
        }
    }

    /** Returns an empty entry for a hash, or else the one to evict. */
    private int cheapestEntry(Segment segment, long hash) {
        int cheapest = 0;
        int latestCell = Integer.MIN_VALUE;
        for (int probe = 0; probe < PROBES; probe++) {
            int entry = ((int) hash + probe & segment.slots - 1) * stride;
            long first = segment.entries.get(entry);
            if (first == 0) {
                return entry;
            }
            cheapest = Frontier.cellOf(first) > latestCell ? entry : cheapest;
            latestCell = Math.max(latestCell, Frontier.cellOf(first));
        }
        return cheapest;
    }

    private void grow(int index, Segment old) {
        if (!old.growing.compareAndSet(false, true)) {
            return;
        }
        int more = old.slots * stride;
        if (2L * more > maxWords / SEGMENTS || !reserve(more)) {
            // Another search may release memory, so ask again when the segment has turned over.
            full = true;
            old.size = 0;
            old.growing.set(false);
            return;
        }
        Segment larger = new Segment(2 * old.slots, stride);
        long[] copy = new long[stride];
        for (int entry = 0; entry < more; entry += stride) {
            long first = old.entries.get(entry);
            if (first != 0 && (first & WRITING) == 0) {
                copy[0] = first & ~VERSION;
                for (int i = 1; i < stride; i++) {
                    copy[i] = old.entries.get(entry + i);
                }
                if (old.entries.get(entry) == first) {
                    int to = cheapestEntry(larger, hash(copy, 0));
                    for (int i = 0; i < stride; i++) {
                        larger.entries.lazySet(to + i, copy[i]);
                    }
                }
            }
        }
        larger.size = old.size;
        segments.set(index, larger);
    }

    private boolean reserve(int words) {
        if (SPARE_WORDS.addAndGet(-words) < 0 && !guaranteed) {
            SPARE_WORDS.addAndGet(words);
            return false;
        }
        reserved.addAndGet(words);
        return true;
    }

    @Override
    public void close() {
        SPARE_WORDS.addAndGet(reserved.getAndSet(0));
    }
}
