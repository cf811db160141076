package dev.bestmove.match3.design;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.match3.play.CompiledLevel;
import dev.bestmove.match3.play.GameRunner;
import dev.bestmove.match3.play.Player;
import java.util.function.LongSupplier;

/**
 * Has a bot play games of any level with one move limit. The results do not depend on the number of threads.
 *
 * @param extraMoves how many more moves a lost game gets, to see whether it was a near miss; 0 saves that time
 */
public record Sampler(Player.Factory bot, int limit, int extraMoves, long seed, int threads, StopCheck stop) {
    private static final int MAX_SCORES_KEPT = 2000;

    /**
     * Plays the games with numbers from {@code from} up to but not including {@code to}. If the level cannot be dealt,
     * the sample {@link Sample#isUndealt says so}. An exception would stop all the threads, and so the whole search.
     */
    Sample play(CompiledLevel level, long from, long to) {
        return collect(0, (part, tickets, own) -> {
            try {
                play(level, from, to, part, tickets, own);
            } catch (InputException cannotBeDealt) {
                part.markUndealt();
            }
        });
    }

    /** Plays some games, and keeps enough of their scores to choose the {@link Sample#stars}. */
    public Sample playForStars(CompiledLevel level, int games) {
        return collect(
                Math.min(games, MAX_SCORES_KEPT), (part, tickets, own) -> play(level, 0, games, part, tickets, own));
    }

    private Sample collect(int scoresKept, Workers.Part<Sample> job) {
        Sample total = new Sample(scoresKept);
        Workers.share(threads, stop, () -> new Sample(scoresKept), job).forEach(total::merge);
        return total;
    }

    private void play(CompiledLevel level, long from, long to, Sample part, LongSupplier tickets, StopCheck own) {
        GameRunner runner = new GameRunner(level, bot, own);
        for (long n = from + tickets.getAsLong(); n < to; n = from + tickets.getAsLong()) {
            runner.play(seed, n, limit);
            boolean nearMiss = runner.isNearMiss(extraMoves);
            if (own.stopped()) {
                return;
            }
            part.add(n, runner, nearMiss);
        }
    }

    /** A sampler whose games are independent of this one's. Each number gives other games. */
    public Sampler fresh(long number) {
        // The games use the streams from 0 up.
        return new Sampler(bot, limit, extraMoves, SeededRandom.stream(seed, -2 - number), threads, stop);
    }

    Sampler withBot(Player.Factory other) {
        return new Sampler(other, limit, extraMoves, seed, threads, stop);
    }

    Sampler withoutNearMisses() {
        return new Sampler(bot, limit, 0, seed, threads, stop);
    }

    /** A sampler for one thread of a job that is already parallel. */
    Sampler alone(StopCheck own) {
        return new Sampler(bot, limit, extraMoves, seed, 1, own);
    }
}
