package dev.bestmove.match3.grid;

/**
 * The list of all kinds of {@link Blocker}, numbered from 1. Saved games store these numbers, so add a new kind at the
 * end.
 */
public final class Blockers {
    public static final int LOCK = 1;
    public static final int MOSS = 2;

    private static final Blocker[] ALL = {new Lock(), new Moss()};

    public static final int KINDS = ALL.length;

    private Blockers() {}

    public static Blocker numbered(int number) {
        return ALL[number - 1];
    }
}
