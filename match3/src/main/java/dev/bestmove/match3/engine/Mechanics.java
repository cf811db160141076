package dev.bestmove.match3.engine;

/** The rule switches as the engine reads them. The public class {@code Rules} documents each switch. */
public record Mechanics(
        boolean cascades,
        boolean refill,
        boolean specials,
        boolean shuffle,
        boolean spawners,
        boolean diagonal,
        boolean squares) {}
