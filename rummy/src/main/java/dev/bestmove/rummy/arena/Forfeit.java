package dev.bestmove.rummy.arena;

/** Thrown when a user's bot hangs, fails or plays illegally. A fault in a built-in bot is never turned into one. */
public final class Forfeit extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Forfeit(String reason) {
        super(reason, null, false, false);
    }
}
