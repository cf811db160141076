package dev.bestmove.bench.jobs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Simulates games of each example level on one thread, through a {@code match3.simulate} request. The arguments are a
 * bot's name and the number of games. An input is a level, and a unit is a game.
 */
public final class LevelJobs implements JobFactory {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Override
    public Job create(List<String> args) throws IOException {
        int games = Integer.parseInt(args.get(1));
        List<String> requests = levels().stream()
                .map(level -> request("match3.simulate", level, args.get(0), games, 1)
                        .put("threads", 1)
                        .toString())
                .toList();
        return Job.keepingResults(requests.size(), games, i -> Requests.answer(requests.get(i)));
    }

    /** The contents of the example level files, in the order of their names. */
    public static List<ObjectNode> levels() throws IOException {
        List<ObjectNode> levels = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("examples/levels"))) {
            for (Path file : files.sorted().toList()) {
                levels.add((ObjectNode) JSON.readTree(file.toFile()));
            }
        }
        return levels;
    }

    /** Sends a request, and parses its reply. */
    public static JsonNode ask(ObjectNode request) throws IOException {
        return JSON.readTree(Requests.answer(request.toString()));
    }

    /** A request in which a bot plays games of a level. */
    public static ObjectNode request(String op, JsonNode level, String bot, int games, int seed) {
        return JSON.createObjectNode()
                .put("op", op)
                .put("bot", bot)
                .put("games", games)
                .put("seed", seed)
                .set("level", level);
    }
}
