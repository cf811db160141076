package dev.bestmove.vision;

import java.nio.ByteBuffer;

/**
 * One convolution of a network. A scan spends nearly all its time here, and WebAssembly gives Java no vector
 * instructions, so it is made fast in two other ways. About half of the inputs are zero after a ReLU, and those are
 * skipped. Weights are fields of small objects, because reading a field needs no bounds check.
 *
 * <p>In a file, a layer begins with nine bytes: inputs, outputs, kernel height, kernel width, stride, padding, dilation,
 * whether the input is added to the output, and whether a ReLU follows. Then each output has a bias and a scale as
 * floats, and a signed byte for each weight, ordered by row, column and input.
 */
final class Layer {
    private static final int BLOCK = 8;

    /** The weights from one input to eight neighbouring outputs. */
    private record Eight(float a, float b, float c, float d, float e, float f, float g, float h) {
        static Eight column(float[][] rows, int i) {
            return new Eight(
                    rows[0][i], rows[1][i], rows[2][i], rows[3][i], rows[4][i], rows[5][i], rows[6][i], rows[7][i]);
        }
    }

    private final int inputs;
    private final int kernelHeight;
    private final int kernelWidth;
    private final int stride;
    private final int padding;
    private final int dilation;
    private final boolean residual;
    /** The lowest value of an output: 0 with a ReLU. */
    private final float floor;
    /** The number of inputs that one output depends on. */
    private final int taps;
    /** For each block of outputs, the weights of each tap, followed by the biases. */
    private final Eight[][] blocks;

    Layer(ByteBuffer file) {
        inputs = file.get() & 0xff;
        int outputs = file.get() & 0xff;
        kernelHeight = file.get();
        kernelWidth = file.get();
        stride = file.get();
        padding = file.get();
        dilation = file.get();
        residual = file.get() != 0;
        floor = file.get() != 0 ? 0 : Float.NEGATIVE_INFINITY;
        taps = kernelHeight * kernelWidth * inputs;
        blocks = new Eight[(outputs + BLOCK - 1) / BLOCK][taps + 1];
        for (int block = 0; block < blocks.length; block++) {
            float[][] rows = new float[BLOCK][taps + 1];
            for (int row = 0; row < Math.min(BLOCK, outputs - block * BLOCK); row++) {
                rows[row][taps] = file.getFloat();
                float scale = file.getFloat();
                for (int tap = 0; tap < taps; tap++) {
                    rows[row][tap] = file.get() * scale;
                }
            }
            for (int tap = 0; tap <= taps; tap++) {
                blocks[block][tap] = Eight.column(rows, tap);
            }
        }
    }

    /** Returns the layer's output. Its channels are rounded up to a multiple of eight. */
    FeatureMap apply(FeatureMap in) {
        FeatureMap out =
                new FeatureMap(size(in.width, kernelWidth), size(in.height, kernelHeight), blocks.length * BLOCK);
        if (residual) {
            System.arraycopy(in.values, 0, out.values, 0, in.values.length);
        }
        // One row of cells is done at a time, so that a block's weights stay in the processor's cache.
        int[] starts = new int[out.width + 1];
        int[] active = new int[out.width * taps + 1];
        float[] values = new float[active.length];
        for (int y = 0; y < out.height; y++) {
            for (int x = 0; x < out.width; x++) {
                starts[x + 1] = gather(in, x, y, active, values, starts[x]);
            }
            for (int block = 0; block < blocks.length; block++) {
                for (int x = 0; x < out.width; x++) {
                    int at = out.at(x, y) + block * BLOCK;
                    sum(blocks[block], active, values, starts[x], starts[x + 1], out.values, at);
                }
            }
        }
        return out;
    }

    private int size(int input, int kernel) {
        return (input + 2 * padding - dilation * (kernel - 1) - 1) / stride + 1;
    }

    /** Appends the taps and values of an output cell's inputs that are not zero. Returns the lists' new length. */
    private int gather(FeatureMap in, int x, int y, int[] active, float[] values, int length) {
        float[] source = in.values;
        for (int row = 0; row < kernelHeight; row++) {
            int inY = y * stride - padding + row * dilation;
            for (int column = 0; column < kernelWidth && inY >= 0 && inY < in.height; column++) {
                int inX = x * stride - padding + column * dilation;
                if (inX < 0 || inX >= in.width) {
                    continue;
                }
                int from = in.at(inX, inY);
                int tap = (row * kernelWidth + column) * inputs;
                for (int end = tap + inputs; tap < end; tap++) {
                    float value = source[from++];
                    active[length] = tap;
                    values[length] = value;
                    // This adds 1 unless the value is zero. A branch would often be mispredicted.
                    length += -(Float.floatToRawIntBits(value) & Integer.MAX_VALUE) >>> 31;
                }
            }
        }
        return length;
    }

    private void sum(Eight[] weights, int[] active, float[] values, int from, int to, float[] out, int at) {
        Eight bias = weights[taps];
        float a = bias.a;
        float b = bias.b;
        float c = bias.c;
        float d = bias.d;
        float e = bias.e;
        float f = bias.f;
        float g = bias.g;
        float h = bias.h;
        for (int i = from; i < to; i++) {
            Eight weight = weights[active[i]];
            float value = values[i];
            a += value * weight.a;
            b += value * weight.b;
            c += value * weight.c;
            d += value * weight.d;
            e += value * weight.e;
            f += value * weight.f;
            g += value * weight.g;
            h += value * weight.h;
        }
        out[at] = Math.max(floor, out[at] + a);
        out[at + 1] = Math.max(floor, out[at + 1] + b);
        out[at + 2] = Math.max(floor, out[at + 2] + c);
        out[at + 3] = Math.max(floor, out[at + 3] + d);
        out[at + 4] = Math.max(floor, out[at + 4] + e);
        out[at + 5] = Math.max(floor, out[at + 5] + f);
        out[at + 6] = Math.max(floor, out[at + 6] + g);
        out[at + 7] = Math.max(floor, out[at + 7] + h);
    }
}
