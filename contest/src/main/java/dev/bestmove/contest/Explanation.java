package dev.bestmove.contest;

import java.util.List;

/**
 * An explanation of an answer, as text and figures that a terminal or a web page can draw.
 *
 * @param summary the answer, in one sentence
 * @param sections the details
 */
public record Explanation(String summary, List<Section> sections) {
    /** Copies the list. */
    public Explanation {
        sections = List.copyOf(sections);
    }

    /**
     * One part of an explanation.
     *
     * @param title the section's heading
     * @param figures the pictures to draw under the heading
     * @param notes the sentences that go with the pictures
     */
    public record Section(String title, List<Figure> figures, List<String> notes) {
        /** Copies the lists. */
        public Section {
            figures = List.copyOf(figures);
            notes = List.copyOf(notes);
        }
    }

    /**
     * A picture made of a grid of tiles.
     *
     * @param caption what the picture shows
     * @param rows the rows of tiles, which may differ in length
     */
    public record Figure(String caption, List<List<Tile>> rows) {
        /** Copies the lists. */
        public Figure {
            rows = rows.stream().map(List::copyOf).toList();
        }
    }

    /**
     * One square of a figure.
     *
     * @param text the text on the tile. The figure can be understood from the texts alone, without colour
     * @param colour 0 for none, or 1 to 9 for white, black, red, green, blue, orange, purple, cyan and pink
     * @param marked whether the tile is highlighted
     */
    public record Tile(String text, int colour, boolean marked) {}
}
