package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.MayBeNull;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.contest.Explanation;
import dev.bestmove.contest.PairFigures;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.pieces.BigTilings;
import dev.bestmove.pieces.Outcome;
import dev.bestmove.pieces.Packing;
import dev.bestmove.pieces.PairIndex;
import dev.bestmove.pieces.Pairs;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lists all the {@code pieces.*} operations, and implements the ones that pair skyline pieces and pack boards. */
public final class PiecesOps {
    private static final int MAX_LISTED = 100;

    private static final Pattern LONE_HEIGHTS =
            Pattern.compile("(?m)^[^\\w\\r\\n]{0,9}[1-9][^\\w\\r\\n]{1,9}[1-9](?!\\w)");

    private PiecesOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                Operation.quick(
                        "pieces.pairs",
                        "Counts the pairs of skyline pieces that make a rectangle",
                        Pairing.class,
                        PairCount.class,
                        PiecesOps::pairs),
                Operation.quick(
                        "pieces.groups",
                        "Shows the largest groups of skyline pieces that fit together",
                        Pairing.class,
                        Groups.class,
                        PiecesOps::groups),
                Operation.quick(
                        "pieces.fits",
                        "Draws the pairs of skyline pieces that fit, one page at a time",
                        Paging.class,
                        Fits.class,
                        PiecesOps::fits),
                Operation.quick(
                        "pieces.read",
                        "Lists a puzzle's pieces, and draws its board",
                        PartsOps.Read.class,
                        PartsOps.Parts.class,
                        PartsOps::read),
                Operation.quick(
                        "pieces.puzzle",
                        "Checks the text of a puzzle file, and returns its fields",
                        PartsOps.Open.class,
                        PartsOps.Opened.class,
                        request -> new PartsOps.Opened(request.file())),
                new Operation<>(
                        "pieces.pack",
                        "Solves a packing puzzle, and can count its solutions",
                        Pack.class,
                        Packed.class,
                        PiecesOps::pack),
                new Operation<>(
                        "pieces.solutions",
                        "Lists the solutions of a packing puzzle, one page at a time",
                        Listing.class,
                        Solutions.class,
                        PiecesOps::solutions),
                new Operation<>(
                        "pieces.hint",
                        "Suggests a piece to lay next, or the pieces to take back",
                        HintOps.Ask.class,
                        HintOps.Given.class,
                        HintOps::hint),
                new Operation<>(
                        "pieces.dates",
                        "Counts a calendar puzzle's solutions for every date",
                        CalendarOps.Year.class,
                        CalendarOps.Counted.class,
                        CalendarOps::dates));
    }

    /**
     * Returns a warning if the text has a row such as {@code 4,2,3,2}. That row is read as four pieces, but the user
     * may have meant the one piece {@code 4232}.
     */
    public static Optional<String> noteOnHeights(String skylines) {
        return LONE_HEIGHTS
                        .matcher(skylines)
                        .region(0, Math.min(skylines.length(), 4096))
                        .find()
                ? Optional.of("Each number was read as a piece of its own, one column wide."
                        + " If a row is one piece, write its heights together, as in 4232.")
                : Optional.empty();
    }

    /** The request of {@code pieces.pairs} and {@code pieces.groups}. */
    public record Pairing(String pieces, Optional<Boolean> mirror) {}

    /** The reply of {@code pieces.pairs}. {@code disjoint} is the most pairs that can be built at the same time. */
    public record PairCount(long pairs, long disjoint, Optional<String> note) {}

    /** The reply of {@code pieces.groups}. */
    public record Groups(long pairs, long disjoint, Explanation explanation, Optional<String> note) {}

    /** The request of {@code pieces.fits}: draw up to {@code limit} pairs, after the first {@code skip}. */
    public record Paging(String pieces, Optional<Boolean> mirror, Optional<Long> skip, Optional<Integer> limit) {}

    /** The reply of {@code pieces.fits}, with one figure for each pair. */
    public record Fits(long pairs, long disjoint, List<Explanation.Figure> figures, Optional<String> note) {}

    /**
     * The request of {@code pieces.pack}. {@code number} picks a solution, counted from 1. Giving a {@code seed} makes
     * {@code random} default to true. Setting {@code distinct} to true makes {@code count} default to true.
     */
    public record Pack(
            Setting puzzle,
            Optional<Boolean> count,
            Optional<Boolean> distinct,
            Optional<BigInteger> number,
            Optional<Boolean> random,
            Optional<Long> seed,
            Optional<Integer> threads,
            Optional<Long> timeLimitMs) {}

    /** The reply of {@code pieces.pack}. If {@code solution} is null, {@code reason} says why. */
    public record Packed(
            @MayBeNull @Nullable String solution,
            Optional<String> reason,
            Optional<BigInteger> tilings,
            Optional<BigInteger> distinct,
            Optional<String> note,
            boolean optimal)
            implements SearchReply {}

    /** The request of {@code pieces.solutions}: list up to {@code limit} solutions, after the first {@code skip}. */
    public record Listing(
            Setting puzzle, Optional<BigInteger> skip, Optional<Integer> limit, Optional<Long> timeLimitMs) {}

    /** The reply of {@code pieces.solutions}. {@code more} tells whether another solution follows this page. */
    public record Solutions(List<String> solutions, boolean more, Optional<String> reason, boolean optimal)
            implements SearchReply {}

    static PairCount pairs(Pairing request) {
        Pairs pairs = FieldPath.within("pieces", () -> Pieces.pairs(request.pieces, request.mirror.orElse(false)));
        return new PairCount(pairs.pairs(), pairs.disjoint(), noteOnHeights(request.pieces));
    }

    static Groups groups(Pairing request) {
        PairIndex index = index(request.pieces, request.mirror);
        Pairs pairs = index.pairs();
        return new Groups(pairs.pairs(), pairs.disjoint(), PairFigures.explain(index), noteOnHeights(request.pieces));
    }

    static Fits fits(Paging request) {
        long skip =
                atLeast("skip", BigInteger.valueOf(request.skip.orElse(0L)), 0).longValue();
        int limit = Bounds.check("limit", request.limit.orElse(10), 1, MAX_LISTED);
        PairIndex index = index(request.pieces, request.mirror);
        Pairs pairs = index.pairs();
        return new Fits(
                pairs.pairs(), pairs.disjoint(), PairFigures.page(index, skip, limit), noteOnHeights(request.pieces));
    }

    private static PairIndex index(String pieces, Optional<Boolean> mirror) {
        return FieldPath.within("pieces", () -> PairIndex.read(SavedText.of(pieces), mirror.orElse(false)));
    }

    public static Packed pack(Pack request, Allowance allowance) {
        Puzzle puzzle = request.puzzle.puzzle(allowance);
        Effort effort = allowance.forSearch(request.timeLimitMs, request.threads);
        BigInteger skip =
                atLeast("number", request.number.orElse(BigInteger.ONE), 1).subtract(BigInteger.ONE);
        boolean random = request.random.orElse(request.seed.isPresent());
        if (random && request.number.isPresent()) {
            throw InputException.invalid("choose a solution's number or a random one, not both")
                    .in("number");
        }
        if (!random && request.seed.isPresent()) {
            throw InputException.invalid("a seed chooses a random solution, but random is false; leave out one of them")
                    .in("seed");
        }
        Outcome first = Pieces.pack(puzzle, effort);
        Outcome outcome = first;
        if (first.solution().isPresent() && random) {
            outcome = Pieces.packRandom(puzzle, request.seed.orElse(1L), effort);
        } else if (first.solution().isPresent() && skip.signum() > 0) {
            outcome = Pieces.packFrom(puzzle, skip, effort, packing -> false);
        }
        Optional<BigTilings> count = request.count.orElse(request.distinct.orElse(false))
                ? Optional.of(count(puzzle, first, request.distinct.orElse(true), effort))
                : Optional.empty();
        return new Packed(
                outcome.solution().map(Packing::toString).orElse(null),
                reason(outcome),
                count.map(BigTilings::tilings),
                count.flatMap(BigTilings::distinct),
                request.puzzle.note(puzzle),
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

    private static BigInteger atLeast(String field, BigInteger value, int least) {
        if (value.compareTo(BigInteger.valueOf(least)) < 0) {
            throw InputException.invalid(field + " is " + value + "; expected " + least + " or more")
                    .in(field);
        }
        return value;
    }

    /** Passes a drawing of every solution to the listener. The reply has the first solution, and the number found. */
    public static Packed packAll(Pack request, Allowance allowance, Consumer<String> listener) {
        AtomicLong count = new AtomicLong();
        Puzzle puzzle = request.puzzle.puzzle(allowance);
        Outcome outcome = Pieces.packAll(puzzle, allowance.forSearch(request.timeLimitMs, request.threads), packing -> {
            listener.accept(packing.toString());
            return count.incrementAndGet() > 0;
        });
        return new Packed(
                outcome.solution().map(Packing::toString).orElse(null),
                reason(outcome),
                Optional.of(BigInteger.valueOf(count.get())),
                Optional.empty(),
                request.puzzle.note(puzzle),
                outcome.optimal());
    }

    static Solutions solutions(Listing request, Allowance allowance) {
        Puzzle puzzle = request.puzzle.puzzle(allowance);
        BigInteger skip = atLeast("skip", request.skip.orElse(BigInteger.ZERO), 0);
        int limit = Bounds.check("limit", request.limit.orElse(10), 1, MAX_LISTED);
        Effort effort = allowance.forSearch(request.timeLimitMs);
        List<String> found = new ArrayList<>();
        Outcome outcome = Pieces.packFrom(puzzle, skip, effort, packing -> {
            found.add(packing.toString());
            return found.size() <= limit;
        });
        // An empty page past the last solution gives a reason only if the puzzle has no solution at all.
        boolean past = found.isEmpty() && skip.signum() > 0 && outcome.optimal();
        return new Solutions(
                found.subList(0, Math.min(limit, found.size())),
                found.size() > limit,
                reason(past ? Pieces.pack(puzzle, effort) : outcome),
                outcome.optimal());
    }

    static Optional<String> reason(Outcome outcome) {
        return outcome.solution().isPresent() ? Optional.empty() : Optional.of(outcome.reason());
    }
}
