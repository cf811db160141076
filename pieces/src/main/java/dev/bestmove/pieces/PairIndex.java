package dev.bestmove.pieces;

import dev.bestmove.core.text.TextScanner;
import dev.bestmove.pieces.skyline.PieceList;
import dev.bestmove.pieces.text.SkylineReader;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A list of {@link Skyline} pieces that can tell which of them fit together. A piece is identified by its position in
 * the list, counted from 1. The index stores a few bytes for each piece. Not thread-safe.
 */
public final class PairIndex {
    private final PieceList pieces;

    /** Receives the pairs of pieces that fit. */
    @FunctionalInterface
    public interface Visitor {
        /** Receives the positions of two pieces, the earlier one first. Returns true to continue, or false to stop. */
        boolean visit(int first, int second);
    }

    /**
     * A group of matching pieces: each piece in {@code first} fits each piece in {@code second}.
     *
     * @param first the positions of pieces whose top edges have the same shape, such as {@code 121} and {@code 343}. If
     *     the index allows mirroring, the shape may also be reversed
     * @param second the positions of the pieces that fit them. It is empty if the pieces in {@code first} fit each
     *     other, as pieces with a level top do
     */
    public record Group(List<Integer> first, List<Integer> second) {
        /** Copies the lists. */
        public Group {
            first = List.copyOf(first);
            second = List.copyOf(second);
        }

        /** Returns the number of fitting pairs in this group. */
        public long pairs() {
            long count = first.size();
            return second.isEmpty() ? count * (count - 1) / 2 : count * second.size();
        }
    }

    /** Creates an empty index. If {@code mirror} is true, a piece may be reversed left to right to fit. */
    public PairIndex(boolean mirror) {
        pieces = new PieceList(mirror);
    }

    /**
     * Reads an index from a list of pieces such as {@code 222 432 234}. The list must not begin with the number of
     * pieces.
     */
    public static PairIndex read(InputStream skylines, boolean mirror) {
        PairIndex index = new PairIndex(mirror);
        SkylineReader.readAll(TextScanner.of(skylines), index::add);
        return index;
    }

    /** Adds a piece, given as {@code length} ASCII digits from {@code start}. All pieces must have the same width. */
    public void add(byte[] digits, int start, int length) {
        pieces.add(digits, start, length);
    }

    /** Returns the number of pieces, and how many pairs of them fit. */
    public Pairs pairs() {
        return Pairs.of(pieces.counts());
    }

    /** Returns the piece at a position, counted from 1. */
    public Skyline piece(int position) {
        return new Skyline(pieces.digits(position - 1));
    }

    /** Visits every pair that fits, ordered by the first position and then by the second. */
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

    /** Visits as many fitting pairs as can be built at the same time, so that no piece is in two pairs. */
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

    /** Returns the groups that have at least one pair, starting with the group that has the most pairs. */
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
