package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.MayBeNull;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.contest.Explanation;
import dev.bestmove.contest.PairFigures;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.pieces.PairIndex;
import dev.bestmove.pieces.Pairs;
import dev.bestmove.pieces.Pieces;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lists all the {@code pieces.*} operations, and implements the ones that pair skyline pieces. */
public final class PiecesOps {
    static final int MAX_LISTED = 100;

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
                Operation.quick(
                        "pieces.import",
                        "Converts a problem of a BurrTools file to a puzzle",
                        BurrToolsOps.Import.class,
                        BurrToolsOps.Imported.class,
                        BurrToolsOps::convert),
                new Operation<>(
                        "pieces.pack",
                        "Solves a packing puzzle, and can count its solutions",
                        Pack.class,
                        Packed.class,
                        PackReplies::pack),
                new Operation<>(
                        "pieces.solutions",
                        "Lists the solutions of a packing puzzle, one page at a time",
                        Listing.class,
                        Solutions.class,
                        PackReplies::solutions),
                new Operation<>(
                        "pieces.hint",
                        "Suggests a piece to lay next, or the pieces to take back",
                        HintOps.Ask.class,
                        HintOps.Given.class,
                        HintOps::hint),
                new Operation<>(
                        "pieces.challenges",
                        "Makes graded starting positions that have exactly one solution",
                        ChallengeOps.Ask.class,
                        ChallengeOps.Made.class,
                        ChallengeOps::challenges),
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
     * {@code random} default to true. Setting {@code distinct} or {@code apart} to true makes {@code count} default to
     * true.
     */
    public record Pack(
            Setting puzzle,
            Optional<Boolean> count,
            Optional<Boolean> distinct,
            Optional<Boolean> apart,
            Optional<BigInteger> number,
            Optional<Boolean> random,
            Optional<Long> seed,
            Optional<Integer> threads,
            Optional<Long> timeLimitMs) {}

    /**
     * The reply of {@code pieces.pack}. If {@code solution} is null, {@code reason} says why. A solid of cubes or
     * triangles has {@code comesApart}, and then either {@code level} and {@code moves}, or some pieces that are {@code
     * stuck}. {@code steps} tells how to build a solid that comes apart, or a pile of balls.
     */
    public record Packed(
            @MayBeNull @Nullable String solution,
            Optional<String> reason,
            Optional<BigInteger> tilings,
            Optional<BigInteger> distinct,
            Optional<BigInteger> apart,
            Optional<ApartOps.Verdict> comesApart,
            Optional<Integer> level,
            Optional<List<ApartOps.Move>> moves,
            Optional<List<String>> stuck,
            Optional<List<ApartOps.Step>> steps,
            Optional<String> note,
            boolean optimal)
            implements SearchReply {}

    /** One solution of a full listing. A solid of cubes or triangles has {@code comesApart}. */
    public record Listed(String solution, Optional<ApartOps.Verdict> comesApart) {}

    /** The request of {@code pieces.solutions}: list up to {@code limit} solutions, after the first {@code skip}. */
    public record Listing(
            Setting puzzle, Optional<BigInteger> skip, Optional<Integer> limit, Optional<Long> timeLimitMs) {}

    /**
     * The reply of {@code pieces.solutions}. {@code more} tells whether another solution follows this page. For a solid
     * of cubes or triangles, {@code comesApart} has an entry for each solution.
     */
    public record Solutions(
            List<String> solutions,
            Optional<List<ApartOps.Verdict>> comesApart,
            boolean more,
            Optional<String> reason,
            boolean optimal)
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

    static BigInteger atLeast(String field, BigInteger value, int least) {
        if (value.compareTo(BigInteger.valueOf(least)) < 0) {
            throw InputException.invalid(field + " is " + value + "; expected " + least + " or more")
                    .in(field);
        }
        return value;
    }
}
