package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.CalibrationOps;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Threads;
import dev.bestmove.core.internal.Words;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The command {@code match3 calibrate}. It reads a sheet of real win rates, finds the level for each row, and fits the
 * casual bot's skill.
 */
@Command(
        name = "calibrate",
        description = "Find the skill at which the casual bot matches the win rates of real players.",
        footer = "%nExample:%n  bestmove match3 calibrate examples/win-rates.csv examples/levels/*.json")
final class CalibrateCommand extends Action {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "CSV",
            description = "A CSV file with the columns 'level' and 'win rate'.")
    String file = Source.STANDARD;

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "LEVEL",
            description = "Level files, or folders of them. Not needed if the CSV file gives their paths.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--level-column",
            paramLabel = "HEADER",
            description = "The header of the column that names the levels.")
    Optional<String> levelHeader = Optional.empty();

    @Option(names = "--rate-column", paramLabel = "HEADER", description = "The header of the column of win rates.")
    Optional<String> rateHeader = Optional.empty();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games to play on each level at each of nine skills (default: 100).")
    Optional<Long> games = Optional.empty();

    @Mixin
    Seed seed = new Seed();

    @Mixin
    Threads threads = new Threads();

    @Mixin
    ReplyFlags.Timed flags = new ReplyFlags.Timed();

    @Override
    public int run(Console console) throws IOException {
        Source sheet = new Source(console, file);
        List<RatesFile.Entry> entries = RatesFile.read(sheet.text("levels"), levelHeader, rateHeader);
        List<NamedLevel> given =
                NamedLevel.read(console, files.stream().distinct().toList());
        console.origin("", sheet.shown());
        LevelMatcher matcher = new LevelMatcher(given, entries);
        List<NamedLevel> levels = new ArrayList<>();
        for (RatesFile.Entry entry : entries) {
            console.origin("", sheet.shown());
            NamedLevel level = given.isEmpty() ? open(console, entry.names()) : matcher.find(entry);
            console.origin("", sheet.shown());
            if (levels.contains(level)) {
                throw entry.repeats(level.name());
            }
            console.origin(
                    "levels[" + levels.size() + "].colours", level.source().shown());
            levels.add(level);
        }
        console.origin("", "");
        CalibrationOps.Calibrate request = new CalibrationOps.Calibrate(
                levels.stream().map(NamedLevel::level).toList(),
                entries.stream().map(RatesFile.Entry::winRate).toList(),
                games,
                seed.field(),
                threads.field(),
                flags.limit());
        flags.show(
                console,
                CalibrationOps.calibrate(request, flags.allowance(console)),
                fit -> new LevelDrawing(console)
                        .calibration(levels.stream().map(NamedLevel::name).toList(), fit));
        return Console.DONE;
    }

    /**
     * Opens the first of a row's names that is the path of a file. A path is tried relative to the sheet's folder, and
     * then to the working directory.
     */
    private NamedLevel open(Console console, List<RatesFile.Field> names) throws IOException {
        for (RatesFile.Field name : names) {
            String path = name.text().replace('\\', '/');
            for (String spelling : List.of(path, path + ".json")) {
                for (File found : List.of(new File(new File(file).getParentFile(), spelling), new File(spelling))) {
                    if (found.isFile()) {
                        return NamedLevel.read(console, found.getPath());
                    }
                }
            }
        }
        throw names.get(0)
                .invalid("there is no file " + Words.quote(names.get(0).text())
                        + "; to name levels in another way, give their files after the sheet");
    }
}
