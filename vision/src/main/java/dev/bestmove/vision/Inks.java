package dev.bestmove.vision;

import java.util.List;

/**
 * Settles the colours of all the tiles together. One tile alone may be dark blue or black, but a set has only four
 * inks. So tiles whose inks look alike should get the same colour, and tiles whose inks differ should not.
 */
final class Inks {
    /** Black, blue, red, orange or yellow, and green, in the order of the reader's outputs. */
    static final String LETTERS = "kbrog";

    private static final int BLUE = 1;
    private static final int ORANGE = 3;
    private static final int GREEN = 4;
    /** How far apart two measurements of one ink usually are, in RGB from 0 to 1. */
    private static final double SPREAD = 0.09;
    /** How much all the other tiles can count against what the reader saw in one, as log-odds. */
    private static final double PULL = 3;

    private static final int ROUNDS = 4;

    private Inks() {}

    /** Returns the chance of each colour for each tile. */
    static double[][] settle(List<Glance> tiles) {
        int absent = absentColour(tiles);
        double[][] chances = new double[tiles.size()][];
        for (int i = 0; i < chances.length; i++) {
            chances[i] = tiles.get(i).colours.clone();
            chances[i][absent] = 0;
            Chances.normalised(chances[i]);
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < chances.length; i++) {
                chances[i] = compared(i, tiles, chances, absent);
            }
        }
        return chances;
    }

    /** Returns the colour that this set lacks. That is usually green, but green may replace blue or orange. */
    private static int absentColour(List<Glance> tiles) {
        double[] likelihoods = new double[LETTERS.length()];
        for (int colour = 0; colour < likelihoods.length; colour++) {
            likelihoods[colour] = colour == GREEN ? 0 : colour == BLUE || colour == ORANGE ? -1 : -1e9;
            for (Glance tile : tiles) {
                likelihoods[colour] += tile.face() == Glance.JOKER ? 0 : Math.log(1.001 - tile.colours[colour]);
            }
        }
        return Chances.likeliest(likelihoods);
    }

    /** Returns one tile's chances, given how like its ink is to that of the other tiles of each colour. */
    private static double[] compared(int own, List<Glance> tiles, double[][] chances, int absent) {
        Glance tile = tiles.get(own);
        double[] votes = new double[LETTERS.length()];
        // Each colour starts with half a tile that neither agrees nor disagrees.
        double[] counts = {0.5, 0.5, 0.5, 0.5, 0.5};
        for (int other = 0; other < chances.length; other++) {
            if (other != own && tiles.get(other).face() != Glance.JOKER) {
                double likeness =
                        2 * Math.exp(-squaredDistance(tile.ink, tiles.get(other).ink) / (2 * SPREAD * SPREAD));
                for (int colour = 0; colour < votes.length; colour++) {
                    votes[colour] += chances[other][colour] * (likeness - 1);
                    counts[colour] += chances[other][colour];
                }
            }
        }
        for (int colour = 0; colour < votes.length; colour++) {
            votes[colour] =
                    colour == absent ? 0 : tile.colours[colour] * Math.exp(PULL * votes[colour] / counts[colour]);
        }
        return Chances.normalised(votes);
    }

    private static double squaredDistance(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (a[i] - b[i]) * (a[i] - b[i]);
        }
        return sum;
    }
}
