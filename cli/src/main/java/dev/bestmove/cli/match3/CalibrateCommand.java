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
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "calibrate",
        description = "Fit the bot casual's skill to the win rates of real players.",
        footer = "%nExample:%n  bestmove match3 calibrate examples/win-rates.csv examples/levels/*.json")
final class CalibrateCommand extends Action {
    /** What a sheet may call a level, the surest first: its path, its file, its name, and its file's number. */
    private static final List<Function<NamedLevel, String>> NAMINGS = List.of(
            level -> level.source().name(),
            level -> new File(level.source().name()).getName(),
            NamedLevel::name,
            level -> new File(level.source().name()).getName().replaceFirst("^\\D*(\\d+).*", "$1"));

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "CSV",
            description = "The sheet, with the columns level and win rate.")
    String file = Source.STANDARD;

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "LEVEL",
            description = "The level files, unless the sheet gives their paths.")
    List<String> files = new ArrayList<>();

    @Option(names = "--level-column", paramLabel = "HEAD", description = "The column that names the levels.")
    Optional<String> levelHead = Optional.empty();

    @Option(names = "--rate-column", paramLabel = "HEAD", description = "The column of win rates.")
    Optional<String> rateHead = Optional.empty();

    @Option(names = "--games", paramLabel = "N", description = "For each level at each of nine skills (default: 100).")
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
        List<RatesFile.Entry> entries = RatesFile.read(sheet.text("levels"), levelHead, rateHead);
        List<NamedLevel> given =
                NamedLevel.read(console, files.stream().distinct().toList());
        List<NamedLevel> levels = new ArrayList<>();
        for (RatesFile.Entry entry : entries) {
            console.origin("", sheet.shown());
            NamedLevel level = given.isEmpty() ? open(console, entry.level()) : find(given, entry.level());
            console.origin("", sheet.shown());
            if (levels.contains(level)) {
                throw entry.level().invalid(Words.quote(level.name()) + " has a row already; give each level one");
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

    /** A path is taken from the sheet's folder, or else from the present one. */
    private NamedLevel open(Console console, RatesFile.Field name) throws IOException {
        String path = name.text().replace('\\', '/');
        for (String spelling : List.of(path, path + ".json")) {
            for (File found : List.of(new File(new File(file).getParentFile(), spelling), new File(spelling))) {
                if (found.isFile()) {
                    return NamedLevel.read(console, found.getPath());
                }
            }
        }
        throw name.invalid("there is no file " + Words.quote(name.text())
                + "; to name levels in another way, give their files after the sheet");
    }

    private static NamedLevel find(List<NamedLevel> levels, RatesFile.Field name) {
        String wanted = key(name.text());
        for (Function<NamedLevel, String> naming : NAMINGS) {
            List<NamedLevel> found = levels.stream()
                    .filter(level -> key(naming.apply(level)).equals(wanted))
                    .toList();
            if (found.size() > 1) {
                throw name.invalid(Words.quote(name.text()) + " could be "
                        + found.stream()
                                .limit(2)
                                .map(level -> Words.escape(level.source().name()))
                                .collect(Collectors.joining(" or "))
                        + "; write its file's name");
            }
            if (!found.isEmpty()) {
                return found.get(0);
            }
        }
        throw name.invalid("none of the level files has the name " + Words.quote(name.text()));
    }

    /** A sheet may have put an apostrophe before a name, and writes 03 as 3 or as Level 3. */
    private static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .strip()
                .toLowerCase(Locale.ROOT)
                .replace('\\', '/')
                .replaceAll("^'|^(level ?)?0*(?=\\d+$)|\\.json$", "");
    }
}
