/** Piece fitting: pairs of skyline pieces, and packing a board. */
module dev.bestmove.pieces {
    requires transitive dev.bestmove.core;

    exports dev.bestmove.pieces;
}
