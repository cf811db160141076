package dev.bestmove.pieces;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.apart.Assembler;
import dev.bestmove.pieces.apart.Plan;
import dev.bestmove.pieces.cover.ClassCounter;
import dev.bestmove.pieces.cover.CoverCounter;
import dev.bestmove.pieces.cover.CoverLister;
import dev.bestmove.pieces.cover.DistinctCounter;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.MemoryLimit;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.geometry.ImpossibilityChecks;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Lists and counts the solutions of one puzzle, by turning it into an exact cover problem. All its searches share the
 * limits of one {@link Effort}. Not thread-safe.
 */
final class Packer {
    /** A node is roughly the work of trying one placement. */
    private static final int NODES_BETWEEN_STOP_CHECKS = 1 << 14;

    final Puzzle puzzle;
    final StopCheck stop;
    private final Effort effort;

    Packer(Puzzle puzzle, Effort effort) {
        this.puzzle = puzzle;
        this.effort = effort;
        stop = new StopCheck(NODES_BETWEEN_STOP_CHECKS, effort);
    }

    Outcome none(String reason) {
        return new Outcome(null, null, reason, !stop.stopped());
    }

    /** Searches for a first solution, as {@link FirstSolution#find} does. */
    <T> T withFirst(
            PuzzleGeometry geometry, boolean placedFirst, Function<FirstSolution, T> found, Function<String, T> none) {
        return withinMemory(() -> FirstSolution.find(geometry, placedFirst, effort.threads(), stop, found, none));
    }

    /**
     * Reports running out of memory as a limit error. The largest tables are checked before they are allocated, but a
     * small or crowded heap can still run out elsewhere.
     */
    private static <T> T withinMemory(Supplier<T> search) {
        try {
            return search.get();
        } catch (OutOfMemoryError e) {
            throw MemoryLimit.exceeded();
        }
    }

    Outcome list(BigInteger skip, Predicate<Packing> visitor) {
        return withFirst(puzzle.geometry, false, first -> listFrom(first, skip, visitor), this::none);
    }

    private Outcome listFrom(FirstSolution first, BigInteger skip, Predicate<Packing> visitor) {
        List<Packing> visited = new ArrayList<>(1);
        BigInteger skipped = CoverLister.list(
                first.forms(), first.placements()::symmetries, first.cover(), skip, effort, stop, cover -> {
                    Packing packing = new Packing(puzzle, first.pieces(cover));
                    if (visited.isEmpty()) {
                        visited.add(packing);
                    }
                    return visitor.test(packing);
                });
        if (visited.isEmpty()) {
            return none(
                    stop.stopped()
                            ? "the time ran out before the search got that far"
                            : "the puzzle has only " + Words.count(skipped, "solution")
                                    + (puzzle.geometry.placed().isEmpty() ? "" : " with these pieces placed"));
        }
        Packing solution = visited.get(0);
        Plan plan = first.plan();
        Disassembly apart =
                plan == null ? null : skip.signum() == 0 ? Disassembly.of(plan, solution) : takeApart(solution);
        return new Outcome(solution, apart, "", !stop.stopped() && (apart == null || apart.optimal()));
    }

    Disassembly takeApart(Packing packing) {
        return withinMemory(
                () -> Disassembly.of(new Assembler(puzzle.geometry, stop).takeApart(packing.pieces, 0), packing));
    }

    BigTilings count(boolean distinct) {
        return withinMemory(() -> countCovers(distinct));
    }

    private BigTilings countCovers(boolean distinct) {
        BigInteger covers = BigInteger.ZERO;
        BigInteger classes = BigInteger.ZERO;
        if (ImpossibilityChecks.byArea(puzzle.geometry).isEmpty()) {
            Placements placements = new Placements(puzzle.geometry, stop);
            Optional<BitSet> usable = stop.stopped() ? Optional.empty() : placements.usable();
            if (usable.isPresent()) {
                CoverProblem problem = placements.problem();
                covers = new CoverCounter(effort, stop).covers(problem, usable.get(), placements.symmetries());
                if (distinct) {
                    classes = DistinctCounter.count(problem, sameUnder(placements), covers, effort.threads(), stop);
                }
            }
        }
        return new BigTilings(covers, distinct ? Optional.of(classes) : Optional.empty(), !stop.stopped());
    }

    /** Returns the symmetries under which solutions count as the same. */
    private List<Symmetry> sameUnder(Placements placements) {
        return puzzle.mirrors().isPresent()
                ? placements.symmetries(puzzle.mirrors().get())
                : placements.symmetries();
    }

    ApartTilings countApart() {
        return withFirst(
                puzzle.geometry,
                false,
                this::countApart,
                reason -> new ApartTilings(
                        none(reason), BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO, !stop.stopped()));
    }

    private ApartTilings countApart(FirstSolution first) {
        Outcome outcome = listFrom(first, BigInteger.ZERO, packing -> false);
        // Of any bricks, the one whose underside is highest can be lifted off, so every solution comes apart.
        if (puzzle.grid() == Grid.SQUARE
                && puzzle.geometry.parts().stream()
                        .allMatch(part -> part.shape().isBox())) {
            BigTilings count = count(true);
            BigInteger distinct = count.distinct().orElseThrow().max(BigInteger.ONE);
            return new ApartTilings(outcome, count.tilings().max(BigInteger.ONE), distinct, distinct, count.optimal());
        }
        Placements placements = first.placements();
        ClassCounter.Counts counts = stop.stopped()
                ? new ClassCounter.Counts()
                : ClassCounter.count(
                        placements.problem(),
                        Symmetry.closed(placements.symmetries()),
                        sameUnder(placements),
                        Objects.requireNonNull(first.check())::fork,
                        effort,
                        stop);
        // Even a count that is stopped at once has the first solution.
        return new ApartTilings(
                outcome,
                BigInteger.valueOf(Math.max(1, counts.covers())),
                BigInteger.valueOf(Math.max(1, counts.classes())),
                BigInteger.valueOf(Math.max(first.obstacle().isEmpty() ? 1 : 0, counts.passingClasses())),
                !stop.stopped());
    }

    Outcome random(long seed) {
        BigTilings count = count(false);
        if (!count.optimal()) {
            return none("the time ran out before the solutions were counted, which a fair draw needs");
        }
        BigInteger skip =
                count.tilings().signum() == 0 ? BigInteger.ZERO : below(count.tilings(), new SeededRandom(seed));
        return list(skip, packing -> false);
    }

    /** Returns a uniformly random number from 0 to {@code bound - 1}. */
    private static BigInteger below(BigInteger bound, SeededRandom random) {
        while (true) {
            BigInteger drawn = BigInteger.ZERO;
            for (int bits = bound.bitLength(); bits > 0; bits -= Integer.SIZE) {
                int more = Math.min(bits, Integer.SIZE);
                drawn = drawn.shiftLeft(more).add(BigInteger.valueOf(random.nextLong() >>> Long.SIZE - more));
            }
            if (drawn.compareTo(bound) < 0) {
                return drawn;
            }
        }
    }
}
