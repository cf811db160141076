package dev.bestmove.rummy.bots.model;

import java.util.List;

/** A row of inputs for a {@link Network}, added in a fixed order. Each value should be roughly between -1 and 1. */
public final class FeatureRow {
    private final float[] values = new float[48];
    private int size;

    public FeatureRow add(double value) {
        values[size++] = (float) value;
        return this;
    }

    public FeatureRow add(boolean holds) {
        return add(holds ? 1 : 0);
    }

    /** Adds a one-hot encoding of a value from 0 to {@code most}. A larger value counts as {@code most}. */
    public FeatureRow oneOf(int value, int most) {
        for (int i = 0; i <= most; i++) {
            add(Math.min(value, most) == i);
        }
        return this;
    }

    /** Adds one input for each bin between two marks: how much of that bin lies below the value, from 0 to 1. */
    public FeatureRow addBinned(double value, int[] binEdges) {
        for (int i = 1; i < binEdges.length; i++) {
            add(fractionBelow(value, binEdges[i - 1], binEdges[i]));
        }
        return this;
    }

    /** The share of the bin between {@code from} and {@code to} that lies below the value. */
    public static double fractionBelow(double value, int from, int to) {
        return value <= from ? 0 : value >= to ? 1 : (value - from) / (to - from);
    }

    int size() {
        return size;
    }

    float get(int index) {
        return values[index];
    }

    static float[] joined(List<FeatureRow> rows) {
        float[] all = new float[rows.stream().mapToInt(FeatureRow::size).sum()];
        int at = 0;
        for (FeatureRow row : rows) {
            System.arraycopy(row.values, 0, all, at, row.size);
            at += row.size;
        }
        return all;
    }
}
