package dev.bestmove.pieces;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.cover.Counting;
import dev.bestmove.pieces.cover.CoverProblem;
import dev.bestmove.pieces.cover.Distinct;
import dev.bestmove.pieces.cover.Enumeration;
import dev.bestmove.pieces.cover.MemoryLimit;
import dev.bestmove.pieces.cover.Symmetry;
import dev.bestmove.pieces.geometry.Obstacles;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.Plan;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Lists and counts the packings of one puzzle, within one effort. For one thread. */
final class Packer {
    private static final String STOPPED = "the time ran out before one was found";
    /** A node is about one placement tried. */
    private static final int NODES_BETWEEN_LOOKS = 1 << 14;

    final Puzzle puzzle;
    final StopCheck stop;
    private final Effort effort;

    Packer(Puzzle puzzle, Effort effort) {
        this.puzzle = puzzle;
        this.effort = effort;
        stop = new StopCheck(NODES_BETWEEN_LOOKS, effort);
    }

    private Outcome none(String reason) {
        return new Outcome(null, reason, !stop.stopped());
    }

    /** A first packing with other pieces placed than the puzzle's own. */
    Outcome first(List<Plan.Laid> placed) {
        return list(puzzle.plan.withPlaced(placed), BigInteger.ZERO, packing -> false);
    }

    /** The largest tables are checked before they are made. A small or crowded heap can still run out elsewhere. */
    private static <T> T withinMemory(Supplier<T> search) {
        try {
            return search.get();
        } catch (OutOfMemoryError e) {
            throw MemoryLimit.exceeded();
        }
    }

    Outcome list(Plan plan, BigInteger skip, Predicate<Packing> visitor) {
        return withinMemory(() -> listCovers(plan, skip, visitor));
    }

    private Outcome listCovers(Plan plan, BigInteger skip, Predicate<Packing> visitor) {
        Optional<String> areas = Obstacles.inAreas(plan);
        if (areas.isPresent()) {
            return none(areas.get());
        }
        Placements placements = new Placements(plan, stop);
        Optional<String> obstacle = stop.stopped() ? Optional.of(STOPPED) : Obstacles.find(placements);
        if (obstacle.isPresent()) {
            return none(obstacle.get());
        }
        List<Packing> first = new ArrayList<>(1);
        new Enumeration(placements.problem(), effort, stop).list(skip, cover -> {
            List<Plan.Laid> pieces = new ArrayList<>(plan.placed());
            pieces.addAll(placements.pieces(cover));
            Packing packing = new Packing(puzzle, pieces);
            if (first.isEmpty()) {
                first.add(packing);
            }
            return visitor.test(packing);
        });
        if (!first.isEmpty()) {
            return new Outcome(first.get(0), "", !stop.stopped());
        }
        if (stop.stopped() || skip.signum() == 0) {
            return none(stop.stopped() ? STOPPED : "the search was complete");
        }
        return none("there are fewer than " + Words.count(skip.add(BigInteger.ONE), "solution"));
    }

    BigTilings count(boolean distinct) {
        return withinMemory(() -> countCovers(distinct));
    }

    private BigTilings countCovers(boolean distinct) {
        BigInteger covers = BigInteger.ZERO;
        BigInteger classes = BigInteger.ZERO;
        if (Obstacles.inAreas(puzzle.plan).isEmpty()) {
            Placements placements = new Placements(puzzle.plan, stop);
            Optional<BitSet> usable = stop.stopped() ? Optional.empty() : placements.usable();
            if (usable.isPresent()) {
                CoverProblem problem = placements.problem();
                List<Symmetry> symmetries = placements.symmetries();
                covers = new Counting(effort, stop).covers(problem, usable.get(), symmetries);
                classes = distinct ? Distinct.count(problem, symmetries, covers, stop) : classes;
            }
        }
        return new BigTilings(covers, distinct ? Optional.of(classes) : Optional.empty(), !stop.stopped());
    }

    Outcome random(long seed) {
        BigTilings count = count(false);
        if (!count.optimal()) {
            return none("the time ran out before they were counted, which a fair draw needs");
        }
        BigInteger skip = count.tilings().signum() == 0 ? BigInteger.ZERO : below(count.tilings(), new Dice(seed));
        return list(puzzle.plan, skip, packing -> false);
    }

    private static BigInteger below(BigInteger bound, Dice dice) {
        while (true) {
            BigInteger drawn = BigInteger.ZERO;
            for (int bits = bound.bitLength(); bits > 0; bits -= Integer.SIZE) {
                int more = Math.min(bits, Integer.SIZE);
                drawn = drawn.shiftLeft(more).add(BigInteger.valueOf(dice.nextLong() >>> Long.SIZE - more));
            }
            if (drawn.compareTo(bound) < 0) {
                return drawn;
            }
        }
    }
}
