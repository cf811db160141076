package dev.bestmove.bench;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Bot;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Goal;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Rules;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;

/** Random legal moves on 9 x 9 with six colours. A move includes listing the moves, the cascade and the refill. */
final class Match3Heats {
    private Match3Heats() {}

    static Race.Heat moves(String rules) {
        Board board = Match3.generate(9, 9, 6, 1);
        Game start = Game.of(Rules.named(rules).withRefill(true), board, 1);
        Game game = start.copy();
        ArrayGame baseline = new ArrayGame(board);
        Bench.agree("legal moves", game.moveCount(), baseline.listMoves());
        Dice dice = new Dice(1);
        IntToLongFunction ours = i -> {
            if (game.moveCount() == 0) {
                game.set(start);
                game.reseed(dice.nextLong());
            }
            return game.apply(dice.below(game.moveCount()));
        };
        return new Race.Heat(
                "match-3 `" + rules + "`, a move",
                "`int[][]` with local tests, `plain` rules",
                1,
                false,
                ours,
                i -> baseline.move());
    }

    static Race.Heat threads() {
        Level level = Level.on("?????????\n".repeat(9))
                .colours(6)
                .moves(30)
                .goal(Goal.score(250))
                .build();
        IntFunction<IntToLongFunction> on =
                threads -> i -> Match3.simulate(level, Bot.RANDOM, 20_000, 1, Effort.FULL.onThreads(threads))
                        .rate()
                        .wins();
        return new Race.Heat(
                "`simulate`, 20,000 games on two threads", "one thread", 1, true, on.apply(2), on.apply(1));
    }
}
