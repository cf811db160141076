package dev.bestmove.api.match3;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.FileText;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Bot;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Simulation;
import dev.bestmove.match3.Strategy;
import dev.bestmove.match3.Survey;
import dev.bestmove.match3.Tuning;
import java.util.List;
import java.util.Optional;

/**
 * The operations that check a level file or measure a level with a bot: {@code match3.level}, {@code match3.simulate},
 * {@code match3.tune} and {@code match3.survey}.
 */
public final class LevelOps {
    public static final long DEFAULT_GAMES = 1000;

    private LevelOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                new Operation<>(
                        "match3.simulate",
                        "Measures a level's win rate by having a bot play it many times",
                        Simulate.class,
                        Figures.class,
                        LevelOps::simulate),
                new Operation<>(
                        "match3.tune",
                        "Finds the move limit that comes nearest to a target win rate",
                        Tune.class,
                        Tuned.class,
                        LevelOps::tune),
                new Operation<>(
                        "match3.survey",
                        "Measures a level's win rate, its near misses, and the cells that lost games leave uncleared",
                        Simulate.class,
                        Surveyed.class,
                        LevelOps::survey),
                Operation.quick(
                        "match3.level",
                        "Reads and checks the text of a level file, and returns the level as JSON",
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
            Optional<Long> timeLimitMs,
            Optional<Double> skill)
            implements Inlined {
        Strategy player() {
            return LevelOps.player(bot, skill);
        }

        public Simulate withSeed(long other) {
            return new Simulate(level, bot, games, Optional.of(other), threads, timeLimitMs, skill);
        }

        public Simulate withBot(String name) {
            return new Simulate(level, Optional.of(name), games, seed, threads, timeLimitMs, Optional.empty());
        }

        private long count() {
            return games.orElse(DEFAULT_GAMES);
        }
    }

    /**
     * The reply to {@code match3.simulate}. {@code low} and {@code high} are the ends of the win rate's 95% interval,
     * and {@link Simulation} explains the other figures.
     */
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
            boolean optimal,
            Optional<List<Long>> winsByStars)
            implements SearchReply {}

    /** The reply to {@code match3.survey}. {@link Survey} explains the components. */
    public record Surveyed(
            Figures figures,
            long nearMisses,
            List<List<String>> board,
            List<List<Integer>> jelly,
            List<List<Long>> outlasting,
            List<String> warnings,
            Optional<String> note,
            boolean optimal)
            implements SearchReply {}

    public record Tune(Simulate runs, double winRate) {}

    /**
     * The reply to {@code match3.tune}. If there is no limit to recommend, {@code moves} is 0 and {@code note} says
     * why.
     */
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
            implements SearchReply {}

    public record Open(@FileText LevelFile file) {}

    public record Opened(LevelFile level) {}

    /** The strategy that a request asks for. A skill without a bot means the casual bot. */
    public static Strategy player(Optional<String> bot, Optional<Double> skill) {
        Strategy named = Strategy.named(bot.orElse(skill.isPresent() ? "casual" : "greedy"));
        if (skill.isPresent() && named != Bot.CASUAL) {
            throw InputException.invalid("only the bot casual has a skill").in("skill");
        }
        return skill.map(Strategy::casual).orElse(named);
    }

    public static Figures simulate(Simulate request, Allowance allowance) {
        Level level = request.level.level();
        Simulation run = Match3.simulate(
                level,
                request.player(),
                request.count(),
                request.seed.orElse(1L),
                allowance.forSearch(request.timeLimitMs, request.threads));
        return figures(run, noteRuns(notes(request.level, level), run.games(), request.count(), run.cutOff()));
    }

    public static Surveyed survey(Simulate request, Allowance allowance) {
        Level level = request.level.level();
        Survey survey = Match3.survey(
                level,
                request.player(),
                request.count(),
                request.seed.orElse(1L),
                allowance.forSearch(request.timeLimitMs, request.threads));
        Simulation run = survey.simulation();
        Figures figures = figures(
                run, noteRuns(request.level.noteIdleFields(new Notes()), run.games(), request.count(), run.cutOff()));
        return new Surveyed(
                figures,
                survey.nearMisses(),
                survey.board(),
                survey.jelly(),
                survey.outlasting(),
                level.warnings(),
                figures.note,
                figures.optimal);
    }

    private static Figures figures(Simulation run, Notes notes) {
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
                notes.text(),
                run.optimal(),
                Optional.of(run.winsByStars()).filter(stars -> !stars.isEmpty()));
    }

    public static Tuned tune(Tune request, Allowance allowance) {
        Simulate games = request.runs;
        Level level = games.level.level();
        Tuning tuning = Match3.tune(
                level,
                games.player(),
                games.count(),
                games.seed.orElse(1L),
                request.winRate,
                allowance.forSearch(games.timeLimitMs, games.threads));
        Simulation.Rate best = tuning.best();
        Notes notes = noteRuns(notes(games.level, level), tuning.games(), games.count(), tuning.cutOff());
        if (!tuning.curve().isEmpty()) {
            Simulation.Rate last = tuning.curve().get(tuning.curve().size() - 1);
            boolean timeLeft = last.moves() == Level.MAX_MOVES && tuning.games() == games.count();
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

    /**
     * The first notes of a reply: any proof that the level cannot be won, and any field of its file that has no effect.
     */
    static Notes notes(LevelFile file, Level level) {
        List<String> warnings = level.warnings();
        return file.noteIdleFields(new Notes().when(!warnings.isEmpty(), () -> String.join(" ", warnings)));
    }

    static Notes noteRuns(Notes notes, long played, long asked, long cutOff) {
        return notes.when(played == 0, () -> "The time ran out before any game was finished.")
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
