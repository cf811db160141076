package dev.bestmove.api.match3;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.FileText;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.Searched;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Bot;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Simulation;
import dev.bestmove.match3.Tuning;
import java.util.List;
import java.util.Optional;

/** The {@code match3.*} operations on a level. */
public final class LevelOps {
    public static final long USUAL_GAMES = 1000;
    /** The highest move limit that a level may have. */
    private static final int MOST_MOVES = 1000;

    private LevelOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                new Operation<>(
                        "match3.simulate",
                        "Measures a level's win rate",
                        Simulate.class,
                        Figures.class,
                        LevelOps::simulate),
                new Operation<>(
                        "match3.tune", "Finds the move limit for a win rate", Tune.class, Tuned.class, LevelOps::tune),
                Operation.quick(
                        "match3.level",
                        "Checks the text of a level file, and returns its level",
                        Open.class,
                        Opened.class,
                        LevelOps::open));
    }

    public record Simulate(
            LevelFile level,
            Optional<String> bot,
            Optional<Long> games,
            Optional<Long> seed,
            Optional<Integer> threads,
            Optional<Long> timeLimitMs)
            implements Inlined {
        private Bot player() {
            return Words.choose("bot", bot.orElse("greedy"), Bot.values());
        }

        private long count() {
            return games.orElse(USUAL_GAMES);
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
            long cutOff,
            Optional<String> note,
            boolean optimal)
            implements Searched {}

    public record Tune(Simulate runs, double winRate) {}

    /** {@code moves} is 0 if there is no limit to recommend, and {@code note} then says why. */
    public record Tuned(
            int moves,
            double winRate,
            double low,
            double high,
            long games,
            List<Simulation.Rate> curve,
            long cutOff,
            Optional<String> note,
            boolean optimal)
            implements Searched {}

    public record Open(@FileText LevelFile file) {}

    public record Opened(LevelFile level) {}

    public static Figures simulate(Simulate request, Allowance allowance) {
        Simulation run = Match3.simulate(
                request.level.level(),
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
                run.cutOff(),
                notes(run.games(), request.count(), run.cutOff()).text(),
                run.optimal());
    }

    public static Tuned tune(Tune request, Allowance allowance) {
        Simulate games = request.runs;
        Tuning tuning = Match3.tune(
                games.level.level(),
                games.player(),
                games.count(),
                games.seed.orElse(1L),
                request.winRate,
                allowance.forSearch(games.timeLimitMs, games.threads));
        Simulation.Rate best = tuning.best();
        Notes notes = notes(tuning.games(), games.count(), tuning.cutOff());
        if (!tuning.curve().isEmpty()) {
            Simulation.Rate last = tuning.curve().get(tuning.curve().size() - 1);
            boolean timeLeft = last.moves() == MOST_MOVES && tuning.games() == games.count();
            notes.when(
                    last.winRate() < request.winRate,
                    () -> "No limit up to " + Words.count(last.moves(), "move") + " reaches that rate"
                            + (timeLeft ? "." : ", and there was no time to try a higher one."));
        }
        return new Tuned(
                best.moves(),
                best.winRate(),
                best.low(),
                best.high(),
                tuning.games(),
                tuning.curve(),
                tuning.cutOff(),
                notes.text(),
                tuning.optimal());
    }

    private static Notes notes(long played, long asked, long cutOff) {
        return new Notes()
                .when(played == 0, () -> "The time ran out before any game was finished.")
                .when(
                        played > 0 && played < asked,
                        () -> "The time ran out after " + Words.number(played) + " of " + Words.count(asked, "game")
                                + ".")
                .when(
                        cutOff > 0,
                        () -> Notes.cutOff(cutOff, "game")
                                + " Such a game counts as lost, unless its goals were met by then.");
    }

    static Opened open(Open request) {
        return new Opened(request.file);
    }
}
