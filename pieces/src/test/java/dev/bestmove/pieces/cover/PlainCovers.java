package dev.bestmove.pieces.cover;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The slow twin of all the exact cover methods. It tries each placement on the first empty cell, and keeps no cache.
 */
final class PlainCovers {
    /** The covers, in the order of their placements' numbers. */
    final List<List<Integer>> all = new ArrayList<>();

    private final CoverProblem problem;
    private final boolean[] filled;
    private final int[] used;
    private final List<Integer> laid = new ArrayList<>();
    private long steps;

    PlainCovers(CoverProblem problem, long mostSteps) {
        this.problem = problem;
        filled = new boolean[problem.cellCount];
        used = new int[problem.kinds.size()];
        steps = mostSteps;
        fill(0);
    }

    /** Whether the search finished within its limit of steps. */
    boolean isWhole() {
        return steps >= 0;
    }

    static List<Integer> sorted(int[] cover) {
        return Arrays.stream(cover).sorted().boxed().toList();
    }

    private void fill(int cell) {
        if (cell == filled.length) {
            if (IntStream.range(0, used.length)
                    .allMatch(kind -> used[kind] >= problem.kinds.get(kind).least())) {
                all.add(List.copyOf(laid));
                steps -= 100;
            }
        } else if (filled[cell]) {
            fill(cell + 1);
        } else {
            for (int number = problem.firstAt[cell]; number < problem.firstAt[cell + 1] && steps >= 0; number++) {
                Placement placement = problem.placements[number];
                if (used[placement.kind] < problem.kinds.get(placement.kind).most() && placement.avoids(filled)) {
                    steps--;
                    laid.add(number);
                    mark(placement, true);
                    fill(cell + 1);
                    mark(placement, false);
                    laid.remove(laid.size() - 1);
                }
            }
        }
    }

    private void mark(Placement placement, boolean on) {
        used[placement.kind] += on ? 1 : -1;
        for (int cell : placement.cells) {
            filled[cell] = on;
        }
    }
}
