package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code match3 simulate}, which prints a table of levels and their win rates. */
@Command(
        name = "simulate",
        description = "Measure the win rate of levels by having a bot play them many times.",
        footer = "%nExample:%n  bestmove match3 simulate examples/levels/2-harvest.json --bot greedy --games 2000")
final class SimulateCommand extends BotCommand {
    @Parameters(
            arity = "0..*",
            paramLabel = "LEVEL",
            description = "Level files, or folders of them, in the order in which to list them.")
    List<String> files = new ArrayList<>();

    @Option(names = "--games", paramLabel = "N", description = "How many games to play on each level (default: 1000).")
    Optional<Long> games = Optional.empty();

    @Option(names = "--csv", description = "Print the table as CSV.")
    boolean csv;

    @Override
    public int run(Console console) throws IOException {
        if (csv && flags.json) {
            throw InputException.invalid("choose --csv or --json, not both");
        }
        List<NamedLevel> levels = NamedLevel.readOrInput(console, files);
        List<LevelOps.Figures> figures = new TimeBudget(flags.limit())
                .runEach(
                        levels.size(),
                        (i, share) -> LevelOps.simulate(runs(levels.get(i), games, share), flags.allowance(console)),
                        LevelOps.Figures::games,
                        games.orElse(LevelOps.DEFAULT_GAMES));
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
