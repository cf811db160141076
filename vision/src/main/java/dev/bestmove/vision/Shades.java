package dev.bestmove.vision;

import java.util.Arrays;

/**
 * The colours that are measured in a tile's crop, with no network.
 *
 * <p>{@link #surface} is the red, green and blue of the tile itself, as they are in the picture. {@link #ink} is how
 * much of each the numeral absorbs, scaled so that the largest is 1. That hardly depends on the light or on blur.
 */
final class Shades {
    final double[] surface;
    final double[] ink;

    Shades(double[] surface, double[] ink) {
        this.surface = surface;
        this.ink = ink;
    }

    /** Measures the middle of a crop, where the numeral is. */
    static Shades of(FeatureMap crop) {
        int columns = crop.width * 6 / 10;
        int[] cells = new int[columns * (crop.height * 4 / 10)];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = crop.at(crop.width / 5 + i % columns, crop.height * 3 / 10 + i / columns);
        }
        double[] surface = new double[3];
        double[] samples = new double[cells.length];
        for (int channel = 0; channel < 3; channel++) {
            for (int i = 0; i < cells.length; i++) {
                samples[i] = crop.values[cells[i] + channel];
            }
            surface[channel] = quantile(samples, 0.8) + 1;
        }
        for (int i = 0; i < cells.length; i++) {
            samples[i] = 0;
            for (int channel = 0; channel < 3; channel++) {
                samples[i] = Math.max(samples[i], 1 - crop.values[cells[i] + channel] / surface[channel]);
            }
        }
        double darkest = quantile(samples, 0.92);
        double[] ink = new double[3];
        for (int i = 0; i < cells.length; i++) {
            for (int channel = 0; channel < 3 && samples[i] >= darkest; channel++) {
                ink[channel] += 1 - crop.values[cells[i] + channel] / surface[channel];
            }
        }
        double largest = Math.max(1e-6, Math.max(ink[0], Math.max(ink[1], ink[2])));
        return new Shades(surface, new double[] {ink[0] / largest, ink[1] / largest, ink[2] / largest});
    }

    private static double quantile(double[] values, double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[(int) (sorted.length * share)];
    }

    /** Light changes the brightness of a surface much more than it changes its hue. */
    boolean isOfSameMaterialAs(Shades other) {
        double red = Math.log((surface[0] + 8) / (other.surface[0] + 8));
        double green = Math.log((surface[1] + 8) / (other.surface[1] + 8));
        double blue = Math.log((surface[2] + 8) / (other.surface[2] + 8));
        return Math.abs(green) < 0.3 && Math.abs(red - green) < 0.08 && Math.abs(blue - green) < 0.12;
    }
}
