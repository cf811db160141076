package dev.bestmove.rummy.bots;

import java.util.List;

/** Figures for a {@link Network}, each of about the size of 1, added in a fixed order. */
public final class Row {
    private final float[] values = new float[48];
    private int size;

    Row add(double value) {
        values[size++] = (float) value;
        return this;
    }

    Row add(boolean holds) {
        return add(holds ? 1 : 0);
    }

    /** A figure for each number from 0 to {@code most}, of which the value's own is 1. */
    Row oneOf(int value, int most) {
        for (int i = 0; i <= most; i++) {
            add(Math.min(value, most) == i);
        }
        return this;
    }

    /** A figure for each stretch between two marks: how much of it the value has passed. */
    Row along(double value, int[] marks) {
        for (int i = 1; i < marks.length; i++) {
            add(passed(value, marks[i - 1], marks[i]));
        }
        return this;
    }

    public static double passed(double value, int from, int to) {
        return value <= from ? 0 : value >= to ? 1 : (value - from) / (to - from);
    }

    int size() {
        return size;
    }

    float get(int index) {
        return values[index];
    }

    static float[] joined(List<Row> rows) {
        float[] all = new float[rows.stream().mapToInt(Row::size).sum()];
        int at = 0;
        for (Row row : rows) {
            System.arraycopy(row.values, 0, all, at, row.size);
            at += row.size;
        }
        return all;
    }
}
