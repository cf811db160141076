package dev.bestmove.vision;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A convolutional network. Its file holds one {@link Layer} after another, and is written by vision/train. */
final class Network {
    private final List<Layer> layers = new ArrayList<>();

    Network(byte[] weights) {
        for (ByteBuffer file = ByteBuffer.wrap(weights); file.hasRemaining(); ) {
            layers.add(new Layer(file));
        }
    }

    /** Returns the trained weights of {@code finder} or {@code reader}. */
    static byte[] weights(String name) {
        try (InputStream in = Objects.requireNonNull(Network.class.getResourceAsStream(name + ".weights"))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    FeatureMap apply(FeatureMap input) {
        FeatureMap map = input;
        for (Layer layer : layers) {
            map = layer.apply(map);
        }
        return map;
    }

    /** Converts a range of outputs to probabilities that add up to 1. */
    static double[] softmax(float[] outputs, int from, int count) {
        double[] chances = new double[count];
        for (int i = 0; i < count; i++) {
            chances[i] = Math.exp(outputs[from + i]);
        }
        return Chances.normalised(chances);
    }
}
