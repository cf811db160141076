package dev.bestmove.pieces;

/**
 * A starting position that can be finished in exactly one way.
 *
 * @param start the pieces that are on the board at the start
 * @param solution the finished board
 * @param grade how hard it is to reason out, from 1 to {@link #MAX_GRADE}
 * @param wrongTries how many times a careful person lays a piece and has to take it off again, which decides the grade.
 *     Counting ends at 10,000
 */
public record Challenge(Packing start, Packing solution, int grade, int wrongTries) {
    /** The hardest grade. */
    public static final int MAX_GRADE = 5;
}
