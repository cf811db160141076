package dev.bestmove.rummy.bots.model;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A table of the chance of winning a gin match from any pair of totals, between equally good players. Immutable. */
final class RaceOdds {
    private static final Map<Integer, RaceOdds> KNOWN = new ConcurrentHashMap<>();
    private static final int BAND = 5;
    /** Among good players, about what percentage of won deals score 1 to 5 points, 6 to 10 points, and so on. */
    private static final int[] SHARES = {8, 8, 8, 7, 7, 17, 12, 9, 8, 6, 4, 2, 4};

    private final int target;
    /** Indexed by the points that each side still needs. */
    private final double[][] chances;

    private RaceOdds(int target) {
        this.target = target;
        chances = new double[target + 1][target + 1];
        Arrays.fill(chances[0], 1);
        for (int mine = 1; mine <= target; mine++) {
            for (int theirs = 1; theirs <= target; theirs++) {
                double sum = 0;
                for (int points = 1; points <= BAND * SHARES.length; points++) {
                    sum += SHARES[(points - 1) / BAND]
                            * (chances[Math.max(0, mine - points)][theirs]
                                    + chances[mine][Math.max(0, theirs - points)]);
                }
                chances[mine][theirs] = sum / (2 * 100 * BAND);
            }
        }
    }

    static RaceOdds to(int target) {
        return KNOWN.computeIfAbsent(target, RaceOdds::new);
    }

    double chance(int mine, int theirs) {
        return chances[Math.max(0, target - mine)][Math.max(0, target - theirs)];
    }
}
