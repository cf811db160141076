package dev.bestmove.cli.pieces;

import dev.bestmove.api.pieces.PiecesOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.core.internal.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Draws packings, for a terminal and as SVG. */
record PackingDrawing(Console console) {
    private static final int SIDE = 36;
    private static final int MARGIN = 4;

    private static List<List<String>> rows(String solution) {
        return solution.lines().map(row -> List.of(row.split(" "))).toList();
    }

    private static List<String> labels(List<List<String>> rows) {
        return rows.stream()
                .flatMap(List::stream)
                .filter(label -> !label.equals("."))
                .distinct()
                .sorted()
                .toList();
    }

    void solution(String solution) {
        List<List<String>> rows = rows(solution);
        List<String> labels = labels(rows);
        int width = labels.size() > 26 ? 3 : 2;
        for (List<String> row : rows) {
            console.print(row.stream()
                    .map(label -> {
                        String cell = label + Words.padding(label, width);
                        return label.equals(".") ? cell : console.paint.fill(labels.indexOf(label), cell);
                    })
                    .collect(Collectors.joining())
                    .stripTrailing());
        }
        if (solution.endsWith("\n")) {
            console.print("");
        }
    }

    void summary(PiecesOps.Packed packed) {
        packed.reason()
                .ifPresent(reason -> console.print(
                        (packed.optimal() ? "No solution: " : "Unknown whether there is a solution: ") + reason + "."));
        packed.tilings()
                .filter(tilings -> packed.optimal() || tilings > 0)
                .ifPresent(tilings ->
                        console.print((packed.optimal() ? "" : "The time ran out, so this is a lower bound: at least ")
                                + Words.count(tilings, "tiling")
                                + packed.distinct()
                                        .map(distinct -> ", " + Words.number(distinct) + " distinct")
                                        .orElse("")
                                + "."));
    }

    /** Labels are ours, capital letters only, so nothing here needs escaping. */
    static String svg(String solution) {
        List<List<String>> rows = rows(solution);
        List<String> labels = labels(rows);
        StringBuilder cells = new StringBuilder();
        StringBuilder outline = new StringBuilder();
        for (int y = 0; y <= rows.size(); y++) {
            for (int x = 0; x <= rows.get(0).size(); x++) {
                String label = at(rows, y, x);
                String corner = "M" + x * SIDE + " " + y * SIDE;
                outline.append(label.equals(at(rows, y - 1, x)) ? "" : corner + "h" + SIDE)
                        .append(label.equals(at(rows, y, x - 1)) ? "" : corner + "v" + SIDE);
                if (!label.equals(".")) {
                    cells.append(String.format(
                            Locale.ROOT,
                            "<path d=\"%sh%d v%2$d h-%2$dz\" fill=\"hsl(%d,65%%,76%%)\"/><text x=\"%d\" y=\"%d\">%s</text>\n",
                            corner,
                            SIDE,
                            labels.indexOf(label) * 137 % 360,
                            x * SIDE + SIDE / 2,
                            y * SIDE + SIDE / 2 + 5,
                            label));
                }
            }
        }
        return String.format(
                Locale.ROOT,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1$d\" height=\"%2$d\" viewBox=\"%3$d %3$d %1$d %2$d\""
                        + " font-family=\"sans-serif\" font-size=\"14\" text-anchor=\"middle\">\n%4$s"
                        + "<path d=\"%5$s\" fill=\"none\" stroke=\"#333\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n</svg>\n",
                rows.get(0).size() * SIDE + 2 * MARGIN,
                rows.size() * SIDE + 2 * MARGIN,
                -MARGIN,
                cells,
                outline);
    }

    private static String at(List<List<String>> rows, int y, int x) {
        return y < 0 || y >= rows.size() || x < 0 || x >= rows.get(y).size()
                ? "."
                : rows.get(y).get(x);
    }
}
