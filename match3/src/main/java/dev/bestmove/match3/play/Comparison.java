package dev.bestmove.match3.play;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Statistics;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Totals;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.match3.engine.GameState;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;

/**
 * The results of playing the same seeds on a level and on variations of it. A seed counts only once every variation has
 * been played with it, so all the rates are based on the same games even if the time runs out.
 */
public final class Comparison implements Totals {
    private long games;
    private long cutOff;

    /** The games won on each level. The original has index 0. */
    private final long[] wins;

    /** For each level, the seeds that were won either on it or on the original, but not on both. */
    private final long[] changed;

    private Comparison(int levels) {
        wins = new long[levels];
        changed = new long[levels];
    }

    /** Plays the games that {@link Simulator} would, on each level. The first level is the original. */
    public static Comparison play(
            List<CompiledLevel> levels, int limit, Player.Factory bot, int games, long seed, Effort effort) {
        Job job = new Job(levels, limit, bot, games, seed, effort);
        Comparison total = new Comparison(levels.size());
        Workers.share(
                        Math.min(effort.threads(), games),
                        GameState.stopCheck(effort),
                        () -> new Comparison(levels.size()),
                        job::play)
                .forEach(total::merge);
        return total;
    }

    private record Job(List<CompiledLevel> levels, int limit, Player.Factory bot, int games, long seed, Effort effort) {
        void play(Comparison part, LongSupplier tickets, StopCheck stop) {
            List<GameRunner> runners = levels.stream()
                    .map(level -> new GameRunner(level, bot, stop))
                    .toList();
            boolean[] won = new boolean[runners.size()];
            for (long n = tickets.getAsLong(); n < games; n = tickets.getAsLong()) {
                int cutOff = 0;
                for (int i = 0; i < won.length; i++) {
                    GameRunner runner = runners.get(i);
                    runner.play(seed, n, limit);
                    if (stop.stopped()) {
                        return;
                    }
                    won[i] = runner.isWon();
                    cutOff += runner.game.isCutOff() && !won[i] ? 1 : 0;
                }
                part.add(won, cutOff);
                effort.report((n + 1.0) / games);
            }
        }
    }

    private void add(boolean[] won, int gamesCutOff) {
        games++;
        cutOff += gamesCutOff;
        for (int i = 0; i < won.length; i++) {
            wins[i] += won[i] ? 1 : 0;
            changed[i] += won[i] != won[0] ? 1 : 0;
        }
    }

    private void merge(Comparison other) {
        games += other.games;
        cutOff += other.cutOff;
        Arrays.setAll(wins, i -> wins[i] + other.wins[i]);
        Arrays.setAll(changed, i -> changed[i] + other.changed[i]);
    }

    @Override
    public void exchange(LongUnaryOperator each) {
        games = each.applyAsLong(games);
        cutOff = each.applyAsLong(cutOff);
        Totals.exchange(wins, each);
        Totals.exchange(changed, each);
    }

    /** The number of games that were finished on each level. */
    public long games() {
        return games;
    }

    /** The number of games, on all the levels together, that were lost because a cascade did not end. */
    public long cutOff() {
        return cutOff;
    }

    public long wins(int level) {
        return wins[level];
    }

    /** The standard error of the difference between a level's win rate and the original's. It needs two games. */
    public double error(int level) {
        return Statistics.standardError(games, (double) (wins[level] - wins[0]), (double) changed[level]);
    }
}
