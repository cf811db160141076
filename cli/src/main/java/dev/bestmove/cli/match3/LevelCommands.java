package dev.bestmove.cli.match3;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Stamp;
import dev.bestmove.cli.console.Target;
import dev.bestmove.cli.console.Threads;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands in which a bot plays levels: {@code match3 simulate}, {@code match3 report} and {@code match3 tune}. */
final class LevelCommands {
    private LevelCommands() {}

    /** The flags of a command in which a bot plays. */
    abstract static class OnLevel extends Action {
        @Option(
                names = "--bot",
                paramLabel = "BOT",
                completionCandidates = BotNames.class,
                description = "The bot that plays: ${COMPLETION-CANDIDATES} (default: greedy).")
        Optional<String> bot = Optional.empty();

        @Option(
                names = "--skill",
                paramLabel = "SHARE",
                description = "Use the casual bot with this skill, from 0 (random moves) to 1 or 100%% (expert moves).")
        Optional<String> skill = Optional.empty();

        @Option(
                names = "--games",
                paramLabel = "N",
                description = "How many games to play on each level (default: 1000).")
        Optional<Long> games = Optional.empty();

        @Mixin
        Seed seed = new Seed();

        @Mixin
        Threads threads = new Threads();

        @Mixin
        ReplyFlags.Timed flags = new ReplyFlags.Timed();

        LevelOps.Simulate runs(NamedLevel level, Optional<Long> timeLimitMs) {
            level.attributeErrors();
            return new LevelOps.Simulate(
                    level.level(),
                    bot,
                    games,
                    seed.field(),
                    threads.field(),
                    timeLimitMs,
                    skill.map(typed -> Proportion.of("--skill", typed)));
        }
    }

    /** A command that plays several levels, which share one time limit. */
    abstract static class OnLevels extends OnLevel {
        @Parameters(
                arity = "0..*",
                paramLabel = "LEVEL",
                description = "The level files, in the order in which to list them.")
        List<String> files = new ArrayList<>();

        List<NamedLevel> levels(Console console) throws IOException {
            return NamedLevel.read(console, files.isEmpty() ? List.of(Source.STANDARD) : files);
        }

        <R> List<R> runEach(
                Console console,
                List<NamedLevel> levels,
                BiFunction<LevelOps.Simulate, Allowance, R> operation,
                ToLongFunction<R> played) {
            return new TimeBudget(levels.size(), games.orElse(LevelOps.DEFAULT_GAMES), flags.limit())
                    .run((i, share) -> operation.apply(runs(levels.get(i), share), flags.allowance(console)), played);
        }
    }

    @Command(
            name = "simulate",
            description = "Measure the win rate of levels by having a bot play them many times.",
            footer = "%nExample:%n  bestmove match3 simulate examples/levels/2-harvest.json --bot greedy --games 2000")
    static final class Simulate extends OnLevels {
        @Option(names = "--csv", description = "Print the table as CSV.")
        boolean csv;

        @Override
        public int run(Console console) throws IOException {
            if (csv && flags.json) {
                throw InputException.invalid("choose --csv or --json, not both");
            }
            List<NamedLevel> levels = levels(console);
            List<LevelOps.Figures> figures = runEach(console, levels, LevelOps::simulate, LevelOps.Figures::games);
            List<LevelDrawing.Row> rows = new ArrayList<>();
            for (int i = 0; i < levels.size(); i++) {
                LevelDrawing.Row row = new LevelDrawing.Row(levels.get(i).name(), figures.get(i));
                flags.show(console, row.figures(), unused -> rows.add(row));
            }
            if (csv) {
                LevelCsv.print(console, rows);
            } else if (!flags.json) {
                new LevelDrawing(console).report(rows);
            }
            return Console.DONE;
        }
    }

    @Command(
            name = "report",
            description =
                    "Write an HTML report on several levels: win rates, stars, near misses, and where games are lost.",
            footer = "%nExample:%n  bestmove match3 report examples/levels/modern-*.json -o pack.html")
    static final class Report extends OnLevels {
        private static final Stamp STAMP = new Stamp("match3 report");

        @Option(
                names = {"-o", "--output"},
                paramLabel = "FILE",
                description = "The HTML file; standard output if omitted.")
        Optional<String> output = Optional.empty();

        @Option(names = "--title", paramLabel = "TEXT", description = "The page's heading.")
        Optional<String> title = Optional.empty();

        @Mixin
        OutputFlags outputFlags = new OutputFlags();

        @Override
        public int run(Console console) throws IOException {
            if (title.isPresent() && flags.json && output.isEmpty()) {
                throw InputException.invalid("--title is the page's heading, and --json prints no page; add -o FILE");
            }
            List<NamedLevel> levels = levels(console);
            Optional<Target> target = outputFlags.file(console, "-o", output, STAMP.unedited());
            List<LevelOps.Surveyed> surveys = runEach(
                    console,
                    levels,
                    LevelOps::survey,
                    survey -> survey.figures().games());
            List<ReportPage.Entry> entries = IntStream.range(0, levels.size())
                    .mapToObj(i -> new ReportPage.Entry(
                            levels.get(i).name(), levels.get(i).level(), surveys.get(i)))
                    .toList();
            String method = Words.count(levels.size(), "level") + ", played by the bot "
                    + runs(levels.get(0), Optional.empty()).player() + " from seed " + seed.value() + ".";
            String page = STAMP.on(
                    ReportPage.of(title.orElse("Level report"), method, entries).html());
            if (target.isPresent()) {
                target.get().write(out -> out.write(page.getBytes(UTF_8)));
            } else if (!flags.json) {
                console.print(page.strip());
            }
            for (ReportPage.Entry entry : entries) {
                flags.show(
                        console,
                        entry.survey(),
                        survey -> Stream.concat(entry.warnings().stream(), survey.note().stream())
                                .forEach(warning ->
                                        console.say("bestmove: " + Words.escape(entry.name()) + ": " + warning)));
            }
            return Console.DONE;
        }
    }

    @Command(
            name = "tune",
            description = "Find the move limit that brings a level nearest to a target win rate.",
            footer = "%nExample:%n  bestmove match3 tune examples/levels/2-harvest.json --win-rate 0.4")
    static final class Tune extends OnLevel {
        @Parameters(arity = "0..1", paramLabel = "LEVEL", description = "The level file.")
        String file = Source.STANDARD;

        @Option(
                names = "--win-rate",
                required = true,
                paramLabel = "SHARE",
                description = "The target win rate, such as 0.4 or 40%%.")
        String winRate = "";

        @Override
        public int run(Console console) throws IOException {
            LevelOps.Tune request = new LevelOps.Tune(
                    runs(NamedLevel.read(console, file), flags.limit()), Proportion.of("--win-rate", winRate));
            flags.show(console, LevelOps.tune(request, flags.allowance(console)), new LevelDrawing(console)::tuning);
            return Console.DONE;
        }
    }
}
