package dev.bestmove.api.match3;

import static dev.bestmove.api.match3.Cells.pair;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Attempt;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Swap;
import dev.bestmove.match3.Turn;
import java.util.List;
import java.util.Optional;

/**
 * The operations {@code match3.start} and {@code match3.step}, which play a level one move at a time. They keep nothing
 * between requests: each reply has a {@code state}, which the next request sends back.
 */
public final class AttemptOps {
    private AttemptOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                Operation.quick(
                        "match3.start",
                        "Starts a game of a level, and returns its board and state",
                        Start.class,
                        Standing.class,
                        AttemptOps::start),
                new Operation<>(
                        "match3.step",
                        "Makes one move in a game that match3.start began",
                        Step.class,
                        Standing.class,
                        AttemptOps::step));
    }

    public record Start(LevelFile level, Optional<Long> seed) {}

    public record Step(String state, List<Integer> from, List<Integer> to) {}

    /**
     * The current state of a game. The components from {@code swapped} onwards describe the last move, and are absent
     * from the reply to {@code match3.start}.
     */
    public record Standing(
            String state,
            String board,
            String jelly,
            List<Legal> moves,
            int movesLeft,
            List<Left> goals,
            long score,
            int stars,
            boolean won,
            boolean over,
            Optional<String> note,
            Optional<String> swapped,
            Optional<List<Match3Ops.Round>> waves,
            Optional<List<List<Integer>>> grown,
            Optional<Boolean> shuffled) {}

    /** A legal swap. Each cell is {@code [row, column]}. */
    public record Legal(List<Integer> from, List<Integer> to) {}

    /** A goal in words, and how many points, pieces or layers it still needs. */
    public record Left(String goal, long left) {}

    public static Standing start(Start request) {
        Level level = request.level.level();
        return standing(
                deal(level, request.seed.orElse(1L)),
                LevelOps.notes(request.level, level).text(),
                Optional.empty());
    }

    static Attempt deal(Level level, long seed) {
        return FieldPath.within("level", () -> Attempt.of(level, seed));
    }

    public static Standing step(Step request, Allowance allowance) {
        List<Attempt> attempts = Attempt.resume(request.state);
        if (attempts.size() > 1) {
            throw InputException.invalid("the state holds " + Words.count(attempts.size(), "game")
                            + "; expected one. They go on with match3.games")
                    .in("state");
        }
        Attempt attempt = attempts.get(0);
        Swap swap = Cells.swap(request.from, request.to);
        Waves.refuseTooMany(attempt.game(), swap, allowance);
        Turn turn = attempt.play(swap);
        return standing(attempt, Optional.empty(), Optional.of(turn));
    }

    private static Standing standing(Attempt attempt, Optional<String> note, Optional<Turn> turn) {
        Game game = attempt.game();
        Board board = game.board();
        List<Swap> moves = attempt.isOver() ? List.of() : game.moves();
        return new Standing(
                Attempt.save(List.of(attempt)),
                board.toString(),
                board.jellyDrawing(),
                moves.stream()
                        .sorted()
                        .map(swap -> new Legal(pair(swap.from()), pair(swap.to())))
                        .toList(),
                attempt.movesLeft(),
                attempt.level().goals().stream()
                        .map(goal -> new Left(goal.toString(), attempt.left(goal)))
                        .toList(),
                attempt.score(),
                attempt.stars(),
                attempt.isWon(),
                attempt.isOver(),
                note,
                turn.map(made -> made.swapped().toString()),
                turn.map(Waves::of),
                turn.map(made -> Cells.pairs(made.grown())),
                turn.map(Turn::shuffled));
    }
}
