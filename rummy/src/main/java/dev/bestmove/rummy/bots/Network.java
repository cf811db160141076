package dev.bestmove.rummy.bots;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A small fitted evaluation: one hidden layer of rectified units. For each {@link Prospect.Sequel} it has an output
 * for each stretch between two marks on the scale of {@link Stakes#result results}: the share of it that the result is
 * expected to pass. So one network gives the worth of a prospect at any totals. Only the fitter changes it.
 */
public final class Network {
    public final int[] marks;
    /** By input, and last for the bias: a weight for each hidden unit. */
    public final float[][] first;
    /** By output: a weight for each hidden unit, and last the bias. */
    public final float[][] second;

    public Network(int[] marks, int inputs, int units) {
        this.marks = marks.clone();
        first = new float[inputs + 1][units];
        second = new float[Prospect.Sequel.values().length * (marks.length - 1)][units + 1];
    }

    /** Reads a resource: a line of marks, and then a line for each row of each layer. */
    static Network load(String name) {
        try (InputStream in = Objects.requireNonNull(Network.class.getResourceAsStream(name), name)) {
            List<String[]> lines = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.split(" ", -1))
                    .toList();
            int[] marks =
                    Arrays.stream(lines.get(0)).mapToInt(Integer::parseInt).toArray();
            int outputs = Prospect.Sequel.values().length * (marks.length - 1);
            Network network = new Network(marks, lines.size() - outputs - 2, lines.get(1).length);
            List<float[]> rows = network.rows();
            for (int row = 0; row < rows.size(); row++) {
                for (int i = 0; i < rows.get(row).length; i++) {
                    rows.get(row)[i] = Float.parseFloat(lines.get(row + 1)[i]);
                }
            }
            return network;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows of both layers. */
    public List<float[]> rows() {
        return Stream.concat(Arrays.stream(first), Arrays.stream(second)).toList();
    }

    /** The first of a sequel's outputs. */
    public int firstOutput(Prospect.Sequel sequel) {
        return sequel.ordinal() * (marks.length - 1);
    }

    /** What each prospect of one decision is worth. They all have the same first row. */
    public double[] worths(List<Prospect> prospects, Stakes stakes) {
        Row common = prospects.get(0).rows().get(0);
        float[] start = first[first.length - 1].clone();
        feed(common, 0, start);
        float[][] readouts = new float[Prospect.Sequel.values().length][];
        double[] worths = new double[prospects.size()];
        for (int i = 0; i < worths.length; i++) {
            Prospect prospect = prospects.get(i);
            float[] units = start.clone();
            for (int row = 1, at = common.size(); row < prospect.rows().size(); row++) {
                at = feed(prospect.rows().get(row), at, units);
            }
            int sequel = prospect.sequel().ordinal();
            if (readouts[sequel] == null) {
                readouts[sequel] = readout(prospect.sequel(), stakes);
            }
            worths[i] = read(readouts[sequel], units);
        }
        return worths;
    }

    private int feed(Row row, int at, float[] units) {
        for (int i = 0; i < row.size(); i++) {
            addTo(units, row.get(i), first[at + i]);
        }
        return at + row.size();
    }

    /** The outputs folded into one, each by what its stretch is worth. */
    private float[] readout(Prospect.Sequel sequel, Stakes stakes) {
        float[] readout = new float[second[0].length];
        double below = stakes.worth(marks[0]);
        readout[readout.length - 1] = (float) below;
        for (int i = 1; i < marks.length; i++) {
            double worth = stakes.worth(marks[i]);
            addTo(readout, (float) (worth - below), second[firstOutput(sequel) + i - 1]);
            below = worth;
        }
        return readout;
    }

    /** An output, from the sums that reach the hidden units. */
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
