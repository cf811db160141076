package dev.bestmove.vision;

import java.util.List;

/**
 * One tile in a photograph.
 *
 * @param name the tile in rummy notation, such as {@code k7} or {@code J}; yellow is written as orange
 * @param runnerUp the next likeliest name, or an empty string if it is likelier that there is no tile at all
 * @param confidence an estimate of the chance that the name is right
 * @param corners the tile's corners in the file's pixels, clockwise from the corner above the numeral's left
 * @param cutOff whether the photograph's edge may hide a part of the numeral
 */
public record SeenTile(String name, String runnerUp, double confidence, List<Point> corners, boolean cutOff) {
    private static final double SURE = 0.8;

    /** Tells whether the confidence is so low that a person should check this tile. */
    public boolean unsure() {
        return confidence < SURE;
    }
}
