package dev.bestmove.bench;

/** The least that a Java command can do. */
public final class EmptyJvm {
    private EmptyJvm() {}

    public static void main(String[] args) {}
}
