package dev.bestmove.bench;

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
import java.util.stream.IntStream;

/** Random legal moves on 9 x 9 with six colours. A move includes listing the moves, the cascade and the refill. */
final class Match3Jobs {
    private static final int BOARDS = 100;
    private static final int MOVES = 200;
    private static final int GAMES = 2000;

    private Match3Jobs() {}

    static Job named(String name) {
        List<Board> boards = IntStream.range(0, BOARDS)
                .mapToObj(seed -> Match3.generate(9, 9, 6, seed))
                .toList();
        if (name.equals("simulate")) {
            return simulate();
        }
        if (name.equals("array")) {
            List<ArrayGame> games =
                    boards.stream().map(board -> new ArrayGame(board, true)).toList();
            return new Job(
                    BOARDS,
                    MOVES,
                    i -> play(games.get(i)),
                    i -> ArrayGame.outcomes(boards.get(i)).stream()
                            .sorted()
                            .toList()
                            .toString());
        }
        List<Game> starts = boards.stream()
                .map(board -> Game.of(Rules.named(name).withRefill(true), board, 1))
                .toList();
        List<Game> games = starts.stream().map(Game::copy).toList();
        SplittableRandom random = new SplittableRandom(1);
        // The array engine draws its refills in another order, so it is compared on every move with none.
        IntFunction<String> answer = name.equals("plain")
                ? i -> outcomes(boards.get(i))
                : i -> play(games.get(i), starts.get(i), new SplittableRandom(i)) + " "
                        + games.get(i).board();
        return new Job(BOARDS, MOVES, i -> play(games.get(i), starts.get(i), random), answer);
    }

    private static long play(ArrayGame game) {
        long score = 0;
        for (int move = 0; move < MOVES; move++) {
            score += game.move();
        }
        return score;
    }

    private static long play(Game game, Game start, SplittableRandom random) {
        return play(game, start, random, MOVES, MOVES);
    }

    /** So many moves, in games of a length. */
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
                    return game.apply(move) + Arrays.deepToString(ArrayGame.colours(game.board()));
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
        Effort one = Effort.FULL.onThreads(1);
        return new Job(
                1,
                GAMES,
                unused -> Match3.simulate(level, Bot.RANDOM, GAMES, 1, one).games(),
                unused -> answer(Match3.simulate(level, Bot.RANDOM, GAMES, 1, one)));
    }

    /** The figures that every release gives. */
    static String answer(Simulation all) {
        return List.of(all.winsByMoves(), all.scores(), all.undone(), all.shuffles(), all.stuck())
                .toString();
    }
}
