package dev.bestmove.rummy.bots.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/**
 * A small neural network that predicts the result of a deal after a move. It has one hidden layer of ReLU units.
 *
 * <p>The possible {@link ResultScale results} are split into bins, whose boundaries are the {@code binEdges}. Each
 * bin has an output, which predicts how much of the bin lies below the result, from 0 to 1. Weighting those outputs by
 * what each bin is worth gives the value of a move, so one network serves for any match totals. There is a separate set
 * of outputs for each {@link MoveFeatures.NextStep}. Only the trainer changes the weights.
 */
public final class Network {
    /** A file stores each weight multiplied by this, as a whole number. That compresses better than a fraction. */
    private static final double STORED_SCALE = 1e5;

    private static final int STORED_BYTES = 3;

    public final int[] binEdges;
    /** The hidden layer: a row for each input and a last row of biases, with a weight for each hidden unit. */
    public final float[][] first;
    /** The output layer: a row for each output, with a weight for each hidden unit and then the bias. */
    public final float[][] second;

    public Network(int[] binEdges, int inputs, int units) {
        this.binEdges = binEdges.clone();
        first = new float[inputs + 1][units];
        second = new float[MoveFeatures.NextStep.values().length * (binEdges.length - 1)][units + 1];
    }

    /** Reads a resource that {@link #toBytes} wrote. */
    static Network load(String name) {
        try (InputStream in = Objects.requireNonNull(Network.class.getResourceAsStream(name), name)) {
            return fromBytes(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Network fromBytes(byte[] bytes) {
        int[] numbers = new int[bytes.length / STORED_BYTES];
        for (int i = 0; i < bytes.length; i++) {
            numbers[i % numbers.length] |= (bytes[i] & 0xFF) << i / numbers.length * Byte.SIZE;
        }
        Arrays.setAll(numbers, i -> numbers[i] >>> 1 ^ -(numbers[i] & 1));
        int next = 3 + numbers[2];
        Network network = new Network(Arrays.copyOfRange(numbers, 3, next), numbers[0], numbers[1]);
        for (float[] row : network.rows()) {
            for (int i = 0; i < row.length; i++) {
                row[i] = (float) (numbers[next++] / STORED_SCALE);
            }
        }
        return network;
    }

    /**
     * Returns the contents of a file of weights. It lists the numbers of inputs, units and bin edges, then the edges,
     * and then the rows. Each number is zigzag encoded in three bytes. All the lowest bytes come first and all the
     * highest last, so that similar bytes are together and the static site's download compresses well.
     */
    public byte[] toBytes() {
        List<Integer> numbers = new ArrayList<>(List.of(first.length - 1, first[0].length, binEdges.length));
        Arrays.stream(binEdges).forEach(numbers::add);
        for (float[] row : rows()) {
            for (float weight : row) {
                numbers.add((int) Math.signum(weight) * (int) Math.round(Math.abs(weight) * STORED_SCALE));
            }
        }
        byte[] bytes = new byte[STORED_BYTES * numbers.size()];
        for (int i = 0; i < bytes.length; i++) {
            int number = numbers.get(i % numbers.size());
            int zigzag = number << 1 ^ number >> Integer.SIZE - 1;
            if (zigzag >>> STORED_BYTES * Byte.SIZE != 0) {
                throw new IllegalStateException("a weight is too large to store: " + number / STORED_SCALE);
            }
            bytes[i] = (byte) (zigzag >>> i / numbers.size() * Byte.SIZE);
        }
        return bytes;
    }

    /** The rows of both layers. */
    public List<float[]> rows() {
        return Stream.concat(Arrays.stream(first), Arrays.stream(second)).toList();
    }

    /** The index of the first output for a next step. */
    public int firstOutput(MoveFeatures.NextStep nextStep) {
        return nextStep.ordinal() * (binEdges.length - 1);
    }

    /**
     * What each candidate move of one decision is worth, given the worth of each result. The candidates must all share
     * their first row of inputs.
     */
    public double[] worths(List<MoveFeatures> candidates, IntToDoubleFunction worthOfResult) {
        double[] atEdges = new double[binEdges.length];
        Arrays.setAll(atEdges, edge -> worthOfResult.applyAsDouble(binEdges[edge]));
        FeatureRow common = candidates.get(0).rows().get(0);
        float[] start = first[first.length - 1].clone();
        feed(common, 0, start);
        float[][] readouts = new float[MoveFeatures.NextStep.values().length][];
        double[] worths = new double[candidates.size()];
        for (int i = 0; i < worths.length; i++) {
            MoveFeatures candidate = candidates.get(i);
            float[] units = start.clone();
            for (int row = 1, at = common.size(); row < candidate.rows().size(); row++) {
                at = feed(candidate.rows().get(row), at, units);
            }
            int nextStep = candidate.nextStep().ordinal();
            if (readouts[nextStep] == null) {
                readouts[nextStep] = readout(candidate.nextStep(), atEdges);
            }
            worths[i] = read(readouts[nextStep], units);
        }
        return worths;
    }

    private int feed(FeatureRow row, int at, float[] units) {
        for (int i = 0; i < row.size(); i++) {
            addTo(units, row.get(i), first[at + i]);
        }
        return at + row.size();
    }

    /** Combines the outputs into one row of weights, weighting each by what its bin is worth. */
    private float[] readout(MoveFeatures.NextStep nextStep, double[] atEdges) {
        float[] readout = new float[second[0].length];
        readout[readout.length - 1] = (float) atEdges[0];
        for (int i = 1; i < binEdges.length; i++) {
            addTo(readout, (float) (atEdges[i] - atEdges[i - 1]), second[firstOutput(nextStep) + i - 1]);
        }
        return readout;
    }

    /** Computes one output from its weights and the hidden units' sums. */
    public static float read(float[] weights, float[] units) {
        float sum = 0;
        for (int i = 0; i < units.length; i++) {
            // Twice the unit's output, with no branch to mispredict.
            sum += weights[i] * (units[i] + Math.abs(units[i]));
        }
        return sum / 2 + weights[units.length];
    }

    public static void addTo(float[] sums, float factor, float[] weights) {
        for (int i = 0; factor != 0 && i < sums.length; i++) {
            sums[i] += factor * weights[i];
        }
    }
}
