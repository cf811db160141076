package dev.bestmove.pieces.apart;

import java.util.BitSet;

/**
 * One move in taking a solid apart.
 *
 * @param pieces the indexes of the pieces that slide together. Callers must not change the set
 * @param axis the index of one of the lattice's slide axes
 * @param distance the number of steps, which is negative for a move backwards
 * @param frees whether the move takes the pieces clear of the others. They are then set aside
 */
public record Move(BitSet pieces, int axis, int distance, boolean frees) {}
