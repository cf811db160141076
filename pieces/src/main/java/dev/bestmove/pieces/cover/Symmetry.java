package dev.bestmove.pieces.cover;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Uses the board's symmetry once, before the search.
 *
 * <p>The anchor is a piece that has no twin. Of each group of its placements that the symmetries map to each other,
 * only the first is searched, and each solution found stands for one in each of the others. Only the symmetries that
 * leave the anchor where it is remain to be checked on a solution. With no anchor, all of them are.
 */
final class Symmetry {
    private static final int UNKNOWN = -2;

    private final CoverProblem problem;
    private final List<int[]> symmetries;
    /** For each symmetry, each placement's image, worked out on first use. Threads can only write equal values. */
    private final int[][] images;

    private final int anchor;

    Symmetry(CoverProblem problem, BitSet usable, List<int[]> symmetries, boolean closed) {
        this.problem = problem;
        this.symmetries = symmetries;
        images = new int[symmetries.size()][problem.all.size()];
        for (int[] image : images) {
            Arrays.fill(image, UNKNOWN);
        }
        anchor = closed ? rarestSingle(usable) : -1;
    }

    private int rarestSingle(BitSet usable) {
        int[] ways = new int[problem.kinds.size()];
        usable.stream().forEach(number -> ways[problem.all.get(number).kind]++);
        int best = -1;
        for (int kind = 0; kind < ways.length; kind++) {
            if (problem.kinds.get(kind).count() == 1 && (best < 0 || ways[kind] < ways[best])) {
                best = kind;
            }
        }
        return best;
    }

    boolean hasAnchor() {
        return anchor >= 0;
    }

    boolean isAnchor(int placement) {
        return problem.all.get(placement).kind == anchor;
    }

    /** Whether another placement of the anchor is searched in this one's stead. */
    boolean isRedundant(int placement) {
        return isAnchor(placement) && IntStream.range(0, images.length).anyMatch(s -> image(s, placement) < placement);
    }

    private int image(int symmetry, int placement) {
        if (images[symmetry][placement] == UNKNOWN) {
            images[symmetry][placement] = problem.image(placement, symmetries.get(symmetry));
        }
        return images[symmetry][placement];
    }

    /** Adds up one thread's solutions. */
    final class Tally {
        long tilings;
        long distinct;
        /** The solution's placement that starts at each cell, where it has one. */
        private final int[] startingAt = new int[problem.cellCount];

        boolean add(int[] solution) {
            int anchored = -1;
            Arrays.fill(startingAt, -1);
            for (int placement : solution) {
                anchored = isAnchor(placement) ? placement : anchored;
                startingAt[start(placement)] = placement;
            }
            int keeping = 1;
            boolean first = true;
            for (int s = 0; s < images.length; s++) {
                if (anchored < 0 || image(s, anchored) == anchored) {
                    keeping++;
                    first = first && !imageComesFirst(s, solution);
                }
            }
            tilings += (images.length + 1) / keeping;
            distinct += first ? 1 : 0;
            return true;
        }

        private int start(int placement) {
            return problem.all.get(placement).cells[0];
        }

        /** Two covers first differ at a cell where each starts a piece; the lower placement there decides. */
        private boolean imageComesFirst(int symmetry, int[] solution) {
            int lowestNew = Integer.MAX_VALUE;
            for (int placement : solution) {
                int image = image(symmetry, placement);
                if (image < 0) {
                    return false;
                }
                if (image < lowestNew && startingAt[start(image)] != image) {
                    lowestNew = image;
                }
            }
            return lowestNew != Integer.MAX_VALUE && lowestNew < startingAt[start(lowestNew)];
        }
    }
}
