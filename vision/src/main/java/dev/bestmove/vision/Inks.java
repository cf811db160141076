package dev.bestmove.vision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Settles the colours of all the tiles together. One tile alone may be dark blue or black, but a set has only four
 * inks. So tiles whose inks look alike should get the same colour, and tiles whose inks differ should not.
 */
final class Inks {
    /** Black, blue, red, orange or yellow, and green, in the order of the reader's outputs. */
    static final String LETTERS = "kbrog";

    private static final int BLACK = 0;
    private static final int BLUE = 1;
    private static final int RED = 2;
    private static final int ORANGE = 3;
    private static final int GREEN = 4;

    /**
     * Two colours that can be confused. On a scale that weighs the ink's absorption of red, green and blue, the first
     * lies lower than the second, whatever the maker and the light. Tiles of one ink are about {@code spread} apart.
     */
    private record Pair(int low, int high, double red, double green, double blue, double spread) {
        double placeOf(Glance tile) {
            double[] ink = tile.shades.ink;
            return (red * ink[0] + green * ink[1] + blue * ink[2]) / spread;
        }
    }

    private static final List<Pair> PAIRS = List.of(
            new Pair(RED, ORANGE, 0, -1, 1, 0.05),
            new Pair(BLACK, BLUE, 1, 0, -1, 0.08),
            new Pair(BLACK, GREEN, 0.5, -1, 0.5, 0.05),
            new Pair(BLUE, GREEN, 0, -1, 1, 0.1));

    /** The most that one tile's reading, or its distance from its ink, counts for, in log-odds. */
    private static final double MAX_EVIDENCE = 4;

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
        for (Pair pair : PAIRS) {
            if (pair.low != absent && pair.high != absent) {
                separate(pair, tiles, chances);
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

    /**
     * Sorts the tiles of two colours along their scale, and weighs each place at which the first colour could end. A
     * place is likely if it agrees with the reader, and leaves a tight cluster on each side.
     */
    private static void separate(Pair pair, List<Glance> tiles, double[][] chances) {
        List<Integer> members = new ArrayList<>();
        for (int i = 0; i < chances.length; i++) {
            if (tiles.get(i).face() != Glance.JOKER && chances[i][pair.low] + chances[i][pair.high] > 0.6) {
                members.add(i);
            }
        }
        if (members.size() < 2) {
            return;
        }
        members.sort(Comparator.comparingDouble(i -> pair.placeOf(tiles.get(i))));
        int count = members.size();
        double[] places = new double[count];
        double[] votes = new double[count];
        for (int i = 0; i < count; i++) {
            double[] own = chances[members.get(i)];
            places[i] = pair.placeOf(tiles.get(members.get(i)));
            votes[i] = Chances.logOdds(own[pair.high] / (own[pair.low] + own[pair.high]));
        }
        double[] cuts = chancesOfCuts(places, votes);
        double high = 0;
        for (int i = 0; i < count; i++) {
            high += cuts[i];
            // A glint can spoil the measurement of one tile, so the reader keeps a say.
            double share = Chances.fromLogOdds(
                    Chances.within(MAX_EVIDENCE, Chances.logOdds(Math.min(1, high))) + votes[i] / 2);
            double[] own = chances[members.get(i)];
            double both = own[pair.low] + own[pair.high];
            own[pair.high] = both * share;
            own[pair.low] = both * (1 - share);
        }
    }

    /** Returns, for each number of tiles, the chance that just so many have the lower colour. */
    private static double[] chancesOfCuts(double[] places, double[] votes) {
        double[] scores = new double[places.length + 1];
        for (int cut = 0; cut < scores.length; cut++) {
            scores[cut] = -scatter(places, 0, cut) - scatter(places, cut, places.length);
            for (int i = cut; i < places.length; i++) {
                scores[cut] += Chances.within(MAX_EVIDENCE, votes[i]);
            }
            if (cut > 0 && cut < places.length) {
                // Any cluster is tighter when it is cut in two, so two inks must also be clearly apart.
                double apart = mean(places, cut, places.length) - mean(places, 0, cut);
                scores[cut] -= 1 + places.length * Math.max(0, 3 - apart);
            }
        }
        double best = scores[Chances.likeliest(scores)];
        return Chances.normalised(
                Arrays.stream(scores).map(score -> Math.exp(score - best)).toArray());
    }

    private static double scatter(double[] places, int from, int to) {
        double mean = mean(places, from, to);
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += Math.min(MAX_EVIDENCE, (places[i] - mean) * (places[i] - mean) / 2);
        }
        return sum;
    }

    private static double mean(double[] places, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += places[i];
        }
        return sum / Math.max(1, to - from);
    }
}
