package dev.bestmove.contest;

import java.util.List;

/**
 * Why an answer is right, as text and pictures that a terminal or a page can draw.
 *
 * @param summary the answer in a sentence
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
     * @param title what it is about
     * @param figures its pictures
     * @param notes its sentences
     */
    public record Section(String title, List<Figure> figures, List<String> notes) {
        /** Copies the lists. */
        public Section {
            figures = List.copyOf(figures);
            notes = List.copyOf(notes);
        }
    }

    /**
     * A grid of tiles.
     *
     * @param caption what it shows
     * @param rows its rows, which may differ in length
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
     * @param text what is written on it; it alone tells tiles apart
     * @param colour 1 to 9: white, black, red, green, blue, orange, purple, cyan, pink; or 0 for none
     * @param marked whether it stands out
     */
    public record Tile(String text, int colour, boolean marked) {}
}
