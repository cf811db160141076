package dev.bestmove.cli.console;

import dev.bestmove.contest.Explanation;
import java.util.List;
import java.util.stream.Collectors;

/** Prints an {@link Explanation} as text, with its figures as grids of coloured tiles. */
public record FigureDrawing(Console console) {
    /** Prints the summary, and then each section with its figures and notes. */
    public void explanation(Explanation explanation) {
        console.print(explanation.summary());
        for (Explanation.Section section : explanation.sections()) {
            console.print("\n" + console.style.bold(section.title()));
            section.figures().forEach(this::figure);
            section.notes().forEach(note -> console.print("  " + note));
        }
    }

    /** Prints one figure below its caption. */
    public void figure(Explanation.Figure figure) {
        int width = figure.rows().stream()
                .flatMap(List::stream)
                .mapToInt(tile -> tile.text().length())
                .max()
                .orElse(1);
        console.print("  " + figure.caption() + ":");
        for (List<Explanation.Tile> row : figure.rows()) {
            console.print(row.stream()
                    .map(tile -> console.style.tile(tile.text(), width, tile.colour(), tile.marked()))
                    .collect(Collectors.joining("", "   ", ""))
                    .stripTrailing());
        }
    }
}
