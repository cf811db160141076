package dev.bestmove.cli.pieces;

import dev.bestmove.cli.console.Markup;

/** Helpers that write the SVG elements for the pictures of packings. */
final class Svg {
    static final int MARGIN = 4;

    private Svg() {}

    /** The smallest rectangle around some points. It converts a point to whole pixels from its top left corner. */
    static final class Bounds {
        private double left = Double.MAX_VALUE;
        private double top = Double.MAX_VALUE;
        private double right = -Double.MAX_VALUE;
        private double bottom = -Double.MAX_VALUE;

        void add(double x, double y, double radius) {
            left = Math.min(left, x - radius);
            top = Math.min(top, y - radius);
            right = Math.max(right, x + radius);
            bottom = Math.max(bottom, y + radius);
        }

        int x(double x) {
            return (int) Math.round(x - left);
        }

        int y(double y) {
            return (int) Math.round(y - top);
        }

        int width() {
            return right < left ? 0 : x(right);
        }

        int height() {
            return bottom < top ? 0 : y(bottom);
        }
    }

    /** Returns a faint rectangle behind a layer, by which a cell can be located even if it is alone there. */
    static String frame(int width, int height) {
        return path("M0 0H" + width + "V" + height + "H0z", "#f1f1f1");
    }

    static String document(int width, int height, CharSequence content) {
        String size = (width + 2 * MARGIN) + " " + (height + 2 * MARGIN);
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + (width + 2 * MARGIN) + "\" height=\""
                + (height + 2 * MARGIN) + "\" viewBox=\"" + -MARGIN + " " + -MARGIN + " " + size
                + "\" font-family=\"sans-serif\" font-size=\"14\" text-anchor=\"middle\">\n" + content + "</svg>\n";
    }

    static String moved(int x, int y, CharSequence content) {
        return "<g transform=\"translate(" + x + " " + y + ")\">\n" + content + "</g>\n";
    }

    /** Returns a colour whose hue depends on the piece. The saturation and lightness are percentages. */
    static String colour(int piece, int saturation, int lightness) {
        return "hsl(" + piece * 137 % 360 + "," + saturation + "%," + lightness + "%)";
    }

    static String path(String outline, String fill) {
        return "<path d=\"" + outline + "\" fill=\"" + fill + "\"/>";
    }

    /** Returns a centred line of text. The font shrinks if the text would be wider than {@code room}. */
    static String text(int x, int y, int room, String text) {
        int size = Math.max(3, Math.min(14, 3 * room / (2 * Math.max(1, text.length()))));
        return "<text x=\"" + x + "\" y=\"" + (y + (size + 1) / 3) + (size < 14 ? "\" font-size=\"" + size : "") + "\">"
                + Markup.text(text) + "</text>\n";
    }
}
