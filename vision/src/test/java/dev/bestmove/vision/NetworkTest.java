package dev.bestmove.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Compares {@link Network} with {@link SlowLayer}. */
class NetworkTest {
    @Property(tries = 300, seed = "1")
    void anyLayerAgreesWithItsSlowTwin(@ForAll long seed) {
        Random random = new Random(seed);
        boolean residual = random.nextInt(4) == 0;
        int inputs = residual ? 8 * (1 + random.nextInt(2)) : 1 + random.nextInt(12);
        int outputs = residual ? inputs : 1 + random.nextInt(20);
        int rows = residual ? 3 : 1 + random.nextInt(4);
        int columns = residual ? 3 : 1 + random.nextInt(4);
        int dilation = 1 + random.nextInt(2);
        int stride = residual ? 1 : 1 + random.nextInt(2);
        int padding = residual ? dilation : random.nextInt(3);
        ByteBuffer file = ByteBuffer.allocate(9 + outputs * (8 + inputs * rows * columns));
        for (int field : new int[] {
            inputs, outputs, rows, columns, stride, padding, dilation, residual ? 1 : 0, random.nextInt(2)
        }) {
            file.put((byte) field);
        }
        while (file.hasRemaining()) {
            byte[] weights = new byte[inputs * rows * columns];
            random.nextBytes(weights);
            file.putFloat(random.nextFloat() - 0.5f)
                    .putFloat(random.nextFloat() / 100)
                    .put(weights);
        }
        compare(file.array(), new FeatureMap(7 + random.nextInt(6), 7 + random.nextInt(6), inputs), random);
    }

    @Example
    void theTrainedNetworksAgreeWithTheirSlowTwins() {
        compare(Network.weights("finder"), new FeatureMap(61, 45, 3), new Random(1));
        compare(Network.weights("reader"), new FeatureMap(40, 56, 3), new Random(2));
    }

    private static void compare(byte[] weights, FeatureMap input, Random random) {
        double[][][] slow = new double[input.height][input.width][input.channels];
        for (int i = 0; i < input.values.length; i++) {
            input.values[i] = random.nextBoolean() ? 0 : random.nextFloat() - 0.5f;
            slow[i / input.channels / input.width][i / input.channels % input.width][i % input.channels] =
                    input.values[i];
        }
        for (ByteBuffer file = ByteBuffer.wrap(weights); file.hasRemaining(); ) {
            slow = SlowLayer.apply(file, slow);
        }
        FeatureMap fast = new Network(weights).apply(input);
        assertThat(new int[] {fast.height, fast.width}).containsExactly(slow.length, slow[0].length);
        for (int y = 0; y < fast.height; y++) {
            for (int x = 0; x < fast.width; x++) {
                for (int channel = 0; channel < slow[y][x].length; channel++) {
                    assertThat((double) fast.values[fast.at(x, y) + channel])
                            .isCloseTo(slow[y][x][channel], within(1e-3));
                }
            }
        }
    }
}
