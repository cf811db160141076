package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.MayBeNull;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.core.Effort;
import dev.bestmove.pieces.BigTilings;
import dev.bestmove.pieces.Grid;
import dev.bestmove.pieces.Hint;
import dev.bestmove.pieces.LaidPiece;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code pieces.hint} operation, which suggests a piece to lay next or the pieces to take back. */
public final class HintOps {
    private HintOps() {}

    /** The request of {@code pieces.hint}. Unless {@code count} is false, the ways to finish are counted too. */
    public record Ask(Setting puzzle, Optional<Boolean> count, Optional<Integer> threads, Optional<Long> timeLimitMs) {}

    /** A piece on the board: its name, its label in a drawing, and a drawing of the board that shows only its cells. */
    public record Laid(String name, String label, String cells) {}

    /**
     * The reply of {@code pieces.hint}. {@code finishable} is null if the time ran out before that was known.
     * {@code placed} is a drawing of the board after the hint is followed. In a solid, {@code with} has the
     * pieces that go in together with {@code next}, and {@code steps} says how.
     */
    public record Given(
            @MayBeNull @Nullable Boolean finishable,
            Optional<BigInteger> ways,
            Optional<Laid> next,
            Optional<List<Laid>> with,
            Optional<List<ApartOps.Step>> steps,
            List<Laid> takeBack,
            String placed,
            Optional<String> reason,
            boolean optimal)
            implements SearchReply {}

    static Given hint(Ask request, Allowance allowance) {
        Puzzle puzzle = request.puzzle.puzzle(allowance);
        Effort effort = allowance.forSearch(request.timeLimitMs, request.threads);
        Given hint = withoutWays(puzzle, effort);
        return request.count.orElse(true) ? withWays(hint, puzzle, effort) : hint;
    }

    /** Returns the hint without counting the ways to finish, so that a caller can show it before the slower count. */
    public static Given withoutWays(Puzzle puzzle, Effort effort) {
        Hint hint = Pieces.hint(puzzle, effort.reportingTo(share -> {}));
        boolean finishable = hint.outcome().solution().isPresent();
        return new Given(
                finishable || hint.outcome().optimal() ? finishable : null,
                Optional.empty(),
                hint.next().map(piece -> laid(puzzle, piece)),
                Optional.of(hint.with().stream()
                                .map(piece -> laid(puzzle, piece))
                                .toList())
                        .filter(with -> !with.isEmpty()),
                Optional.of(steps(hint, puzzle)).filter(steps -> !steps.isEmpty()),
                hint.takeBack().stream().map(piece -> laid(puzzle, piece)).toList(),
                hint.after().toString(),
                PackReplies.reason(hint.outcome()),
                hint.optimal());
    }

    private static List<ApartOps.Step> steps(Hint hint, Puzzle puzzle) {
        int placed = puzzle.placed().laid().size();
        if (puzzle.grid() == Grid.BALL && hint.next().isPresent()) {
            return BuildSteps.leaning(
                    hint.next().get(), hint.outcome().solution().orElseThrow());
        }
        return hint.moves().isEmpty() ? List.of() : BuildSteps.making(hint.moves(), hint.after(), placed > 0);
    }

    /** Returns a copy of a hint that also has the number of ways to finish the puzzle. */
    public static Given withWays(Given hint, Puzzle puzzle, Effort effort) {
        BigTilings count = Boolean.TRUE.equals(hint.finishable)
                ? PackReplies.countSolvable(puzzle, false, effort)
                : new BigTilings(BigInteger.ZERO, Optional.empty(), hint.finishable != null);
        return new Given(
                hint.finishable,
                Optional.of(count.tilings()),
                hint.next,
                hint.with,
                hint.steps,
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
