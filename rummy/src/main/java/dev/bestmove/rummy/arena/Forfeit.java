package dev.bestmove.rummy.arena;

/** Thrown for a guest that hangs, fails or plays illegally. A fault of one of our own bots is never made into one. */
public final class Forfeit extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Forfeit(String reason) {
        super(reason, null, false, false);
    }
}
