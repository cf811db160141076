package dev.bestmove.bench.jobs;

import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.core.Effort;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Rules;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Plays whole games between two {@code simple} bots in an {@link Arena}. The arguments are a preset's name and the
 * number of threads. A unit is one game, which in gin is a match of several deals.
 */
public final class ArenaJobs implements JobFactory {
    private static final long SEED = 1;

    @Override
    public Job create(List<String> args) {
        int games = games(args.get(0));
        Arena arena = arena(args.get(0));
        Effort effort = Effort.FULL.onThreads(Integer.parseInt(args.get(1)));
        return Job.keepingResults(
                1,
                games,
                unused -> arena.run(games, SEED, effort).standings().stream()
                        .map(bot -> bot.wins() + " " + bot.meanScore())
                        .toList()
                        .toString());
    }

    /** The mean number of actions in a game of a preset's job. */
    public static double actionsPerGame(String preset) {
        AtomicLong actions = new AtomicLong();
        arena(preset)
                .recordTo((deal, names) -> actions.addAndGet(deal.actions().size()))
                .run(games(preset), SEED, Effort.FULL);
        return (double) actions.get() / games(preset);
    }

    /** An arena of two {@code simple} bots. */
    public static Arena arena(String preset) {
        return Arena.of(Rules.named(preset)).add("simple").add("simple");
    }

    /** About a fifth of a second's work, so that starting the threads counts for little. */
    private static int games(String preset) {
        return switch (preset) {
            case "rummikub" -> 300;
            case "okey", "indian" -> 2000;
            default -> 4000;
        };
    }
}
