package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.MayBeNull;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.Searched;
import dev.bestmove.contest.Explanation;
import dev.bestmove.contest.puzzle.PairFigures;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.pieces.Outcome;
import dev.bestmove.pieces.Packing;
import dev.bestmove.pieces.PairIndex;
import dev.bestmove.pieces.Pairs;
import dev.bestmove.pieces.Piece;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Tilings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code pieces.*} operations. */
public final class PiecesOps {
    private static final int MOST_LISTED = 100;
    /**
     * A search lists up to eight placements for each piece and cell, and a shared server must have room for several.
     */
    private static final int MOST_SHARED_SIZE = 30_000;

    private static final Pattern LONE_HEIGHTS =
            Pattern.compile("(?m)^[^\\w\\r\\n]{0,9}[1-9][^\\w\\r\\n]{1,9}[1-9](?!\\w)");

    private PiecesOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                Operation.quick(
                        "pieces.pairs", "Counts the pairs that fit", Pairing.class, PairCount.class, PiecesOps::pairs),
                Operation.quick(
                        "pieces.groups", "Shows which pieces fit", Pairing.class, Groups.class, PiecesOps::groups),
                new Operation<>("pieces.pack", "Packs a board", Pack.class, Packed.class, PiecesOps::pack),
                new Operation<>(
                        "pieces.solutions",
                        "Lists packings, a page at a time",
                        Listing.class,
                        Solutions.class,
                        PiecesOps::solutions));
    }

    /** A row such as {@code 4,2,3,2} is read as four pieces, and may have been meant as one. This says so. */
    public static Optional<String> noteOnHeights(String skylines) {
        return LONE_HEIGHTS
                        .matcher(skylines)
                        .region(0, Math.min(skylines.length(), 4096))
                        .find()
                ? Optional.of("Each number was read as a piece of its own, one column wide."
                        + " If a row is one piece, write its heights together, as in 4232.")
                : Optional.empty();
    }

    public record Pairing(String pieces, Optional<Boolean> mirror) {}

    public record PairCount(long pairs, long disjoint, Optional<String> note) {}

    public record Groups(long pairs, long disjoint, Explanation explanation, Optional<String> note) {}

    /** The fields of a puzzle. */
    public record Setting(String pieces, String board, Optional<Boolean> flip, Optional<Boolean> turn)
            implements Inlined {
        private Puzzle puzzle(Allowance allowance) {
            Puzzle puzzle = Puzzle.of(pieces, board).withFlip(flip.orElse(true)).withTurn(turn.orElse(true));
            long shapes = puzzle.pieces().stream().map(Piece::shape).distinct().count();
            if (allowance.shared() && shapes * puzzle.board().area() > MOST_SHARED_SIZE) {
                throw InputException.limit("over HTTP, the different pieces times the board's cells may be "
                                + Words.number(MOST_SHARED_SIZE) + " at most")
                        .in("pieces");
            }
            return puzzle;
        }

        private Optional<String> note(Puzzle puzzle) {
            return noteOnHeights(pieces)
                    .filter(note -> puzzle.pieces().stream()
                            .allMatch(piece -> piece.shape().columns() == 1));
        }
    }

    public record Pack(
            Setting setting, Optional<Boolean> count, Optional<Integer> threads, Optional<Long> timeLimitMs) {}

    /** {@code reason} says why there is no solution. */
    public record Packed(
            @MayBeNull @Nullable String solution,
            Optional<String> reason,
            Optional<Long> tilings,
            Optional<Long> distinct,
            Optional<String> note,
            boolean optimal)
            implements Searched {}

    public record Listing(
            Setting setting, Optional<Integer> skip, Optional<Integer> limit, Optional<Long> timeLimitMs) {}

    public record Solutions(List<String> solutions, boolean more, Optional<String> reason, boolean optimal)
            implements Searched {}

    static PairCount pairs(Pairing request) {
        Pairs pairs = FieldPath.within("pieces", () -> Pieces.pairs(request.pieces, request.mirror.orElse(false)));
        return new PairCount(pairs.pairs(), pairs.disjoint(), noteOnHeights(request.pieces));
    }

    static Groups groups(Pairing request) {
        PairIndex index = FieldPath.within(
                "pieces", () -> PairIndex.read(SavedText.of(request.pieces), request.mirror.orElse(false)));
        Pairs pairs = index.pairs();
        return new Groups(pairs.pairs(), pairs.disjoint(), PairFigures.explain(index), noteOnHeights(request.pieces));
    }

    public static Packed pack(Pack request, Allowance allowance) {
        Puzzle puzzle = request.setting.puzzle(allowance);
        Effort effort = allowance.forSearch(request.timeLimitMs, request.threads);
        Outcome outcome = Pieces.pack(puzzle, effort);
        Optional<String> solution = outcome.solution().map(Packing::toString);
        if (!request.count.orElse(false)) {
            return new Packed(
                    solution.orElse(null),
                    reason(outcome),
                    Optional.empty(),
                    Optional.empty(),
                    request.setting.note(puzzle),
                    outcome.optimal());
        }
        Tilings count = solution.isPresent() ? Pieces.count(puzzle, effort) : new Tilings(0, 0, outcome.optimal());
        long least = solution.isPresent() ? 1 : 0;
        return new Packed(
                solution.orElse(null),
                reason(outcome),
                Optional.of(Math.max(least, count.tilings())),
                Optional.of(Math.max(least, count.distinct())),
                request.setting.note(puzzle),
                count.optimal());
    }

    /** Gives the listener every solution; the reply has the first, and their number. */
    public static Packed packAll(Pack request, Allowance allowance, Consumer<String> listener) {
        AtomicLong count = new AtomicLong();
        Puzzle puzzle = request.setting.puzzle(allowance);
        Outcome outcome = Pieces.packAll(puzzle, allowance.forSearch(request.timeLimitMs), packing -> {
            listener.accept(packing.toString());
            return count.incrementAndGet() > 0;
        });
        return new Packed(
                outcome.solution().map(Packing::toString).orElse(null),
                reason(outcome),
                Optional.of(count.get()),
                Optional.empty(),
                request.setting.note(puzzle),
                outcome.optimal());
    }

    static Solutions solutions(Listing request, Allowance allowance) {
        Puzzle puzzle = request.setting.puzzle(allowance);
        AtomicInteger skip = new AtomicInteger(Bounds.check("skip", request.skip.orElse(0), 0, 1_000_000_000));
        int limit = Bounds.check("limit", request.limit.orElse(10), 1, MOST_LISTED);
        List<String> found = new ArrayList<>();
        Outcome outcome = Pieces.packAll(puzzle, allowance.forSearch(request.timeLimitMs), packing -> {
            if (skip.getAndDecrement() <= 0) {
                found.add(packing.toString());
            }
            return found.size() <= limit;
        });
        return new Solutions(
                found.subList(0, Math.min(limit, found.size())),
                found.size() > limit,
                reason(outcome),
                outcome.optimal());
    }

    private static Optional<String> reason(Outcome outcome) {
        return outcome.solution().isPresent() ? Optional.empty() : Optional.of(outcome.reason());
    }
}
