package dev.bestmove.pieces.cover;

/** A further condition on covers, which only a whole cover can be tested for. Symmetric covers get the same verdict. */
public interface CoverJudge {
    int ACCEPTED = -1;

    /** The verdict when the fault lies in no placement, so that every cover has it. */
    int NO_PLACEMENT = -2;

    /** Returns the placement of a cover that is most likely to be why it is rejected, or else one of the constants. */
    int blame(int[] cover);

    /** Returns whether every cover that has both of two placements is rejected. They must not overlap. */
    boolean clash(int one, int other);

    /** Returns whether some cover was rejected only because it could not be decided. */
    boolean wasUndecided();
}
