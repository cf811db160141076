package dev.bestmove.match3.engine;

/** The rules as the engine takes them; the public rules say what each means. */
public record Mechanics(
        boolean cascades,
        boolean refill,
        boolean specials,
        boolean shuffle,
        boolean spawners,
        boolean diagonal,
        boolean squares) {}
