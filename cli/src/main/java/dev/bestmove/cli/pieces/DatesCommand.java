package dev.bestmove.cli.pieces;

import dev.bestmove.api.pieces.CalendarOps;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.cli.console.Threads;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code pieces dates} command, which prints a table of a calendar puzzle's solution counts. */
@Command(
        name = "dates",
        description = "Count a calendar puzzle's solutions for every date."
                + " The board needs the labels Jan to Dec and 1 to 31.",
        footer = "%nExample:%n  bestmove pieces dates examples/puzzles/calendar.json")
final class DatesCommand extends Action {
    @Mixin
    PuzzleFlags puzzleFlags = new PuzzleFlags();

    @Mixin
    Threads threads = new Threads();

    @Mixin
    ReplyFlags.Timed flags = new ReplyFlags.Timed();

    @Override
    public int run(Console console) throws IOException {
        CalendarOps.Year request = new CalendarOps.Year(puzzleFlags.setting(console), threads.field(), flags.limit());
        if (puzzleFlags.leave.stream().anyMatch(CalendarOps::isOfDate)) {
            console.say(
                    "bestmove: every date is counted, whichever --leave names; for one date, use pieces pack --count");
        }
        flags.show(console, CalendarOps.dates(request, flags.allowance(console)), year -> draw(console, year));
        return Console.DONE;
    }

    private static void draw(Console console, CalendarOps.Counted year) {
        List<CalendarOps.Date> dates = year.dates();
        if (year.reason().isPresent()) {
            console.print("No date has a solution. For the last one tried, "
                    + year.reason().get() + ".");
            return;
        }
        if (dates.isEmpty()) {
            console.print("The time ran out before the first date was counted.");
            return;
        }
        console.print(table(dates));
        Comparator<CalendarOps.Date> byCount = Comparator.comparing(CalendarOps.Date::tilings);
        console.print((year.optimal() ? "" : "The time ran out after ") + Words.count(dates.size(), "date") + ": "
                + Words.count(year.tilings(), "tiling") + ", from " + named(Collections.min(dates, byCount)) + " to "
                + named(Collections.max(dates, byCount)) + ".");
    }

    private static String named(CalendarOps.Date date) {
        return Words.number(date.tilings()) + " on " + date.month() + " " + date.day();
    }

    /** Formats the counts with a row for each day and a column for each month. */
    private static String table(List<CalendarOps.Date> dates) {
        List<String> heads = new ArrayList<>(List.of(""));
        dates.stream().map(CalendarOps.Date::month).distinct().forEach(heads::add);
        List<List<String>> rows = new ArrayList<>(List.of(heads));
        for (CalendarOps.Date date : dates) {
            if (date.day() == rows.size()) {
                rows.add(new ArrayList<>(Collections.nCopies(heads.size(), "")));
                rows.get(date.day()).set(0, Integer.toString(date.day()));
            }
            rows.get(date.day()).set(heads.indexOf(date.month()), Words.number(date.tilings()));
        }
        return TextStyle.table(rows);
    }
}
