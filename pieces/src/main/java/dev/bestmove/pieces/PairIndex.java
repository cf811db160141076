package dev.bestmove.pieces;

import dev.bestmove.core.text.TextScanner;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Tells which pieces fit which, by their positions, counted from 1. It keeps a few bytes a piece. For one thread. */
public final class PairIndex {
    private final PairCounter counter;
    private int[] profile = new int[16];
    private byte[] stance = new byte[16];
    private int size;

    /** Takes the positions of two pieces that fit, the earlier first. */
    @FunctionalInterface
    public interface Visitor {
        /** Returns whether to go on. */
        boolean visit(int first, int second);
    }

    /**
     * Pieces that all fit each other.
     *
     * @param first the positions of the pieces of one profile
     * @param second those of its partner; empty if the profile is its own partner, as a flat one is
     */
    public record Group(List<Integer> first, List<Integer> second) {
        /** Copies the lists. */
        public Group {
            first = List.copyOf(first);
            second = List.copyOf(second);
        }

        /** The pairs within the group. */
        public long pairs() {
            long count = first.size();
            return second.isEmpty() ? count * (count - 1) / 2 : count * second.size();
        }
    }

    /** An empty index. With {@code mirror}, a piece may be reversed left to right. */
    public PairIndex(boolean mirror) {
        counter = new PairCounter(mirror);
    }

    /** Reads a plain list of pieces. */
    public static PairIndex read(InputStream skylines, boolean mirror) {
        PairIndex index = new PairIndex(mirror);
        Skyline.readAll(TextScanner.of(skylines), index::add);
        return index;
    }

    /** Adds a piece given as ASCII digits. */
    public void add(byte[] digits, int start, int length) {
        if (size == profile.length) {
            stance = Arrays.copyOf(stance, size + size / 2);
            profile = Arrays.copyOf(profile, stance.length);
        }
        counter.add(digits, start, length);
        profile[size] = counter.lastProfile();
        stance[size++] = counter.lastStance();
    }

    /** The counts. */
    public Pairs pairs() {
        return counter.pairs();
    }

    /** The piece at a position. */
    public Skyline piece(int position) {
        Objects.checkIndex(position - 1, size);
        return counter.restore(profile[position - 1], stance[position - 1]);
    }

    /** Visits every pair that fits, in order of the first position and then of the second. */
    public void forEachPair(Visitor visitor) {
        Chains chains = new Chains();
        for (int i = 0; i < size; i++) {
            for (int j = chains.pass(i); j >= 0; j = chains.next[j]) {
                if (!visitor.visit(i + 1, j + 1)) {
                    return;
                }
            }
        }
    }

    /** Visits one largest set of pairs that share no piece. */
    public void forEachDisjointPair(Visitor visitor) {
        Chains chains = new Chains();
        for (int i = 0; i < size; i++) {
            int j = chains.head[profile[i]] == i ? chains.pass(i) : -1;
            if (j >= 0) {
                chains.pass(j);
                if (!visitor.visit(i + 1, j + 1)) {
                    return;
                }
            }
        }
    }

    /** The groups that hold a pair, those with the most pairs first. */
    public List<Group> groups() {
        Chains chains = new Chains();
        List<Group> groups = new ArrayList<>();
        for (int p = 0; p < chains.head.length; p++) {
            int partner = chains.partner[p];
            if (partner >= p) {
                groups.add(new Group(chains.positions(p), partner == p ? List.of() : chains.positions(partner)));
            }
        }
        groups.removeIf(group -> group.pairs() == 0);
        groups.sort(Comparator.comparingLong(Group::pairs).reversed());
        return List.copyOf(groups);
    }

    /** For each profile, a linked list of the pieces that have not been passed yet. */
    private final class Chains {
        final int[] head = new int[counter.profileCount()];
        final int[] partner = new int[head.length];
        final int[] next = new int[size];

        Chains() {
            Arrays.fill(head, -1);
            Arrays.setAll(partner, counter::partner);
            for (int i = size - 1; i >= 0; i--) {
                next[i] = head[profile[i]];
                head[profile[i]] = i;
            }
        }

        /** Drops a piece from the head of its list, and returns the first one left that fits it, or -1. */
        int pass(int piece) {
            head[profile[piece]] = next[piece];
            int other = partner[profile[piece]];
            return other < 0 ? -1 : head[other];
        }

        List<Integer> positions(int p) {
            List<Integer> positions = new ArrayList<>();
            for (int i = head[p]; i >= 0; i = next[i]) {
                positions.add(i + 1);
            }
            return positions;
        }
    }
}
