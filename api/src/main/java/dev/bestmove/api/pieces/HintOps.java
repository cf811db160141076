package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.MayBeNull;
import dev.bestmove.api.operation.Searched;
import dev.bestmove.core.Effort;
import dev.bestmove.pieces.BigTilings;
import dev.bestmove.pieces.Hint;
import dev.bestmove.pieces.LaidPiece;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code pieces.hint}. */
public final class HintOps {
    private HintOps() {}

    public record Ask(Setting puzzle, Optional<Boolean> count, Optional<Integer> threads, Optional<Long> timeLimitMs) {}

    /** A piece on the board: its name, what marks it in a drawing, and its cells as a drawing of the board. */
    public record Laid(String name, String label, String cells) {}

    /** {@code finishable} is null if the time ran out first. {@code placed} is the board once the hint is followed. */
    public record Given(
            @MayBeNull @Nullable Boolean finishable,
            Optional<BigInteger> ways,
            Optional<Laid> next,
            List<Laid> takeBack,
            String placed,
            Optional<String> reason,
            boolean optimal)
            implements Searched {}

    static Given hint(Ask request, Allowance allowance) {
        Puzzle puzzle = request.puzzle.puzzle(allowance);
        Effort effort = allowance.forSearch(request.timeLimitMs, request.threads);
        Given hint = withoutWays(puzzle, effort);
        return request.count.orElse(true) ? withWays(hint, puzzle, effort) : hint;
    }

    /** The hint alone, for a caller who shows it before the ways are counted. */
    public static Given withoutWays(Puzzle puzzle, Effort effort) {
        Hint hint = Pieces.hint(puzzle, effort.reportingTo(share -> {}));
        boolean finishable = hint.outcome().solution().isPresent();
        return new Given(
                finishable || hint.outcome().optimal() ? finishable : null,
                Optional.empty(),
                hint.next().map(piece -> laid(puzzle, piece)),
                hint.takeBack().stream().map(piece -> laid(puzzle, piece)).toList(),
                hint.after().toString(),
                PiecesOps.reason(hint.outcome()),
                hint.optimal());
    }

    /** Adds to a hint the number of ways to finish its puzzle. */
    public static Given withWays(Given hint, Puzzle puzzle, Effort effort) {
        BigTilings count = Boolean.TRUE.equals(hint.finishable)
                ? PiecesOps.countSolvable(puzzle, false, effort)
                : new BigTilings(BigInteger.ZERO, Optional.empty(), hint.finishable != null);
        return new Given(
                hint.finishable,
                Optional.of(count.tilings()),
                hint.next,
                hint.takeBack,
                hint.placed,
                hint.reason,
                hint.optimal && count.optimal());
    }

    private static Laid laid(Puzzle puzzle, LaidPiece piece) {
        return new Laid(
                puzzle.pieces().get(piece.piece()).label(),
                piece.label(),
                piece.cells().toString());
    }
}
