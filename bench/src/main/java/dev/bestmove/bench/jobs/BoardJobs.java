package dev.bestmove.bench.jobs;

import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Goal;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Rules;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Plays random legal match-3 moves on boards of several shapes, with six colours. The arguments are a preset's name and
 * one of {@code open}, {@code shaped}, {@code blockers}, {@code large} and {@code largeBlockers}.
 */
public final class BoardJobs implements JobFactory {
    private static final int DEALS = 100;

    /** A game restarts after this many moves, so that most of its blockers are still on the board. */
    private static final int GAME_LENGTH = 20;

    private static final int MOVES_PER_DEAL = 10 * GAME_LENGTH;
    private static final String OPEN = "? ? ? ? ? ? ? ? ?\n";
    private static final String BLOCKERS = OPEN.repeat(3) + """
            ? ?:l ? ? $ ? ? ?:l ?
            ? ? @:2 ? ?:l ? @:2 ? ?
            ? ?:l ? ? # ? ? ?:l ?
            ? ? ? ? ? ? ? ? ?
            @ @ ? ? ? ? ? @ @
            & & ? @:2 @:2 @:2 ? & &
            """;
    private static final Map<String, String> BOARDS = Map.of(
            "open", OPEN.repeat(9),
            "shaped",
                    "__?????__\n_???????_\n?????????\n???_?_???\n????#????\n???_?_???\n?????????\n_???????_\n__?????__",
            "blockers", BLOCKERS,
            "large", "????????????\n".repeat(12),
            "largeBlockers", (OPEN.repeat(3) + BLOCKERS).replace("\n", " ? ? ?\n"));

    @Override
    public Job create(List<String> args) {
        Level level = Level.on(Objects.requireNonNull(BOARDS.get(args.get(1))))
                .rules(Rules.named(args.get(0)))
                .colours(6)
                .goal(Goal.score(1_000_000))
                .build();
        List<Game> starts = IntStream.range(0, DEALS).mapToObj(level::start).toList();
        Game game = level.start(0);
        SplittableRandom random = new SplittableRandom(1);
        return new Job(
                DEALS,
                MOVES_PER_DEAL,
                i -> MoveJobs.play(game, starts.get(i), random, MOVES_PER_DEAL, GAME_LENGTH),
                i -> MoveJobs.play(game, starts.get(i), new SplittableRandom(i), GAME_LENGTH, GAME_LENGTH) + " "
                        + game.board());
    }
}
