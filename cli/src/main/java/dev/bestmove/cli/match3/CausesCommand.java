package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.CauseOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code match3 causes}, which ranks the parts of a level by how much easier it is without them. */
@Command(
        name = "causes",
        description = "Find what makes a level hard, by playing it without each kind of obstacle and each goal.",
        footer = "%nExample:%n  bestmove match3 causes examples/levels/modern-08-overgrown-gate.json --region 5,4-5,6")
final class CausesCommand extends BotCommand {
    private static final String CELL = "\\s*(\\d{1,9})\\s*,\\s*(\\d{1,9})\\s*";
    private static final Pattern REGION = Pattern.compile(CELL + "(?:[-–:]" + CELL + ")?");

    @Parameters(arity = "0..1", paramLabel = "LEVEL", description = "The level file.")
    String file = Source.STANDARD;

    @Option(
            names = "--cells",
            description = "Also clear each cell that has an obstacle, an item or jelly, one at a time.")
    Optional<Boolean> cells = Optional.empty();

    @Option(
            names = "--region",
            paramLabel = "ROW,COLUMN[-ROW,COLUMN]",
            description = "Also clear one cell, or the rectangle between two cells. May be repeated.")
    List<String> regions = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games to play on each variation (default: 1000, or 5000 with --cells).")
    Optional<Long> games = Optional.empty();

    @Override
    public int run(Console console) throws IOException {
        List<CauseOps.Rectangle> rectangles =
                regions.stream().map(CausesCommand::rectangle).toList();
        NamedLevel level = NamedLevel.read(console, file);
        CauseOps.FindCauses request = new CauseOps.FindCauses(
                runs(level, games, flags.limit()),
                cells,
                Optional.of(rectangles).filter(any -> !any.isEmpty()));
        flags.show(console, CauseOps.causes(request, flags.allowance(console)), found -> print(console, level, found));
        return Console.DONE;
    }

    private static CauseOps.Rectangle rectangle(String typed) {
        Matcher corners = REGION.matcher(typed);
        if (!corners.matches()) {
            throw InputException.invalid("--region is " + Words.quote(typed)
                    + "; expected a cell, such as 5,4, or two corners, such as 5,4-6,7");
        }
        return new CauseOps.Rectangle(
                cell(corners, 1), corners.group(3) == null ? Optional.empty() : Optional.of(cell(corners, 3)));
    }

    private static List<Integer> cell(Matcher corners, int group) {
        return List.of(Integer.parseInt(corners.group(group)), Integer.parseInt(corners.group(group + 1)));
    }

    private void print(Console console, NamedLevel level, CauseOps.FoundCauses found) {
        if (found.games() > 0) {
            console.print(console.style.bold(Words.escape(level.name()) + ": the bot " + player() + " wins "
                            + Words.percent(found.winRate()))
                    + LevelDrawing.basis(found.low(), found.high(), found.games()));
        }
        table(console, "the level", found.causes());
        found.regions().ifPresent(places -> table(console, "regions", places));
        found.cells().ifPresent(places -> table(console, "single cells", places));
        if (!found.causes().isEmpty()) {
            console.print(
                    "\nA gain is in percentage points, and its error is one standard error. Gains do not add up.");
        } else if (found.optimal()) {
            console.print("The level has no obstacle, second goal or spare colour to take away.");
        }
        found.note().ifPresent(console::print);
    }

    private static void table(Console console, String header, List<CauseOps.Cause> causes) {
        if (causes.isEmpty()) {
            return;
        }
        List<List<String>> table = new ArrayList<>(List.of(List.of(header, "win rate", "gain", "error")));
        causes.forEach(cause -> table.add(List.of(
                cause.text(),
                Words.percent(cause.winRate()),
                LevelDrawing.points(cause.gain()),
                Words.decimal(100 * cause.error(), 1))));
        List<String> lines = TextStyle.table(table).lines().toList();
        console.print("\n" + lines.get(0));
        for (int i = 0; i < causes.size(); i++) {
            CauseOps.Cause cause = causes.get(i);
            String verdict =
                    !cause.clear() ? "no clear change" : cause.gain() < 0 ? "harder" : TextStyle.bar(cause.gain());
            console.print((lines.get(i + 1) + "  " + verdict).stripTrailing());
        }
    }
}
