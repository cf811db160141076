/** Piece fitting: pairs of skyline pieces, and packing a board. */
module dev.bestmove.pieces {
    requires static org.jspecify;
    requires transitive dev.bestmove.core;

    exports dev.bestmove.pieces;
}
