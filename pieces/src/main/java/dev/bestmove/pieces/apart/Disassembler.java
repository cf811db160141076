package dev.bestmove.pieces.apart;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.geometry.SlideAxis;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Takes one solid apart. It splits the pieces in two, and then does the same with each part. Any split will do: moves
 * can be undone, and fewer pieces never hinder each other more, so no split can spoil a solid that comes apart. Not
 * thread-safe.
 */
final class Disassembler {
    /** A piece that is this many times as large as any other is taken for a box, and is not moved. */
    private static final int BOX_RATIO = 2;

    private final List<SlideAxis> axes;
    private final List<Body> bodies;
    private final Groups groups;
    private final StopCheck stop;

    /** How far each piece is from its place. */
    private final long[] shifts;

    private final StraightPulls pulls;
    private final List<Move> moves = new ArrayList<>();
    private final BitSet box = new BitSet();

    /** The pieces that the last failed split could not separate. */
    private BitSet stuck = new BitSet();

    Disassembler(List<SlideAxis> axes, List<Body> bodies, Groups groups, StopCheck stop) {
        this.axes = axes;
        this.bodies = bodies;
        this.groups = groups;
        this.stop = stop;
        shifts = new long[bodies.size()];
        pulls = new StraightPulls(axes, bodies, shifts, stop);
        int largest = 0;
        int second = 0;
        for (int piece = 1; piece < bodies.size(); piece++) {
            second = Math.max(second, Math.min(bodies.get(piece).area, bodies.get(largest).area));
            largest = bodies.get(piece).area > bodies.get(largest).area ? piece : largest;
        }
        box.set(largest, second > 0 && bodies.get(largest).area > BOX_RATIO * second);
    }

    /** Takes the solid apart, so that the pieces in {@code last} stay together until all the others are freed. */
    Plan takeApart(BitSet last) {
        BitSet all = new BitSet();
        all.set(0, bodies.size());
        pulls.measure(all);
        List<BitSet> leftWhole = new ArrayList<>();
        Deque<BitSet> waiting = new ArrayDeque<>(List.of(all));
        while (!waiting.isEmpty()) {
            BitSet pieces = waiting.pop();
            if (pieces.cardinality() < 2) {
                continue;
            }
            if (groups.areOne(pieces, bodies) && allows(leftWhole, pieces)) {
                leftWhole.add(pieces);
                continue;
            }
            BitSet together = common(pieces, last);
            int before = moves.size();
            Plan.Verdict verdict = split(pieces, together.equals(pieces) ? new BitSet() : together);
            if (verdict == Plan.Verdict.UNKNOWN || stop.spend(bodies.size())) {
                return Plan.UNKNOWN;
            } else if (moves.size() > before) {
                BitSet freed = moves.get(moves.size() - 1).pieces();
                waiting.push(without(pieces, freed));
                waiting.push(freed);
            } else if (allows(leftWhole, pieces)) {
                leftWhole.add(pieces);
            } else {
                return new Plan(Plan.Verdict.STUCK, List.of(), stuck);
            }
        }
        return new Plan(Plan.Verdict.APART, moves, new BitSet());
    }

    private boolean allows(List<BitSet> leftWhole, BitSet more) {
        List<BitSet> sets = new ArrayList<>(leftWhole);
        sets.add(more);
        return groups.allow(sets, bodies);
    }

    /** Adds the fewest moves that free some of the pieces, but none of those that must stay {@code together}. */
    private Plan.Verdict split(BitSet pieces, BitSet together) {
        BitSet stay = together.isEmpty() ? common(pieces, box) : together;
        Optional<Move> pull = pulls.find(pieces, stay);
        if (pull.isEmpty()) {
            Plan.Verdict verdict = stop.stopped() ? Plan.Verdict.UNKNOWN : unlock(pieces, together, stay);
            if (verdict != Plan.Verdict.APART) {
                return verdict;
            }
            pulls.measure(pieces);
            pull = pulls.find(pieces, stay);
        }
        pull.ifPresent(moves::add);
        return pull.isPresent() ? Plan.Verdict.APART : Plan.Verdict.UNKNOWN;
    }

    /** Adds and makes the fewest moves after which a straight pull frees some of the pieces. */
    private Plan.Verdict unlock(BitSet pieces, BitSet together, BitSet stay) {
        // Two pieces that can never part decide the matter, and are far quicker to find than all the positions.
        if (pieces.cardinality() > 2 && hasStuckPair(pieces)) {
            return Plan.Verdict.STUCK;
        }
        stuck = pieces;
        if (pieces.cardinality() > ShiftSearch.MAX_PIECES) {
            return Plan.Verdict.UNKNOWN;
        }
        int[] members = pieces.stream().toArray();
        ShiftSearch search = search(members, together, true);
        Plan.Verdict verdict = search.run();
        if (verdict == Plan.Verdict.STUCK && together.cardinality() > 1) {
            search = search(members, together, false);
            verdict = search.run();
        }
        for (Move found : verdict == Plan.Verdict.APART ? search.moves() : List.<Move>of()) {
            BitSet moved = new BitSet();
            found.pieces().stream().forEach(index -> moved.set(members[index]));
            // Moving some pieces is the same as moving the others back, so choose what a person would do.
            boolean others = stay.isEmpty()
                            || !common(moved, stay).isEmpty()
                                    && !without(stay, moved).isEmpty()
                    ? 2 * moved.cardinality() > members.length
                    : moved.intersects(stay);
            make(new Move(
                    others ? without(pieces, moved) : moved,
                    found.axis(),
                    others ? -found.distance() : found.distance(),
                    false));
        }
        return verdict;
    }

    private void make(Move move) {
        moves.add(move);
        move.pieces().stream().forEach(piece -> shifts[piece] += move.distance() * axes.get(move.axis()).step);
    }

    private boolean hasStuckPair(BitSet pieces) {
        for (int i = pieces.nextSetBit(0); i >= 0 && !stop.spend(bodies.size()); i = pieces.nextSetBit(i + 1)) {
            for (int j = pieces.nextSetBit(i + 1); j >= 0; j = pieces.nextSetBit(j + 1)) {
                if (pulls.areHooked(i, j)) {
                    stuck = new BitSet();
                    stuck.set(i);
                    stuck.set(j);
                    if (!groups.allow(List.of(stuck), bodies)
                            && search(new int[] {i, j}, new BitSet(), false).run() == Plan.Verdict.STUCK) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private ShiftSearch search(int[] members, BitSet together, boolean rigid) {
        List<Body> own = new ArrayList<>();
        long[] from = new long[members.length];
        long mask = 0;
        for (int i = 0; i < members.length; i++) {
            own.add(bodies.get(members[i]));
            from[i] = shifts[members[i]];
            mask |= together.get(members[i]) ? 1L << i : 0;
        }
        return new ShiftSearch(axes, own, from, mask, rigid, stop);
    }

    static BitSet common(BitSet one, BitSet other) {
        BitSet common = (BitSet) one.clone();
        common.and(other);
        return common;
    }

    static BitSet without(BitSet all, BitSet some) {
        BitSet rest = (BitSet) all.clone();
        rest.andNot(some);
        return rest;
    }
}
