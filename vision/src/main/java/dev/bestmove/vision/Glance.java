package dev.bestmove.vision;

/** What the reader makes of one place in a picture, before the other tiles are taken into account. */
final class Glance {
    /** The index in {@link #faces} for "this is no tile". The numbers 1 to 13 follow it. */
    static final int NO_TILE = 0;

    static final int JOKER = 14;
    static final int FACES = 15;

    final Frame frame;
    /** How many tile heights the tile's middle is below its numeral. */
    final double drop;
    /** The chance of each face, if the tile is the way up that {@link #frame} says. */
    final double[] faces;
    /** The chance of each of {@link Inks#LETTERS}. */
    final double[] colours;
    /** The chance that the tile lies 0, 1, 2 or 3 quarter turns from {@link #frame}. */
    final double[] turns;

    final Shades shades;

    Glance(Frame frame, double drop, double[] faces, double[] colours, double[] turns, Shades shades) {
        this.frame = frame;
        this.drop = drop;
        this.faces = faces;
        this.colours = colours;
        this.turns = turns;
        this.shades = shades;
    }

    int face() {
        return Chances.likeliest(faces, NO_TILE);
    }

    /** Returns the frame round the middle of the whole tile. */
    Frame outline() {
        return frame.movedDown(drop);
    }

    /**
     * Returns the log-odds that the tile is the way up that its frame says, and not upside down. A 6 or a 9 shows that
     * only by being above the tile's middle, so one that is near the middle cannot be sure.
     */
    double upright() {
        double limit = face() == 6 || face() == 9 || face() == JOKER ? 1.5 + 30 * Math.max(0, drop - 0.07) : 10;
        return Chances.within(limit, Chances.logOdds(turns[0] / (turns[0] + turns[2])));
    }
}
