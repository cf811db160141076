package dev.bestmove.vision;

import java.util.Arrays;

/** Tells a blurred photograph from a sharp one that merely has no tiles. */
final class Blur {
    private static final int AREA = 300_000;
    /** The distance, in pixels, over which even a blurred edge shows its whole contrast. */
    private static final int REACH = 12;
    /** A picture with less contrast than this, from 0 to 255, has no edges to judge by. */
    private static final double MIN_CONTRAST = 25;
    /** An edge that takes more pixels than this to rise is blurred. */
    private static final double MAX_EDGE_WIDTH = 4.5;

    private Blur() {}

    /** Tells whether even the strongest edges are soft. */
    static boolean spoils(Picture picture) {
        FeatureMap map = picture.resized(AREA);
        // A shaken camera blurs one direction only, so each is judged alone.
        for (int step : new int[] {map.at(1, 0), map.at(0, 1), map.at(1, 1), map.at(-1, 1)}) {
            double contrast = strongestChange(map, step * REACH);
            if (contrast > MIN_CONTRAST && contrast > MAX_EDGE_WIDTH * strongestChange(map, step)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the change in green over a distance in the array that one pixel in 200 exceeds. */
    private static double strongestChange(FeatureMap map, int distance) {
        int[] counts = new int[256];
        for (int y = 0; y < map.height - REACH; y++) {
            for (int x = REACH; x < map.width - REACH; x++) {
                int green = map.at(x, y) + 1;
                counts[(int) Math.abs(map.values[green] - map.values[green + distance])]++;
            }
        }
        int change = counts.length;
        for (int left = Arrays.stream(counts).sum() / 200; left >= 0 && change > 0; left -= counts[change]) {
            change--;
        }
        return change;
    }
}
