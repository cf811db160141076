package dev.bestmove.pieces.skyline;

import java.util.Arrays;
import java.util.Objects;

/**
 * A compact list of skyline pieces. Each is stored as the number of its {@linkplain ProfileCounter profile}, plus one
 * byte. The byte holds the piece's lowest height, and whether the profile is stored reversed. Not thread-safe.
 */
public final class PieceList {
    private final ProfileCounter counter;
    private int[] profile = new int[16];
    private byte[] signedBase = new byte[16];
    private int size;

    public PieceList(boolean mirror) {
        counter = new ProfileCounter(mirror);
    }

    public void add(byte[] digits, int start, int length) {
        if (size == profile.length) {
            signedBase = Arrays.copyOf(signedBase, size + size / 2);
            profile = Arrays.copyOf(profile, signedBase.length);
        }
        counter.add(digits, start, length);
        profile[size] = counter.lastProfile();
        signedBase[size++] = counter.lastSignedBase();
    }

    public int size() {
        return size;
    }

    public ProfileCounter.Counts counts() {
        return counter.counts();
    }

    public String digits(int piece) {
        return counter.restore(profile[Objects.checkIndex(piece, size)], signedBase[piece]);
    }

    /**
     * For each profile, a linked list of its pieces that have not been removed by {@link #pass}. Pieces are numbered
     * from 0, and -1 means no piece.
     */
    public final class Chains {
        private final int[] head = new int[counter.profileCount()];
        private final int[] partner = new int[head.length];
        private final int[] next = new int[size];

        public Chains() {
            Arrays.fill(head, -1);
            Arrays.setAll(partner, counter::partner);
            for (int i = size - 1; i >= 0; i--) {
                next[i] = head[profile[i]];
                head[profile[i]] = i;
            }
        }

        public int profiles() {
            return head.length;
        }

        /** Returns the profile that fits this one, or -1 if no piece has it. */
        public int partner(int number) {
            return partner[number];
        }

        public int first(int number) {
            return head[number];
        }

        /** Returns the next piece with the same profile. */
        public int next(int piece) {
            return next[piece];
        }

        public boolean isFirst(int piece) {
            return head[profile[piece]] == piece;
        }

        /** Removes a piece from the head of its list. Returns the first remaining piece that fits it. */
        public int pass(int piece) {
            assert isFirst(piece);
            head[profile[piece]] = next[piece];
            int other = partner[profile[piece]];
            return other < 0 ? -1 : head[other];
        }
    }
}
