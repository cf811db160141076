package dev.bestmove.pieces.cover.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A search that always fills the first empty cell, using lookup tables. It is the fastest search on small or narrow
 * boards. Every cover has a piece that starts on that cell, so no cover is missed.
 *
 * <p>The state is the first empty cell, a window, and a bit mask of the poses whose pieces are still available. Bit i
 * of the window tells whether {@code cell + i} is filled. For each cell and each byte of the window, a table gives the
 * poses that do not collide with that byte. The AND of those entries is exactly the poses that fit, so the search never
 * tries a placement that does not.
 */
public final class ScanSearch extends Search {
    private final Tables tables;
    private final long[] fits;
    private final long[] masks;
    private final long[] kindPoses;
    private final int[] kindOfPose;
    private final int bytes;
    /** For each cell, the window that shows which cells the prefix has filled. */
    private final long[] preset;

    private final int[] unlaid;
    private final int pieces;

    private static final class Tables {
        final int bytes;
        final long[] fits;
        final long[] masks;
        final int[] numbers;
        final long[] kindPoses = new long[64];
        final int[] kindOfPose = new int[64];

        Tables(CoverProblem problem, BitSet usable) {
            int cells = problem.cellCount;
            bytes = Math.max(3, (problem.span + 7) / 8);
            fits = new long[cells * bytes << 8];
            masks = new long[cells << 6];
            numbers = new int[cells << 6];
            long[] poses = new long[cells];
            long[] covering = new long[cells * bytes * 8];
            usable.stream().forEach(number -> {
                Placement placement = problem.placements[number];
                int first = placement.cells[0];
                poses[first] |= 1L << placement.pose;
                numbers[first << 6 | placement.pose] = number;
                for (int cell : placement.cells) {
                    masks[first << 6 | placement.pose] |= 1L << cell - first;
                    if (cell > first) {
                        covering[first * bytes * 8 + cell - first - 1] |= 1L << placement.pose;
                    }
                }
            });
            for (int table = 0; table < cells * bytes; table++) {
                fits[table << 8] = poses[table / bytes];
                for (int bit = 0; bit < 8; bit++) {
                    // Most window cells block no pose, and then the copied entries are already right.
                    int known = table << 8;
                    System.arraycopy(fits, known, fits, known + (1 << bit), 1 << bit);
                    long colliding = covering[table * 8 + bit];
                    for (int at = known + (1 << bit); colliding != 0 && at < known + (2 << bit); at++) {
                        fits[at] &= ~colliding;
                    }
                }
            }
            for (int pose = 0; pose < problem.kindOfPose.length; pose++) {
                kindOfPose[pose] = problem.kindOfPose[pose];
                for (int other = 0; other < problem.kindOfPose.length; other++) {
                    kindPoses[pose] |= problem.kindOfPose[other] == kindOfPose[pose] ? 1L << other : 0;
                }
            }
        }
    }

    public ScanSearch(CoverProblem problem, BitSet usable, StopCheck stop) {
        super(problem, stop);
        tables = new Tables(problem, usable);
        unlaid = new int[problem.kinds.size()];
        pieces = problem.kinds.stream().mapToInt(PieceKind::most).sum();
        fits = tables.fits;
        masks = tables.masks;
        kindPoses = tables.kindPoses;
        kindOfPose = tables.kindOfPose;
        bytes = tables.bytes;
        preset = new long[problem.cellCount + 1];
    }

    /** Whether every cover uses the same pieces, and the poses and the window each fit in a long. */
    public static boolean supports(CoverProblem problem) {
        return problem.isExact() && problem.kindOfPose.length <= 64 && problem.span <= 56;
    }

    @Override
    boolean resume(int depth) {
        if (depth == pieces) {
            return found(depth);
        }
        Arrays.setAll(unlaid, supply::left);
        int first = 0;
        for (int cell = filled.length - 1; cell >= 0; cell--) {
            preset[cell] = preset[cell + 1] << 1 | (filled[cell] ? 1 : 0);
            first = filled[cell] ? first : cell;
        }
        long poses = 0;
        for (int pose = 0; pose < problem.kindOfPose.length; pose++) {
            poses |= unlaid[kindOfPose[pose]] > 0 ? 1L << pose : 0;
        }
        return fill(depth, first, preset[first], poses, poses & fitting(first, preset[first]));
    }

    private long fitting(int cell, long window) {
        int table = cell * bytes << 8;
        long poses = fits[table + ((int) (window >>> 1) & 255)]
                & fits[table + 256 + ((int) (window >>> 9) & 255)]
                & fits[table + 512 + ((int) (window >>> 17) & 255)];
        for (int i = 3; i < bytes; i++) {
            poses &= fits[table + (i << 8) + ((int) (window >>> 8 * i + 1) & 255)];
        }
        return poses;
    }

    private boolean fill(int depth, int cell, long window, long poses, long candidates) {
        if (depth + 1 == pieces) {
            return finish(depth, cell, candidates);
        }
        if (spend(1)) {
            return false;
        }
        for (; candidates != 0; candidates &= candidates - 1) {
            int pose = Long.numberOfTrailingZeros(candidates);
            long after = window | masks[cell << 6 | pose];
            int next = cell;
            do {
                int step = Long.numberOfTrailingZeros(~after | Long.MIN_VALUE);
                next += step;
                after = after >>> step | preset[next];
            } while ((after & 1) != 0);
            int kind = kindOfPose[pose];
            long rest = unlaid[kind] == 1 ? poses & ~kindPoses[pose] : poses;
            long following = rest & fitting(next, after);
            if (following != 0) {
                chosen[depth] = tables.numbers[cell << 6 | pose];
                unlaid[kind]--;
                boolean goOn = fill(depth + 1, next, after, rest, following);
                unlaid[kind]++;
                if (!goOn) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Lays the last piece. Its area equals the empty area, so at most one pose fits, and that pose fills the board. */
    private boolean finish(int depth, int cell, long candidates) {
        if (candidates == 0) {
            return true;
        }
        chosen[depth] = tables.numbers[cell << 6 | Long.numberOfTrailingZeros(candidates)];
        return found(pieces);
    }
}
