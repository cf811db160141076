package dev.bestmove.cli.match3;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.match3.CauseOps;
import dev.bestmove.api.match3.DesignOps;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Stamp;
import dev.bestmove.cli.console.Target;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Bot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code match3 report}, which measures some levels and writes a {@link ReportPage} about them. */
@Command(
        name = "report",
        description =
                "Write an HTML report on several levels: win rates, stars, near misses, and what makes each hard.",
        footer = "%nExample:%n  bestmove match3 report examples/levels/modern-*.json -o pack.html")
final class ReportCommand extends BotCommand {
    private static final Stamp STAMP = new Stamp("match3 report");

    /** The most games that a slow bot plays on a level for a figure other than the main win rate. */
    private static final long MAX_SLOW_GAMES = 100;

    @Parameters(arity = "0..*", paramLabel = "LEVEL", description = "Level files, or folders of them.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            description =
                    "How many games to play on each level (default: 1000, or 4000 for the win rate with --curve).")
    Optional<Long> games = Optional.empty();

    @Mixin
    CurveFlags curve = new CurveFlags();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The HTML file; standard output if omitted.")
    Optional<String> output = Optional.empty();

    @Option(names = "--title", paramLabel = "TEXT", description = "The page's heading.")
    Optional<String> title = Optional.empty();

    @Option(
            names = "--quick",
            description = "Leave out the causes, and the win rates of the weak and the strong player.")
    boolean quick;

    @Option(names = "--keep-order", description = "List the levels exactly as given, even if L10 is before L2.")
    boolean keepOrder;

    @Mixin
    OutputFlags outputFlags = new OutputFlags();

    @Override
    public int run(Console console) throws IOException {
        boolean hasPage = output.isPresent() || !flags.json;
        if (!hasPage && title.isPresent()) {
            throw InputException.invalid("--title is the page's heading, and --json prints no page; add -o FILE");
        }
        if (!hasPage && (curve.file.isPresent() || quick || keepOrder)) {
            throw InputException.invalid(
                    "--curve, --quick and --keep-order change the page, and --json prints no page; add -o FILE");
        }
        List<NamedLevel> given = NamedLevel.readOrInput(console, files);
        List<NamedLevel> sorted = keepOrder ? given : LevelOrder.of(given);
        Map<NamedLevel, Double> wanted = curve.match(console, sorted);
        List<NamedLevel> levels = keepOrder ? given : inOrderOf(List.copyOf(wanted.keySet()), sorted);
        Optional<Target> target = outputFlags.file(console, "-o", output, STAMP.unedited());

        List<ReportPage.Entry> entries = new Runs(console, levels).entries(wanted, hasPage && !quick);
        String method = Words.count(levels.size(), "level") + ", played by the bot " + player() + " from seed "
                + seed.value() + ".";
        String page = STAMP.on(
                ReportPage.of(title.orElse("Level report"), method, entries).html());
        if (target.isPresent()) {
            target.get().write(out -> out.write(page.getBytes(UTF_8)));
        } else if (hasPage) {
            console.print(page.strip());
        }
        // A reply in JSON does not name its level, so these stay in the order in which the levels were given.
        for (NamedLevel level : given) {
            ReportPage.Entry entry = entries.get(levels.indexOf(level));
            flags.show(
                    console,
                    entry.survey(),
                    survey -> Stream.concat(entry.warnings().stream(), survey.note().stream())
                            .forEach(warning ->
                                    console.say("bestmove: " + Words.escape(entry.name()) + ": " + warning)));
        }
        return Console.DONE;
    }

    /** Levels that are not on the curve come last. */
    private static List<NamedLevel> inOrderOf(List<NamedLevel> onCurve, List<NamedLevel> levels) {
        return levels.stream()
                .sorted(Comparator.comparingInt(
                        level -> onCurve.contains(level) ? onCurve.indexOf(level) : onCurve.size()))
                .toList();
    }

    /** The games behind a report. They share one time limit, on which the main win rates have the first claim. */
    private final class Runs {
        private final Console console;
        private final List<NamedLevel> levels;
        private final TimeBudget time = new TimeBudget(flags.limit());
        private final long count = games.orElse(LevelOps.DEFAULT_GAMES);

        Runs(Console console, List<NamedLevel> levels) {
            this.console = console;
            this.levels = levels;
        }

        List<ReportPage.Entry> entries(Map<NamedLevel, Double> wanted, boolean inDepth) {
            List<LevelOps.Surveyed> surveys = each(
                    time,
                    games.orElse(wanted.isEmpty() ? count : DesignOps.DEFAULT_GAMES),
                    LevelOps::survey,
                    survey -> survey.figures().games());
            List<Integer> numbers = LevelOrder.numbers(levels);
            List<ReportPage.Depth> depths = inDepth ? depths() : List.of();
            return IntStream.range(0, levels.size())
                    .mapToObj(i -> new ReportPage.Entry(
                            numbers.get(i),
                            levels.get(i).name(),
                            levels.get(i).level(),
                            surveys.get(i),
                            Optional.ofNullable(wanted.get(levels.get(i))),
                            inDepth ? Optional.of(depths.get(i)) : Optional.empty()))
                    .toList();
        }

        private List<ReportPage.Depth> depths() {
            long few = Math.min(count, MAX_SLOW_GAMES);
            boolean fast = player() == Bot.GREEDY || player() == Bot.RANDOM;
            List<LevelOps.Figures> weak = playedBy("random", count, 3);
            List<LevelOps.Figures> strong = playedBy("expert", few, 2);
            List<CauseOps.FoundCauses> causes = each(
                    time,
                    Math.max(2, fast ? count : few),
                    (runs, allowance) -> CauseOps.causes(
                            new CauseOps.FindCauses(runs, Optional.empty(), Optional.empty()), allowance),
                    CauseOps.FoundCauses::games);
            return IntStream.range(0, levels.size())
                    .mapToObj(i -> new ReportPage.Depth(weak.get(i), strong.get(i), causes.get(i)))
                    .toList();
        }

        private List<LevelOps.Figures> playedBy(String name, long wantedGames, int stagesLeft) {
            return each(
                    new TimeBudget(time.share(stagesLeft)),
                    wantedGames,
                    (runs, allowance) -> LevelOps.simulate(runs.withBot(name), allowance),
                    LevelOps.Figures::games);
        }

        private <R> List<R> each(
                TimeBudget budget,
                long wantedGames,
                BiFunction<LevelOps.Simulate, Allowance, R> operation,
                ToLongFunction<R> played) {
            return budget.runEach(
                    levels.size(),
                    (i, share) -> operation.apply(
                            runs(levels.get(i), Optional.of(wantedGames), share), flags.allowance(console)),
                    played,
                    wantedGames);
        }
    }
}
