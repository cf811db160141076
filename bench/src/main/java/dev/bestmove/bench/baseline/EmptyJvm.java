package dev.bestmove.bench.baseline;

/** A Java program that does nothing. Its running time is the baseline for a small command's start-up. */
public final class EmptyJvm {
    private EmptyJvm() {}

    public static void main(String[] args) {}
}
