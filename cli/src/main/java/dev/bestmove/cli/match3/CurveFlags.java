package dev.bestmove.cli.match3;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The flags that give a difficulty curve: a sheet with the win rate that is wanted for each level. */
class CurveFlags {
    @Option(
            names = "--curve",
            paramLabel = "CSV",
            description = "A sheet with the wanted win rate of each level, in the columns 'level' and 'win rate'.")
    Optional<String> file = Optional.empty();

    @Option(
            names = "--level-column",
            paramLabel = "HEADER",
            description = "The header of the curve's column that names the levels.")
    Optional<String> levelHeader = Optional.empty();

    @Option(
            names = "--rate-column",
            paramLabel = "HEADER",
            description = "The header of the curve's column of win rates.")
    Optional<String> rateHeader = Optional.empty();

    /**
     * Reads the curve, which is empty if no curve was given. Later errors that name no field are
     * reported in the curve's file, until another file is read.
     */
    CurveFile read(Console console) throws IOException {
        if (file.isEmpty()) {
            if (levelHeader.isPresent() || rateHeader.isPresent()) {
                throw InputException.invalid("--level-column and --rate-column describe a curve; add --curve FILE");
            }
            return CurveFile.NONE;
        }
        return CurveFile.read(new Source(console, file.get()).text("curve"), levelHeader, rateHeader);
    }

    /**
     * Reads the curve, and returns the wanted rate of each level that it has a row for, in the curve's order. Rows that
     * name no level belong to the levels in turn. Rows for other levels are skipped, unless all of them are.
     */
    Map<NamedLevel, Double> match(Console console, List<NamedLevel> levels) throws IOException {
        List<RatesFile.Entry> rows = read(console).rows();
        List<NamedLevel> distinct = levels.stream().distinct().toList();
        LevelMatcher matcher = new LevelMatcher(distinct, rows);
        boolean inTurn = !rows.isEmpty() && (rows.get(0).names().isEmpty() || matcher.cannotUseNumbersOf(rows));
        if (inTurn && rows.size() != distinct.size()) {
            throw InputException.invalid(
                    "the curve has " + Words.count(rows.size(), "row") + " for " + Words.count(distinct.size(), "level")
                            + "; give one row for each, or name the levels in a column");
        }
        Map<NamedLevel, Double> wanted = new LinkedHashMap<>();
        List<RatesFile.Entry> skipped = new ArrayList<>();
        for (RatesFile.Entry row : rows) {
            if (!inTurn && matcher.findsNothing(row) && skipped.size() + 1 < rows.size()) {
                skipped.add(row);
                continue;
            }
            NamedLevel level = inTurn ? distinct.get(wanted.size()) : matcher.find(row);
            if (wanted.put(level, row.winRate()) != null) {
                throw row.repeats(level.name());
            }
        }
        if (!skipped.isEmpty()) {
            console.say("bestmove: left out " + Words.count(skipped.size(), "row")
                    + " of the curve for which no level was given, beginning on line "
                    + skipped.get(0).names().get(0).line());
        }
        console.origin("", "");
        return wanted;
    }

    /** Adds {@code --win-rate}, for a command that needs either one rate for all its levels or a curve. */
    static final class OrWinRate extends CurveFlags {
        @Option(names = "--win-rate", paramLabel = "SHARE", description = "The wanted win rate, such as 0.4 or 40%%.")
        private Optional<String> winRate = Optional.empty();

        /** Throws unless exactly one of {@code --curve} and {@code --win-rate} was given. */
        void requireEither() {
            if (file.isPresent() == winRate.isPresent()) {
                throw InputException.invalid(
                        file.isPresent()
                                ? "choose --win-rate or --curve, not both"
                                : "give the wanted win rate with --win-rate, or one for each level with --curve");
            }
        }

        Optional<Double> winRate() {
            return winRate.map(typed -> Proportion.of("--win-rate", typed));
        }
    }
}
