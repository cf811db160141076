package dev.bestmove.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestmove.core.Effort;
import dev.bestmove.match3.Bot;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Goal;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Rules;
import dev.bestmove.match3.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Greedy games of the released levels, and random moves on boards of other shapes and rules. */
final class LevelJobs {
    private static final int GAMES = 500;
    private static final int DEALS = 100;
    /** A game is dealt anew after so many moves, so that its blockers are still there. */
    private static final int MOVES = 20;

    private static final int TRIES = 10;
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

    private LevelJobs() {}

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("examples/levels"))) {
            return files.sorted().toList();
        }
    }

    /** The level of a file that has only the first release's fields. */
    private static Level released(Path file) throws IOException {
        JsonNode given = new ObjectMapper().readTree(file.toFile());
        Level.Builder level = Level.on(texts(given.path("board")).collect(Collectors.joining("\n")))
                .jelly(texts(given.path("jelly")).collect(Collectors.joining("\n")))
                .colours(given.path("colours").asInt(5))
                .moves(given.path("moves").asInt());
        if (given.has("weights")) {
            level.weights(texts(given.path("weights")).map(Integer::valueOf).toList());
        }
        JsonNode goals = given.path("goals");
        if (goals.has("score")) {
            level.goal(Goal.score(goals.path("score").asInt()));
        }
        goals.path("collect")
                .properties()
                .forEach(goal -> level.goal(Goal.collect(
                        Integer.parseInt(goal.getKey()), goal.getValue().asInt())));
        if (goals.has("jelly")) {
            level.goal(Goal.JELLY);
        }
        if (goals.has("crates")) {
            level.goal(Goal.CRATES);
        }
        return level.build();
    }

    private static Stream<String> texts(JsonNode array) {
        return IntStream.range(0, array.size()).mapToObj(i -> array.path(i).asText());
    }

    static Job greedy() throws IOException {
        List<Level> levels = new ArrayList<>();
        for (Path file : files().subList(0, 5)) {
            levels.add(released(file));
        }
        IntFunction<Simulation> run =
                i -> Match3.simulate(levels.get(i), Bot.GREEDY, GAMES, 1, Effort.FULL.onThreads(1));
        return new Job(levels.size(), GAMES, i -> run.apply(i).games(), i -> Match3Jobs.answer(run.apply(i)));
    }

    static Job moves(String preset, String board) {
        Level level = Level.on(Objects.requireNonNull(BOARDS.get(board)))
                .rules(Rules.named(preset))
                .colours(6)
                .goal(Goal.score(1_000_000))
                .build();
        List<Game> starts = IntStream.range(0, DEALS).mapToObj(level::start).toList();
        Game game = level.start(0);
        SplittableRandom random = new SplittableRandom(1);
        return new Job(
                DEALS,
                TRIES * MOVES,
                i -> Match3Jobs.play(game, starts.get(i), random, TRIES * MOVES, MOVES),
                i -> Match3Jobs.play(game, starts.get(i), new SplittableRandom(i), MOVES, MOVES) + " " + game.board());
    }
}
