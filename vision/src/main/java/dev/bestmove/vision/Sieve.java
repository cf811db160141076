package dev.bestmove.vision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Separates real tiles from phantoms, such as a tile's own logo or a knot in the table. A clear reading is kept
 * wherever it lies and whatever its size. A weak one must also fit in with the clear ones.
 */
final class Sieve {
    /** The log-odds, from both networks together, at which a place is as likely as not to have a tile. */
    private static final double EVEN = 2;
    /** How much it counts against a reading, in log-odds, that no clearer tile has its size, or its material. */
    private static final double MISFIT = 2.5;
    /** A reading with higher log-odds than this is clear. */
    private static final double CLEAR = 4.5;

    /** A reading, with the log-odds that something other than the reader gives for a tile being there. */
    record Found(Glance glance, double prior) {
        double logOdds() {
            // A tile has a face that can be named, so a reading that is torn between faces counts for less.
            return prior
                    + Chances.logOdds(1 - glance.faces[Glance.NO_TILE])
                    + Math.log(glance.faces[glance.face()])
                    - EVEN;
        }

        double presence() {
            return Chances.fromLogOdds(logOdds());
        }
    }

    private Sieve() {}

    static List<Found> tilesAmong(List<Found> candidates) {
        List<Found> clearestFirst = new ArrayList<>(candidates);
        clearestFirst.sort(Comparator.comparingDouble(found -> -found.logOdds()));
        List<Found> kept = new ArrayList<>();
        for (Found found : clearestFirst) {
            double misfit = misfit(found.glance, kept);
            // The first clear tile has no other to be compared with.
            boolean first = kept.isEmpty() && found.logOdds() > CLEAR;
            Found judged = first ? found : new Found(found.glance, found.prior - misfit);
            if (judged.logOdds() > 0) {
                kept.add(judged);
            }
        }
        return kept;
    }

    /** Returns how much the clearer readings count against one, in log-odds. */
    private static double misfit(Glance tile, List<Found> clearer) {
        boolean hasLike = false;
        boolean hasSameMaterial = false;
        double overlap = 0;
        for (Found found : clearer) {
            Glance other = found.glance;
            double ratio = tile.frame.size() / other.frame.size();
            boolean like = ratio > 0.7 && ratio < 1 / 0.7;
            // Only a clear reading vouches for another. Otherwise the phantoms in a woven cloth would for each other.
            boolean clear = found.logOdds() > CLEAR;
            hasLike |= clear && like;
            hasSameMaterial |= clear && tile.shades.isOfSameMaterialAs(other.shades);
            if (covers(other, tile) || covers(tile, other)) {
                if (!like || tile.frame.coincides(other.frame)) {
                    return Double.POSITIVE_INFINITY;
                }
                // On a rack, a tile may stand in front of the lower half of another.
                overlap = Math.max(overlap, areParallel(tile.frame, other.frame) ? MISFIT / 2 : MISFIT * 1.5);
            }
        }
        return (hasLike ? 0 : MISFIT) + (hasSameMaterial ? 0 : MISFIT) + overlap;
    }

    private static boolean covers(Glance tile, Glance numeral) {
        Point offset = tile.outline().offsetOf(numeral.frame.centre());
        return Math.abs(offset.x()) < 0.5 && Math.abs(offset.y()) < 0.5;
    }

    private static boolean areParallel(Frame a, Frame b) {
        return a.down().dot(b.down()) > 0.8 * a.down().length() * b.down().length();
    }
}
