package dev.bestmove.vision;

/** A network's input or output: a grid of cells, stored row by row, with {@code channels} numbers in each cell. */
final class FeatureMap {
    final int width;
    final int height;
    final int channels;
    final float[] values;

    FeatureMap(int width, int height, int channels) {
        this.width = width;
        this.height = height;
        this.channels = channels;
        values = new float[width * height * channels];
    }

    /** Returns the index in {@link #values} of a cell's first number. */
    int at(int x, int y) {
        return (y * width + x) * channels;
    }
}
