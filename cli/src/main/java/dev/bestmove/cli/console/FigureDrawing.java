package dev.bestmove.cli.console;

import dev.bestmove.contest.Explanation;
import java.util.List;
import java.util.stream.Collectors;

/** Draws an explanation. */
public record FigureDrawing(Console console) {
    public void explanation(Explanation explanation) {
        console.print(explanation.summary());
        for (Explanation.Section section : explanation.sections()) {
            console.print("\n" + console.paint.bold(section.title()));
            section.figures().forEach(this::figure);
            section.notes().forEach(note -> console.print("  " + note));
        }
    }

    public void figure(Explanation.Figure figure) {
        int width = figure.rows().stream()
                .flatMap(List::stream)
                .mapToInt(tile -> tile.text().length())
                .max()
                .orElse(1);
        console.print("  " + figure.caption() + ":");
        for (List<Explanation.Tile> row : figure.rows()) {
            console.print(row.stream()
                    .map(tile -> console.paint.tile(tile.text(), width, tile.colour(), tile.marked()))
                    .collect(Collectors.joining("", "   ", ""))
                    .stripTrailing());
        }
    }
}
