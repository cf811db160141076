package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.DesignOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Prints the levels that {@code match3 design} or {@code match3 tune} has made, with their figures and notes. */
final class PackTable {
    private static final int MAX_NAMED = 3;

    private PackTable() {}

    /** {@code source} gives the text of the second column. */
    static void print(
            Console console,
            List<PackWriter.Made> made,
            String sourceHeader,
            Function<PackWriter.Made, String> source) {
        List<List<String>> table = new ArrayList<>(
                List.of(List.of("level", sourceHeader, "moves", "wanted", "win rate", "95% interval", "stars", "")));
        Map<String, List<String>> namesByNote = new LinkedHashMap<>();
        for (PackWriter.Made level : made) {
            DesignOps.Designed reply = level.reply();
            String name = Words.escape(level.name());
            table.add(List.of(
                    name,
                    Words.escape(source.apply(level)),
                    Words.number(reply.level().moves()),
                    Words.percent(level.wanted()),
                    Words.percent(reply.winRate()),
                    LevelDrawing.interval(reply.low(), reply.high()),
                    reply.level().stars().map(Words::spaced).orElse("-"),
                    reply.reached() ? "" : "missed"));
            reply.note()
                    .ifPresent(note -> namesByNote
                            .computeIfAbsent(note, unused -> new ArrayList<>())
                            .add(name));
        }
        console.print(TextStyle.table(table) + "\n");
        namesByNote.forEach((note, names) -> console.print(
                (names.size() == made.size() && names.size() > MAX_NAMED ? "Every level" : String.join(", ", names))
                        + ": " + note));
        long reached = made.stream().filter(level -> level.reply().reached()).count();
        console.print("Within 3 points of the wanted rate, on games that the search did not use: " + reached + " of "
                + made.size() + ".");
    }
}
