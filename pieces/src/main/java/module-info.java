/** Solvers for piece-fitting puzzles: pairing skyline pieces, and packing pieces into a board or a box. */
module dev.bestmove.pieces {
    requires static org.jspecify;
    requires transitive dev.bestmove.core;

    exports dev.bestmove.pieces;
}
