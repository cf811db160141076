package dev.bestmove.pieces;

import dev.bestmove.core.text.TextScanner;
import dev.bestmove.pieces.skyline.PieceList;
import dev.bestmove.pieces.text.SkylineReader;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Tells which pieces fit which, by their positions, counted from 1. It keeps a few bytes a piece. For one thread. */
public final class PairIndex {
    private final PieceList pieces;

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
        pieces = new PieceList(mirror);
    }

    /** Reads a plain list of pieces. */
    public static PairIndex read(InputStream skylines, boolean mirror) {
        PairIndex index = new PairIndex(mirror);
        SkylineReader.readAll(TextScanner.of(skylines), index::add);
        return index;
    }

    /** Adds a piece given as ASCII digits. */
    public void add(byte[] digits, int start, int length) {
        pieces.add(digits, start, length);
    }

    /** The counts. */
    public Pairs pairs() {
        return Pairs.of(pieces.counts());
    }

    /** The piece at a position. */
    public Skyline piece(int position) {
        return new Skyline(pieces.digits(position - 1));
    }

    /** Visits every pair that fits, in order of the first position and then of the second. */
    public void forEachPair(Visitor visitor) {
        PieceList.Chains chains = pieces.new Chains();
        for (int i = 0; i < pieces.size(); i++) {
            for (int j = chains.pass(i); j >= 0; j = chains.next(j)) {
                if (!visitor.visit(i + 1, j + 1)) {
                    return;
                }
            }
        }
    }

    /** Visits one largest set of pairs that share no piece. */
    public void forEachDisjointPair(Visitor visitor) {
        PieceList.Chains chains = pieces.new Chains();
        for (int i = 0; i < pieces.size(); i++) {
            int j = chains.isFirst(i) ? chains.pass(i) : -1;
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
        PieceList.Chains chains = pieces.new Chains();
        List<Group> groups = new ArrayList<>();
        for (int p = 0; p < chains.profiles(); p++) {
            int partner = chains.partner(p);
            if (partner >= p) {
                groups.add(new Group(positions(chains, p), partner == p ? List.of() : positions(chains, partner)));
            }
        }
        groups.removeIf(group -> group.pairs() == 0);
        groups.sort(Comparator.comparingLong(Group::pairs).reversed());
        return List.copyOf(groups);
    }

    private static List<Integer> positions(PieceList.Chains chains, int profile) {
        List<Integer> positions = new ArrayList<>();
        for (int i = chains.first(profile); i >= 0; i = chains.next(i)) {
            positions.add(i + 1);
        }
        return positions;
    }
}
