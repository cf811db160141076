package dev.bestmove.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Bot;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Simulation;
import dev.bestmove.match3.Tuning;
import java.util.List;
import java.util.Optional;

/** The {@code match3.*} operations on a level. */
public final class LevelOps {
    private LevelOps() {}

    public record Simulate(
            JsonNode level,
            Optional<String> bot,
            Optional<Long> games,
            Optional<Long> seed,
            Optional<Integer> threads,
            Optional<Long> timeLimitMs) {
        private Bot player() {
            return Words.choose("bot", bot.orElse("greedy"), Bot.values());
        }

        private long count() {
            return games.orElse(1000L);
        }
    }

    /** {@code winsByMoves} has at index n the games won with exactly n moves. */
    public record Figures(
            long games,
            long wins,
            double winRate,
            double low,
            double high,
            List<Long> winsByMoves,
            List<Simulation.Bin> scores,
            List<Simulation.Undone> undone,
            long shuffles,
            long stuck,
            boolean optimal)
            implements Reply.Searched {}

    public record Tune(
            JsonNode level,
            double winRate,
            Optional<String> bot,
            Optional<Long> games,
            Optional<Long> seed,
            Optional<Integer> threads,
            Optional<Long> timeLimitMs) {}

    public record Tuned(
            int moves,
            double winRate,
            double low,
            double high,
            long games,
            List<Simulation.Rate> curve,
            boolean optimal)
            implements Reply.Searched {}

    /** {@code file} is the text of a level file. */
    public record Open(String file) {}

    public record Opened(JsonNode level) {}

    public static Figures simulate(Simulate request, Allowance allowance) {
        Simulation run = Match3.simulate(
                LevelFile.read(request.level),
                request.player(),
                request.count(),
                request.seed.orElse(1L),
                allowance.forSearch(request.timeLimitMs, request.threads));
        Simulation.Rate rate = run.rate();
        return new Figures(
                run.games(),
                rate.wins(),
                rate.winRate(),
                rate.low(),
                rate.high(),
                run.winsByMoves(),
                run.scores(),
                run.undone(),
                run.shuffles(),
                run.stuck(),
                run.optimal());
    }

    public static Tuned tune(Tune request, Allowance allowance) {
        Simulate games = new Simulate(
                request.level, request.bot, request.games, request.seed, request.threads, request.timeLimitMs);
        Tuning tuning = Match3.tune(
                LevelFile.read(request.level),
                games.player(),
                games.count(),
                request.seed.orElse(1L),
                request.winRate,
                allowance.forSearch(request.timeLimitMs, request.threads));
        Simulation.Rate best = tuning.best();
        return new Tuned(
                best.moves(),
                best.winRate(),
                best.low(),
                best.high(),
                tuning.games(),
                tuning.curve(),
                tuning.optimal());
    }

    static Opened open(Open request) {
        return new Opened(JsonFile.within("file", () -> new JsonFile(request.file).checkedBy(LevelFile::read)));
    }
}
