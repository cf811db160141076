package dev.bestmove.pieces.apart;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The groups of pieces that need not come apart, such as the frames of a cage. Pieces of one kind are interchangeable,
 * so a group does not name its pieces, but says how many of each kind it has. Immutable.
 */
final class Groups {
    /** For each kind, the groups that it belongs to, each with how many pieces of that kind it has. */
    private final List<Map<String, Long>> byKind;

    Groups(List<Map<String, Long>> byKind) {
        this.byKind = byKind;
    }

    /** Returns whether some pieces are in one group however the groups are filled, so that they can be left as one. */
    boolean areOne(BitSet pieces, List<Body> bodies) {
        BitSet kinds = new BitSet();
        for (int piece = pieces.nextSetBit(0); piece >= 0; piece = pieces.nextSetBit(piece + 1)) {
            if (byKind.get(bodies.get(piece).kind).size() != 1) {
                return false;
            }
            kinds.set(bodies.get(piece).kind);
        }
        BitSet alike = new BitSet();
        for (int piece = 0; piece < bodies.size(); piece++) {
            alike.set(piece, kinds.get(bodies.get(piece).kind));
        }
        return allow(List.of(alike), bodies);
    }

    /** Returns whether the groups can be filled so that each of the sets of pieces lies within one group. */
    boolean allow(List<BitSet> sets, List<Body> bodies) {
        return allow(sets, bodies, new HashMap<>());
    }

    /** Tries each group for the first set. {@code used} counts the pieces so far, by their group and kind. */
    private boolean allow(List<BitSet> sets, List<Body> bodies, Map<String, Long> used) {
        if (sets.isEmpty()) {
            return true;
        }
        BitSet set = sets.get(0);
        for (String group : byKind.get(bodies.get(set.nextSetBit(0)).kind).keySet()) {
            Map<String, Long> after = new HashMap<>(used);
            boolean fits = true;
            for (int piece = set.nextSetBit(0); piece >= 0 && fits; piece = set.nextSetBit(piece + 1)) {
                int kind = bodies.get(piece).kind;
                long count = after.getOrDefault(kind + " " + group, 0L) + 1;
                after.put(kind + " " + group, count);
                fits = count <= byKind.get(kind).getOrDefault(group, 0L);
            }
            if (fits && allow(sets.subList(1, sets.size()), bodies, after)) {
                return true;
            }
        }
        return false;
    }
}
