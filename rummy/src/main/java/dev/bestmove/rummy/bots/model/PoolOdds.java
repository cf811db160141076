package dev.bestmove.rummy.bots.model;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The chance of winning a pool from any totals, between equally good players. Each player is assumed to collect
 * penalties independently of the others, and the one who lasts the most deals wins. Immutable.
 */
final class PoolOdds {
    private static final Map<Integer, PoolOdds> KNOWN = new ConcurrentHashMap<>();

    private static final int BAND = 10;
    /** About what percentage of deals cost a good player 1 to 10 points, 11 to 20 points, and so on. */
    private static final int[] SHARES = {14, 24, 11, 8, 4, 2, 2, 5};
    /** The percentage of deals that cost nothing, because the player wins them. */
    private static final int FREE_SHARE = 30;

    /** Indexed by the points that would put a player out, and a number of deals: the chance of lasting that long. */
    private final double[][] lasts;

    private PoolOdds(int outAt) {
        // Hardly anybody lasts longer than this.
        int deals = 12 + outAt / 8;
        lasts = new double[outAt + 1][deals + 1];
        for (int room = 1; room <= outAt; room++) {
            lasts[room][0] = 1;
            for (int deal = 1; deal < deals; deal++) {
                double sum = FREE_SHARE * BAND * lasts[room][deal - 1];
                for (int points = 1; points <= Math.min(room, BAND * SHARES.length); points++) {
                    sum += SHARES[(points - 1) / BAND] * lasts[room - points][deal - 1];
                }
                lasts[room][deal] = sum / (100 * BAND);
            }
        }
    }

    static PoolOdds to(int outAt) {
        return KNOWN.computeIfAbsent(outAt, PoolOdds::new);
    }

    /** A seat's chance. At least one seat must still be in. */
    double chance(int[] totals, int seat) {
        double own = 0;
        double all = 0;
        for (int deal = 1; deal < lasts[0].length; deal++) {
            // An opponent who goes out in the same deal counts as outlasted half of the time.
            double allOut = 1;
            double hazards = 0;
            double ownHazard = 0;
            for (int other = 0; other < totals.length; other++) {
                double[] chances = lasts[Math.max(0, lasts.length - 1 - totals[other])];
                double out = 1 - (chances[deal - 1] + chances[deal]) / 2;
                double hazard = (chances[deal - 1] - chances[deal]) / Math.max(out, Double.MIN_NORMAL);
                allOut *= out;
                hazards += hazard;
                ownHazard = other == seat ? hazard : ownHazard;
            }
            own += allOut * ownHazard;
            all += allOut * hazards;
        }
        return own / all;
    }
}
