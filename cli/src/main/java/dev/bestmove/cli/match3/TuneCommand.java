package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.DesignOps;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The command {@code match3 tune}. It shows one level's win rate at every move limit, or writes tuned copies of several
 * levels.
 */
@Command(
        name = "tune",
        description = "Find the move limits that bring levels nearest to wanted win rates, and write tuned copies.",
        footer = "%nExample:%n  bestmove match3 tune examples/levels/2-harvest.json --win-rate 0.4"
                + "%n  bestmove match3 tune pack --curve examples/curve.csv -o tuned")
final class TuneCommand extends BotCommand {
    @Parameters(arity = "0..*", paramLabel = "LEVEL", description = "Level files, or folders of them.")
    List<String> files = new ArrayList<>();

    @Mixin
    CurveFlags.OrWinRate curve = new CurveFlags.OrWinRate();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games to play on each level (default: 4000, or 1000 for one level without -o).")
    Optional<Long> games = Optional.empty();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Write copies with the new limits and stars into this folder. A single level may go to a"
                    + " .json file instead.")
    Optional<String> output = Optional.empty();

    @Option(names = "--keep-stars", description = "Keep the star scores of the levels that have some.")
    boolean keepStars;

    @Mixin
    OutputFlags outputFlags = new OutputFlags();

    @Override
    public int run(Console console) throws IOException {
        curve.requireEither();
        Map<NamedLevel, Double> wanted = wanted(console, LevelOrder.of(NamedLevel.readOrInput(console, files)));
        if (output.isEmpty()) {
            outputFlags.refuseForceWithout("-o");
        }
        if (output.isPresent() || wanted.size() > 1 || keepStars) {
            retune(console, wanted);
            return Console.DONE;
        }
        wanted.forEach((level, rate) -> flags.show(
                console,
                LevelOps.tune(new LevelOps.Tune(runs(level, games, flags.limit()), rate), flags.allowance(console)),
                new LevelDrawing(console)::tuning));
        return Console.DONE;
    }

    private Map<NamedLevel, Double> wanted(Console console, List<NamedLevel> levels) throws IOException {
        Map<NamedLevel, Double> wanted = new LinkedHashMap<>(curve.match(console, levels));
        for (NamedLevel level : levels) {
            curve.winRate().ifPresent(rate -> wanted.put(level, rate));
            if (!wanted.containsKey(level)) {
                throw InputException.invalid("the curve has no row for "
                        + Words.escape(level.source().shown()) + "; add one, or leave that level out");
            }
        }
        return wanted;
    }

    /** Without {@code -o}, this only shows what the copies would be. */
    private void retune(Console console, Map<NamedLevel, Double> wanted) throws IOException {
        List<String> names = output.isPresent() ? fileNames(List.copyOf(wanted.keySet())) : List.of();
        PackWriter pack =
                output.isEmpty() ? null : new PackWriter(console, outputFlags, output.get(), names, List.of());
        TimeBudget time = new TimeBudget(flags.limit());
        List<PackWriter.Made> made = new ArrayList<>();
        for (Map.Entry<NamedLevel, Double> entry : wanted.entrySet()) {
            NamedLevel level = entry.getKey();
            LevelOps.Simulate runs = runs(level, games, time.share(wanted.size() - made.size()));
            DesignOps.Designed reply = DesignOps.retune(
                    new DesignOps.Retune(runs, entry.getValue(), Optional.of(keepStars)), flags.allowance(console));
            PackWriter.Made copy = new PackWriter.Made(level.name(), level, entry.getValue(), reply);
            made.add(copy);
            if (pack != null) {
                pack.add(copy);
            }
            flags.show(console, reply, unused -> {});
        }
        if (flags.json) {
            return;
        }
        PackTable.print(
                console,
                made,
                "old moves",
                level -> Words.number(level.source().level().moves()));
        if (made.stream()
                .anyMatch(level -> level.reply().optimal() && !level.reply().reached())) {
            console.print("One move can change a win rate by over 6 points. To come nearer, change the layout,"
                    + " or give the level to match3 design as a template.");
        }
        if (pack == null) {
            console.print("Nothing was written. To write the tuned copies, name their folder with -o.");
        } else {
            pack.printSummary(names);
        }
    }

    /** Each copy has the name of its original. Names that differ only in case are one file on some systems. */
    private static List<String> fileNames(List<NamedLevel> levels) {
        Map<String, NamedLevel> seen = new LinkedHashMap<>();
        List<String> names = new ArrayList<>();
        for (NamedLevel level : levels) {
            String name = level.source().name().equals(Source.STANDARD)
                    ? "level.json"
                    : level.file().getName();
            NamedLevel other = seen.put(name.toLowerCase(Locale.ROOT), level);
            if (other != null) {
                throw InputException.invalid("the copies of "
                        + Words.escape(other.source().shown()) + " and "
                        + Words.escape(level.source().shown()) + " would have the same name; rename one of them");
            }
            names.add(name);
        }
        return names;
    }
}
