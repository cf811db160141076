package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Csv;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.Suite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints the marks as a table or as CSV, with one row for each submission and one column for each scored group. CSV
 * rows are printed as soon as they are known, so that Ctrl-C loses no finished row.
 */
final class MarkSheet {
    private static final int MAX_FAILURES = 5;

    private final Console console;
    private final boolean csv;
    private final List<Suite.Group> scored;
    private final List<List<String>> table = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    MarkSheet(Console console, Suite suite, boolean csv) {
        this.console = console;
        this.csv = csv;
        scored = suite.groups().stream()
                .filter(group -> group.points().signum() > 0)
                .toList();
        if (csv) {
            console.print(csvHeader());
        } else {
            List<String> titles = new ArrayList<>(List.of("submission"));
            scored.forEach(group -> titles.add(Words.escape(group.name())));
            titles.addAll(List.of("total", "verdict"));
            table.add(titles);
        }
    }

    private String csvHeader() {
        Csv.Row header = new Csv.Row().plain("submission");
        for (Suite.Group group : scored) {
            if (group.name().matches("\\w[\\w.-]*")) {
                header.plain(group.name());
            } else {
                header.text(group.name());
            }
        }
        return header.plain("total").plain("verdict").plain("note").toString();
    }

    void add(String name, Marks marks) {
        List<Marks.Failure> failures = marks.failures();
        row(
                name,
                Stream.concat(scored.stream().map(marks::points), Stream.of(marks.total()))
                        .map(Marks::plain)
                        .toList(),
                failures.isEmpty() ? "ok" : Marks.outcome(failures.get(0).trial()),
                Stream.concat(marks.describeFailures(csv ? MAX_FAILURES : 1).stream(), marks.remark().stream())
                        .collect(Collectors.joining("; ")));
    }

    void addCompileError(String name, String error) {
        row(name, Collections.nCopies(scored.size() + 1, "0"), "compile error", error);
    }

    /** Adds a submission that could not be marked. Its points are left empty, because 0 would blame the student. */
    void addUnmarked(String name, String cause) {
        row(name, Collections.nCopies(scored.size() + 1, ""), "not marked", cause);
    }

    private void row(String name, List<String> points, String verdict, String note) {
        if (csv) {
            Csv.Row line = new Csv.Row().text(name);
            points.forEach(line::plain);
            console.print(line.plain(verdict).text(note).toString());
            console.flush();
            return;
        }
        List<String> row = new ArrayList<>(List.of(Words.escape(name)));
        row.addAll(points);
        row.add(verdict);
        table.add(row);
        if (!note.isEmpty()) {
            notes.add(Words.escape(name + ": " + note));
        }
    }

    void finish() {
        if (!csv) {
            console.print(TextStyle.table(table) + (notes.isEmpty() ? "" : "\n\n" + String.join("\n", notes)));
        }
    }
}
