package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.pieces.PiecesOps.Listed;
import dev.bestmove.api.pieces.PiecesOps.Listing;
import dev.bestmove.api.pieces.PiecesOps.Pack;
import dev.bestmove.api.pieces.PiecesOps.Packed;
import dev.bestmove.api.pieces.PiecesOps.Solutions;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.pieces.ApartTilings;
import dev.bestmove.pieces.BigTilings;
import dev.bestmove.pieces.Disassembly;
import dev.bestmove.pieces.Grid;
import dev.bestmove.pieces.Outcome;
import dev.bestmove.pieces.Packing;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Works out the replies of {@code pieces.pack} and {@code pieces.solutions}. */
public final class PackReplies {
    private PackReplies() {}

    public static Packed pack(Pack request, Allowance allowance) {
        Puzzle puzzle = request.puzzle().puzzle(allowance);
        Effort effort = allowance.forSearch(request.timeLimitMs(), request.threads());
        BigInteger skip = PiecesOps.atLeast("number", request.number().orElse(BigInteger.ONE), 1)
                .subtract(BigInteger.ONE);
        boolean random = request.random().orElse(request.seed().isPresent());
        if (random && request.number().isPresent()) {
            throw InputException.invalid("choose a solution's number or a random one, not both")
                    .in("number");
        }
        if (!random && request.seed().isPresent()) {
            throw InputException.invalid("a seed chooses a random solution, but random is false; leave out one of them")
                    .in("seed");
        }
        boolean apart = request.apart().orElse(false);
        if (apart && !(request.count().orElse(true) && request.distinct().orElse(true))) {
            throw InputException.invalid("apart counts distinct solutions, so count and distinct may not be false")
                    .in("apart");
        }
        if (apart && !puzzle.mayInterlock()) {
            throw InputException.invalid("only the solutions of a solid of cubes or triangles can fail to come apart,"
                            + " and this puzzle is " + (puzzle.board().layers() == 1 ? "flat" : "made of balls")
                            + "; ask for the count alone")
                    .in("apart");
        }
        if (apart && !random && skip.signum() == 0) {
            ApartTilings all = Pieces.countApart(puzzle, effort);
            return packed(request, puzzle, all.first(), all);
        }
        Outcome first = Pieces.pack(puzzle, effort);
        Outcome outcome = first;
        if (first.solution().isPresent() && random) {
            outcome = Pieces.packRandom(puzzle, request.seed().orElse(1L), effort);
        } else if (first.solution().isPresent() && skip.signum() > 0) {
            outcome = Pieces.packFrom(puzzle, skip, effort, packing -> false);
        }
        if (apart) {
            return packed(request, puzzle, outcome, Pieces.countApart(puzzle, effort));
        }
        Optional<BigTilings> count = request.count().orElse(request.distinct().orElse(false))
                ? Optional.of(count(puzzle, first, request.distinct().orElse(true), effort))
                : Optional.empty();
        return packed(request, puzzle, outcome, count, Optional.empty());
    }

    private static Packed packed(Pack request, Puzzle puzzle, Outcome outcome, ApartTilings all) {
        BigTilings count = new BigTilings(all.tilings(), Optional.of(all.distinct()), all.optimal());
        return packed(request, puzzle, outcome, Optional.of(count), Optional.of(all.apart()));
    }

    private static Packed packed(
            Pack request, Puzzle puzzle, Outcome outcome, Optional<BigTilings> count, Optional<BigInteger> apart) {
        Optional<Packing> solution = outcome.solution();
        Optional<Disassembly> tried = outcome.disassembly();
        Optional<Disassembly> done = tried.filter(Disassembly::comesApart);
        ApartOps.Verdict ofNone = new ApartOps.Verdict(outcome.optimal() ? Optional.of(false) : Optional.empty());
        return new Packed(
                solution.map(Packing::toString).orElse(null),
                reason(outcome),
                count.map(BigTilings::tilings),
                count.flatMap(BigTilings::distinct),
                apart,
                puzzle.mayInterlock()
                        ? Optional.of(tried.map(ApartOps.Verdict::of).orElse(ofNone))
                        : Optional.empty(),
                done.map(Disassembly::level),
                done.map(plan -> plan.moves().stream().map(ApartOps.Move::of).toList()),
                tried.map(plan -> ApartOps.labels(plan.stuck())).filter(stuck -> !stuck.isEmpty()),
                puzzle.grid() == Grid.BALL && puzzle.board().layers() > 1
                        ? solution.map(BuildSteps::stacking)
                        : done.map(plan -> BuildSteps.undoing(plan.moves(), solution.orElseThrow())),
                request.puzzle().note(puzzle),
                outcome.optimal() && count.map(BigTilings::optimal).orElse(true));
    }

    /** Counts the solutions, given the search for a first one. If that search found none, no count is run. */
    private static BigTilings count(Puzzle puzzle, Outcome first, boolean distinct, Effort effort) {
        if (first.solution().isEmpty()) {
            return new BigTilings(
                    BigInteger.ZERO, Optional.of(BigInteger.ZERO).filter(zero -> distinct), first.optimal());
        }
        return countSolvable(puzzle, distinct, effort);
    }

    /** Counts the solutions of a puzzle that is known to have one. Even a count that is stopped early is at least 1. */
    static BigTilings countSolvable(Puzzle puzzle, boolean distinct, Effort effort) {
        BigTilings count = Pieces.bigCount(puzzle, distinct, effort);
        return new BigTilings(
                count.tilings().max(BigInteger.ONE), count.distinct().map(BigInteger.ONE::max), count.optimal());
    }

    /** Passes every solution to the listener. The reply has the first solution, and the number found. */
    public static Packed packAll(Pack request, Allowance allowance, Consumer<Listed> listener) {
        AtomicLong count = new AtomicLong();
        Puzzle puzzle = request.puzzle().puzzle(allowance);
        Effort effort = allowance.forSearch(request.timeLimitMs(), request.threads());
        Outcome outcome = Pieces.packAll(puzzle, effort, packing -> {
            listener.accept(listed(packing, effort));
            return count.incrementAndGet() > 0;
        });
        BigTilings found = new BigTilings(BigInteger.valueOf(count.get()), Optional.empty(), true);
        return packed(request, puzzle, outcome, Optional.of(found), Optional.empty());
    }

    private static Listed listed(Packing packing, Effort effort) {
        return new Listed(
                packing.toString(),
                packing.puzzle().mayInterlock()
                        ? Optional.of(ApartOps.Verdict.of(Pieces.takeApart(packing, effort)))
                        : Optional.empty());
    }

    static Solutions solutions(Listing request, Allowance allowance) {
        Puzzle puzzle = request.puzzle().puzzle(allowance);
        BigInteger skip = PiecesOps.atLeast("skip", request.skip().orElse(BigInteger.ZERO), 0);
        int limit = Bounds.check("limit", request.limit().orElse(10), 1, PiecesOps.MAX_LISTED);
        Effort effort = allowance.forSearch(request.timeLimitMs());
        List<Packing> found = new ArrayList<>();
        Outcome outcome = Pieces.packFrom(puzzle, skip, effort, packing -> {
            found.add(packing);
            return found.size() <= limit;
        });
        // An empty page past the last solution gives a reason only if the puzzle has no solution at all.
        boolean past = found.isEmpty() && skip.signum() > 0 && outcome.optimal();
        List<Listed> page = found.stream()
                .limit(limit)
                .map(packing -> listed(packing, effort))
                .toList();
        List<ApartOps.Verdict> verdicts =
                page.stream().flatMap(each -> each.comesApart().stream()).toList();
        return new Solutions(
                page.stream().map(Listed::solution).toList(),
                Optional.of(verdicts).filter(all -> puzzle.mayInterlock()),
                found.size() > limit,
                reason(past ? Pieces.pack(puzzle, effort) : outcome),
                outcome.optimal()
                        && verdicts.stream().allMatch(verdict -> verdict.known().isPresent()));
    }

    static Optional<String> reason(Outcome outcome) {
        return outcome.solution().isPresent() ? Optional.empty() : Optional.of(outcome.reason());
    }
}
