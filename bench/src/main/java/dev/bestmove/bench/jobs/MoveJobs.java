package dev.bestmove.bench.jobs;

import dev.bestmove.bench.baseline.ArrayMatch3;
import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.core.Effort;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Bot;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Goal;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Rules;
import dev.bestmove.match3.Simulation;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Plays random legal match-3 moves on 9 x 9 with six colours. A move includes listing the legal moves, the cascade and
 * the refill.
 *
 * <p>The argument is the preset {@code plain} or {@code classic}, {@code baseline} for {@link ArrayMatch3}, or
 * {@code simulate} for whole games of 30 moves.
 */
public final class MoveJobs implements JobFactory {
    private static final int BOARDS = 100;
    private static final int MOVES = 200;
    private static final int GAMES = 2000;

    @Override
    public Job create(List<String> args) {
        String name = args.get(0);
        if (name.equals("simulate")) {
            return simulate();
        }
        List<Board> boards = IntStream.range(0, BOARDS)
                .mapToObj(seed -> Match3.generate(9, 9, 6, seed))
                .toList();
        return name.equals("baseline") ? baseline(boards) : moves(name, boards);
    }

    private static Job moves(String preset, List<Board> boards) {
        List<Game> starts = boards.stream()
                .map(board ->
                        Game.of(Rules.named(preset).toBuilder().refill(true).build(), board, 1))
                .toList();
        List<Game> games = starts.stream().map(Game::copy).toList();
        SplittableRandom random = new SplittableRandom(1);
        // The baseline draws other refills, so the two are compared on what each legal move does with no refill.
        IntFunction<String> answer = preset.equals("plain")
                ? i -> outcomes(boards.get(i))
                : i -> play(games.get(i), starts.get(i), new SplittableRandom(i), MOVES, MOVES) + " "
                        + games.get(i).board();
        return new Job(BOARDS, MOVES, i -> play(games.get(i), starts.get(i), random, MOVES, MOVES), answer);
    }

    private static Job baseline(List<Board> boards) {
        List<ArrayMatch3> games =
                boards.stream().map(board -> new ArrayMatch3(board, true)).toList();
        return new Job(
                BOARDS,
                MOVES,
                i -> play(games.get(i)),
                i -> ArrayMatch3.outcomes(boards.get(i)).stream()
                        .sorted()
                        .toList()
                        .toString());
    }

    private static long play(ArrayMatch3 game) {
        long score = 0;
        for (int move = 0; move < MOVES; move++) {
            score += game.move();
        }
        return score;
    }

    /**
     * Plays random moves and returns their total score. The game goes back to {@code start} after every {@code length}
     * moves, and whenever it has no legal move.
     */
    static long play(Game game, Game start, SplittableRandom random, int moves, int length) {
        long score = 0;
        for (int move = 0, left = 0; move < moves; move++, left--) {
            if (left == 0 || game.moveCount() == 0) {
                left = length;
                game.set(start);
                game.reseed(random.nextLong());
            }
            score += game.apply(random.nextInt(game.moveCount()));
        }
        return score;
    }

    private static String outcomes(Board board) {
        Game start = Game.of(Rules.PLAIN, board, 1);
        return IntStream.range(0, start.moveCount())
                .mapToObj(move -> {
                    Game game = start.copy();
                    return game.apply(move) + Arrays.deepToString(ArrayMatch3.colours(game.board()));
                })
                .sorted()
                .toList()
                .toString();
    }

    private static Job simulate() {
        Level level = Level.on("?????????\n".repeat(9))
                .colours(6)
                .moves(30)
                .goal(Goal.score(250))
                .build();
        Supplier<Simulation> run = () -> Match3.simulate(level, Bot.RANDOM, GAMES, 1, Effort.FULL.onThreads(1));
        return new Job(1, GAMES, unused -> run.get().games(), unused -> describe(run.get()));
    }

    private static String describe(Simulation all) {
        return List.of(all.winsByMoves(), all.scores(), all.undone(), all.shuffles(), all.stuck())
                .toString();
    }
}
