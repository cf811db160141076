package dev.bestmove.vision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the places where a tile may lie. Its network gives eleven outputs for each square of 8 by 8 pixels:
 *
 * <pre>
 * 0     the log-odds that a tile's numeral is here
 * 1, 2  the offset to the numeral's middle, in squares
 * 3, 4  the logarithms of the tile's width and height, in units of 24 pixels
 * 5, 6  the cosines of twice the angles of its axes across and down, which a half turn does not change
 * 7, 8  the sines of the same
 * 9, 10 the direction down the tile
 * </pre>
 *
 * The network knows tiles that are about 12 to 45 pixels wide, so it is shown the picture at several sizes.
 */
final class TileFinder {
    /** No game has this many tiles, and the limit bounds the time that a scan can take. */
    private static final int MAX_CANDIDATES = 300;

    private static final int STRIDE = 8;
    private static final double USUAL_WIDTH = 24;
    private static final double MIN_LOG_ODDS = -1.5;
    /** The sizes that every picture is searched at, in pixels. */
    private static final int[] AREAS = {6_000, 42_000, 280_000};
    /** The size for a picture that was taken from far away. */
    private static final int LARGE_AREA = 900_000;
    /** Tiles that are narrower than this, in pixels, are found more surely at the next larger size. */
    private static final double SMALL_WIDTH = 15;

    private static final Network NETWORK = new Network(Network.weights("finder"));

    /** A place where a tile may lie, with the log-odds that one does. */
    record Candidate(Frame frame, double logOdds) {}

    private TileFinder() {}

    /** Returns the candidates, the likeliest first. No two are of the same numeral. */
    static List<Candidate> find(Picture picture) {
        List<Candidate> all = new ArrayList<>();
        for (int area : AREAS) {
            search(picture, area, all);
        }
        List<Candidate> found = distinct(all);
        double scale = Math.sqrt((double) AREAS[AREAS.length - 1] / picture.width / picture.height);
        int likely = 0;
        int small = 0;
        for (Candidate candidate : found) {
            if (candidate.logOdds > 0) {
                likely++;
                small += candidate.frame.size() * scale < SMALL_WIDTH ? 1 : 0;
            }
        }
        if (scale < 1 && small * 4 >= likely) {
            search(picture, LARGE_AREA, all);
            return distinct(all);
        }
        return found;
    }

    private static void search(Picture picture, int area, List<Candidate> found) {
        FeatureMap input = picture.resized(area);
        for (int i = 0; i < input.values.length; i++) {
            input.values[i] = input.values[i] / 255 - 0.5f;
        }
        FeatureMap cells = NETWORK.apply(input);
        double scaleX = (double) picture.width / input.width;
        double scaleY = (double) picture.height / input.height;
        for (int y = 0; y < cells.height; y++) {
            for (int x = 0; x < cells.width; x++) {
                int at = cells.at(x, y);
                if (cells.values[at] > MIN_LOG_ODDS) {
                    Point centre = new Point(
                            ((x + cells.values[at + 1]) * STRIDE + 0.5) * scaleX,
                            ((y + cells.values[at + 2]) * STRIDE + 0.5) * scaleY);
                    found.add(new Candidate(frame(cells.values, at, centre, scaleX), cells.values[at]));
                }
            }
        }
    }

    private static Frame frame(float[] outputs, int at, Point centre, double scale) {
        Point across = axis(outputs[at + 3], outputs[at + 5], outputs[at + 7]).times(scale);
        Point down = axis(outputs[at + 4], outputs[at + 6], outputs[at + 8]).times(scale);
        if (down.dot(new Point(outputs[at + 9], outputs[at + 10])) < 0) {
            down = down.times(-1);
        }
        double sine = across.cross(down) / across.length() / down.length();
        // Axes that are nearly parallel mean that the network could not tell the direction. The reader will.
        return Math.abs(sine) < 0.5
                ? new Frame(centre, new Point(down.y(), -down.x()).times(across.length() / down.length()), down)
                : new Frame(centre, across.times(sine < 0 ? -1 : 1), down);
    }

    private static Point axis(double logLength, double cosine, double sine) {
        double angle = Math.atan2(sine, cosine) / 2;
        return new Point(Math.cos(angle), Math.sin(angle)).times(USUAL_WIDTH * Math.exp(logLength));
    }

    private static List<Candidate> distinct(List<Candidate> all) {
        all.sort(Comparator.comparingDouble(candidate -> -candidate.logOdds));
        List<Candidate> kept = new ArrayList<>();
        for (Candidate candidate : all) {
            if (kept.size() < MAX_CANDIDATES && kept.stream().noneMatch(it -> it.frame.coincides(candidate.frame))) {
                kept.add(candidate);
            }
        }
        return kept;
    }
}
