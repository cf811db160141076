package dev.bestmove.pieces.text;

import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Point;
import java.util.function.LongFunction;

/** Draws a frame as text, with one line for each row and a line {@code --} between layers. */
public final class Drawing {
    private Drawing() {}

    /**
     * Returns the drawing. {@code cell} gives the text for each point, and {@code gap} separates the cells of a row.
     */
    public static String of(Cells frame, String gap, LongFunction<String> cell) {
        StringBuilder out = new StringBuilder();
        for (int layer = 0; layer < frame.size(Point.LAYER); layer++) {
            for (int row = 0; row < frame.size(Point.ROW); row++) {
                out.append(row > 0 ? "\n" : layer > 0 ? "\n--\n" : "");
                for (int column = 0; column < frame.size(Point.COLUMN); column++) {
                    out.append(column > 0 ? gap : "").append(cell.apply(Point.of(layer, row, column)));
                }
            }
        }
        return out.toString();
    }
}
