package dev.bestmove.vision;

import java.util.List;

/**
 * The tiles in a photograph, grouped into the rows in which they lie.
 *
 * @param width the photograph's width in pixels, when it is the right way up
 * @param height its height
 */
public record Scan(int width, int height, List<List<SeenTile>> rows, List<Gap> gaps) {
    /** Room for one tile, between the end of the row {@code left} and the start of the row {@code right}. */
    public record Gap(int left, int right) {}
}
