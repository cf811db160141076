package dev.bestmove.pieces.cover.search;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A cache that maps states of a {@link Frontier} to values of a few longs. Not thread-safe.
 *
 * <p>The table grows as long as all the tables in the process together use at most a quarter of the heap. After that, a
 * new state may evict an entry from one of the slots that it probes. It evicts the state that is closest to the end of
 * the board, which is the cheapest to recompute. So a full table costs time, but never changes an answer.
 */
final class FrontierTable implements AutoCloseable {
    /** The maximum number of longs in one table. Clearing more memory at once could overrun a deadline. */
    static final int MAX_WORDS = 1 << 26;

    private static final AtomicLong SPARE_WORDS =
            new AtomicLong(Runtime.getRuntime().maxMemory() / 4 / Long.BYTES);
    private static final int PROBES = 8;
    private static final int INITIAL_SLOTS = 64;

    private final Frontier frontier;
    private final int keyWords;
    private final int stride;
    private final int maxWords;
    private final StopCheck stop;
    private long[] entries;
    private int slots = INITIAL_SLOTS;
    private int size;
    private int reserved;

    FrontierTable(Frontier frontier, int valueWords, int maxWords, StopCheck stop) {
        this.frontier = frontier;
        this.maxWords = maxWords;
        this.stop = stop;
        keyWords = frontier.width;
        stride = keyWords + valueWords;
        entries = new long[slots * stride];
    }

    /**
     * Looks up the frontier's current state. If it is cached, copies its value into {@code values} and returns true.
     */
    boolean get(long[] values, int at) {
        int key = frontier.depth() * keyWords;
        int home = home(frontier.states, key);
        for (int probe = 0; probe < PROBES; probe++) {
            int entry = (home + probe & slots - 1) * stride;
            int same = 0;
            while (same < keyWords && entries[entry + same] == frontier.states[key + same]) {
                same++;
            }
            if (same == keyWords) {
                System.arraycopy(entries, entry + keyWords, values, at, stride - keyWords);
                return true;
            }
            if (entries[entry] == 0) {
                break;
            }
        }
        return false;
    }

    /** Caches a value for the frontier's current state, which must not be cached already. */
    void put(long[] values, int at) {
        if (2 * size > slots) {
            grow();
        }
        int key = frontier.depth() * keyWords;
        int entry = makeRoom(frontier.states, key);
        System.arraycopy(frontier.states, key, entries, entry, keyWords);
        System.arraycopy(values, at, entries, entry + keyWords, stride - keyWords);
    }

    private int home(long[] keys, int key) {
        long hash = 0;
        for (int i = 0; i < keyWords; i++) {
            hash = SeededRandom.mix(hash + keys[key + i]);
        }
        return (int) hash & slots - 1;
    }

    private int makeRoom(long[] keys, int key) {
        int home = home(keys, key);
        int cheapest = home * stride;
        for (int probe = 0; probe < PROBES; probe++) {
            int entry = (home + probe & slots - 1) * stride;
            if (entries[entry] == 0) {
                size++;
                return entry;
            }
            cheapest = Frontier.cellOf(entries[entry]) > Frontier.cellOf(entries[cheapest]) ? entry : cheapest;
        }
        return cheapest;
    }

    private void grow() {
        int words = 2 * entries.length;
        if (words > maxWords
                || SPARE_WORDS.get() < words
                || SPARE_WORDS.getAndUpdate(spare -> spare < words ? spare : spare - words) < words) {
            return;
        }
        long[] old = entries;
        int released = reserved;
        reserved += words;
        entries = new long[words];
        slots *= 2;
        size = 0;
        // Rehashing is not search work, so it checks the deadline but spends no nodes.
        for (int entry = 0, moved = 1; entry < old.length && (moved % 4096 != 0 || !stop.poll()); moved++) {
            if (old[entry] != 0) {
                System.arraycopy(old, entry, entries, makeRoom(old, entry), stride);
            }
            entry += stride;
        }
        reserved -= released;
        SPARE_WORDS.addAndGet(released);
    }

    @Override
    public void close() {
        SPARE_WORDS.addAndGet(reserved);
        reserved = 0;
    }
}
