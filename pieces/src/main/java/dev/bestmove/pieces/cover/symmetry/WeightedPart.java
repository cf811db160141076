package dev.bestmove.pieces.cover.symmetry;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A part of a problem: the covers that contain a prefix, and otherwise use only the {@code usable} placements. Callers
 * must not change that set.
 */
public record WeightedPart(WeightedPrefix start, BitSet usable) {
    /** Beyond this length, a prefix has too few covers to be worth dividing again. */
    private static final int MAX_PREFIX = 3;

    /**
     * Dividing a part looks at each of its placements, and makes a set of them. All the parts together may look at this
     * many. A board that needs more is far too large to search in full, so its symmetry is of little use.
     */
    private static final int MAX_PLACEMENTS_SEEN = 1 << 22;

    /** Returns the part that holds all the covers with a prefix. */
    public static WeightedPart after(int[] prefix, BitSet usable) {
        return new WeightedPart(new WeightedPrefix(prefix, 1), usable);
    }

    /**
     * Divides a problem into parts, so that of the covers that are images of each other, usually only one is in a part.
     * The weighted counts of the parts add up to the count of the problem, unless the work is stopped.
     *
     * <p>It takes the cell or the single piece that the most symmetries leave in place. Those symmetries sort its
     * placements into classes, and one placement of each class is enough. The placements that no symmetry fixes all
     * have the same weight, so they share one part, and a search is still free to branch elsewhere first. Each other
     * placement is laid, and the symmetries that fix it are used again.
     *
     * @param closed the closed symmetries, without the identity
     */
    public static List<WeightedPart> split(CoverProblem problem, BitSet usable, List<Symmetry> closed, StopCheck stop) {
        List<WeightedPart> parts = new ArrayList<>();
        new WeightedPart(WeightedPrefix.NONE, usable).split(problem, closed, MAX_PLACEMENTS_SEEN, parts, stop);
        return parts;
    }

    private void split(
            CoverProblem problem, List<Symmetry> symmetries, int allowed, List<WeightedPart> parts, StopCheck stop) {
        int size = usable.cardinality();
        if (symmetries.isEmpty() || start.prefix.length >= MAX_PREFIX || size > allowed || stop.spend(size)) {
            parts.add(this);
            return;
        }
        PieceSupply supply = new PieceSupply(problem);
        boolean[] filled = new boolean[problem.cellCount];
        for (int number : start.prefix) {
            supply.take(problem.placements[number]);
            for (int cell : problem.placements[number].cells) {
                filled[cell] = true;
            }
        }
        BitSet fitting = new BitSet(problem.placements.length);
        int[] uses = new int[problem.cellCount + problem.kinds.size()];
        for (int number = usable.nextSetBit(0); number >= 0; number = usable.nextSetBit(number + 1)) {
            Placement placement = problem.placements[number];
            if (placement.avoids(filled) && supply.allows(placement)) {
                fitting.set(number);
                uses[problem.cellCount + placement.kind] += supply.needsOneMore(placement.kind) ? 1 : 0;
                for (int cell : placement.cells) {
                    uses[cell]++;
                }
            }
        }
        int item = mostSymmetric(uses, symmetries);
        if (item < 0) {
            parts.add(this);
        } else {
            List<WeightedPart> symmetric = new ArrayList<>();
            Optional<WeightedPart> rest = splitAt(item, fitting, problem, symmetries, symmetric);
            for (WeightedPart part : symmetric) {
                Placement laid = problem.placements[part.start.prefix[start.prefix.length]];
                List<Symmetry> fixing = new ArrayList<>(symmetries);
                fixing.removeIf(symmetry -> !symmetry.takes(laid, laid));
                part.split(problem, fixing, (allowed - size) / symmetric.size(), parts, stop);
            }
            rest.ifPresent(parts::add);
        }
    }

    /** Returns the item that the most symmetries fix, and among those the one with the fewest uses, or else -1. */
    private static int mostSymmetric(int[] uses, List<Symmetry> symmetries) {
        int[] fixing = new int[uses.length];
        for (Symmetry symmetry : symmetries) {
            for (int item = 0; item < uses.length; item++) {
                fixing[item] += uses[item] > 0 && symmetry.fixes(item) ? 1 : 0;
            }
        }
        int best = 0;
        for (int item = 0; item < uses.length; item++) {
            if (fixing[item] > fixing[best] || fixing[item] == fixing[best] && uses[item] < uses[best]) {
                best = item;
            }
        }
        return fixing[best] == 0 ? -1 : best;
    }

    /**
     * Divides this part by the placement that uses an item. Each placement that some symmetry fixes gets a part in
     * {@code symmetric}. Returns the part of all the others, if there are any.
     */
    private Optional<WeightedPart> splitAt(
            int item, BitSet fitting, CoverProblem problem, List<Symmetry> symmetries, List<WeightedPart> symmetric) {
        BitSet choices = new BitSet(problem.placements.length);
        for (int number = fitting.nextSetBit(0); number >= 0; number = fitting.nextSetBit(number + 1)) {
            Placement placement = problem.placements[number];
            if (item < problem.cellCount
                    ? Arrays.binarySearch(placement.cells, item) >= 0
                    : placement.kind == item - problem.cellCount) {
                choices.set(number);
            }
        }
        List<Symmetry> keeping = new ArrayList<>(symmetries);
        keeping.removeIf(symmetry -> !symmetry.fixes(item));
        int fullWeight = start.weight * (keeping.size() + 1);
        fitting.andNot(choices);
        BitSet confined = (BitSet) fitting.clone();
        for (WeightedPrefix longer : start.andOneOf(choices, problem, keeping)) {
            if (longer.weight == fullWeight) {
                confined.set(longer.prefix[start.prefix.length]);
            } else {
                symmetric.add(new WeightedPart(longer, fitting));
            }
        }
        return confined.equals(fitting)
                ? Optional.empty()
                : Optional.of(new WeightedPart(new WeightedPrefix(start.prefix, fullWeight), confined));
    }
}
