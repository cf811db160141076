package dev.bestmove.vision;

import java.nio.ByteBuffer;

/** The slow twin of {@link Layer}: a convolution as a textbook writes it, read from the same file format. */
final class SlowLayer {
    private SlowLayer() {}

    /** Reads the next layer of a file, and applies it to values that are indexed by row, column and channel. */
    static double[][][] apply(ByteBuffer file, double[][][] in) {
        int[] header = new int[9];
        for (int i = 0; i < header.length; i++) {
            header[i] = Byte.toUnsignedInt(file.get());
        }
        int stride = header[4];
        int padding = header[5];
        int dilation = header[6];
        int height = (in.length + 2 * padding - dilation * (header[2] - 1) - 1) / stride + 1;
        int width = (in[0].length + 2 * padding - dilation * (header[3] - 1) - 1) / stride + 1;
        double[][][] out = new double[height][width][header[1]];
        for (int output = 0; output < header[1]; output++) {
            double bias = file.getFloat();
            double scale = file.getFloat();
            byte[] weights = new byte[header[0] * header[2] * header[3]];
            file.get(weights);
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    double sum = bias + (header[7] == 1 ? in[y][x][output] : 0);
                    for (int i = 0; i < weights.length; i++) {
                        int inY = y * stride - padding + i / header[0] / header[3] * dilation;
                        int inX = x * stride - padding + i / header[0] % header[3] * dilation;
                        if (inY >= 0 && inY < in.length && inX >= 0 && inX < in[0].length) {
                            sum += weights[i] * scale * in[inY][inX][i % header[0]];
                        }
                    }
                    out[y][x][output] = header[8] == 1 ? Math.max(0, sum) : sum;
                }
            }
        }
        return out;
    }
}
