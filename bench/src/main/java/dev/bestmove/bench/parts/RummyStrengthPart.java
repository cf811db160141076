package dev.bestmove.bench;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;

/** Whole games: how quick the arena is, and how strong the {@code expert} bot. */
record GameRace(Build revision, int rounds) {
    private static final int GAMES = 8000;
    /** In Okey and Indian rummy skill moves the result so little that it takes more games to see. */
    private static final int MORE_GAMES = 60_000;
    /** No fit and no choice of method has seen these deals. */
    private static final long SEED = 2027;

    void printSpeed() {
        Figures.header(
                "`simple` against `simple`",
                "an action",
                "times as fast as a loop on " + revision.name(),
                "actions a deal: ours, the loop's",
                "two threads, times one");
        for (String game : List.of("gin", "rummikub", "okey", "indian")) {
            List<Race.Times> sides = Race.unchecked(
                    rounds,
                    List.of(
                            new Race.Side(Build.WORKING, "arena:" + game + ":1"),
                            new Race.Side(revision, "loop:" + game),
                            new Race.Side(Build.WORKING, "arena:" + game + ":2")));
            double ours = Double.parseDouble(sides.get(0).answers().get(0));
            double theirs = Double.parseDouble(sides.get(1).answers().get(0));
            if (Math.abs(ours / theirs - 1) > 0.1) {
                throw new IllegalStateException(
                        game + ": our deals have " + ours + " actions, and the loop's " + theirs);
            }
            Figures.row(
                    "`" + game + "`",
                    Figures.time(Figures.mean(sides.get(0).means())),
                    Figures.ratio(sides.get(1).means(), sides.get(0).means()),
                    Words.decimal(ours, 1) + ", " + Words.decimal(theirs, 1),
                    Figures.ratio(sides.get(0).means(), sides.get(2).means()));
        }
        System.out.println("\nThe heap in use near the end of 1,000,000 matches of gin, beside that for 10,000: "
                + Figures.ratio(heapNearEnd(1_000_000), heapNearEnd(10_000)));
    }

    private static double heapNearEnd(int games) {
        AtomicLong used = new AtomicLong();
        ArenaJob.arena("gin").run(games, 1, Effort.FULL.onThreads(1).reportingTo(share -> {
            if (share > 0.99 && used.get() == 0) {
                ManagementFactory.getMemoryMXBean().gc();
                used.set(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            }
        }));
        return (double) used.get();
    }

    void printStrength() throws IOException {
        Figures.header(
                "rules",
                "bot",
                "against",
                "games",
                "wins",
                "95% interval",
                "of the decided",
                "mean score",
                "a decision",
                "in solves of " + revision.name());
        double gin = solve("gin:score");
        row("gin-eaai", "patient", "simple", gin);
        row("gin-eaai", "expert", "simple", gin);
        row("gin-eaai", "expert", "patient", gin);
        RummikubRace.prepare(RummikubTurns.GAMES);
        double rummikub = solve("rummikub:" + RummikubTurns.GAMES.name() + ":score");
        row("rummikub", "patient", "simple", rummikub);
        row("rummikub", "expert", "patient", rummikub);
        row("okey", "expert", "patient", solve("okey:score"));
        row("indian", "expert", "patient", solve("indian:score"));
    }

    /** The mean time of the revision's quickest one-turn solve. */
    private double solve(String job) {
        return Figures.mean(
                Race.run(1, List.of(new Race.Side(revision, job))).get(0).means());
    }

    private static void row(String game, String bot, String opponent, double solve) {
        LongAdder nanos = new LongAdder();
        LongAdder decisions = new LongAdder();
        int games = List.of("okey", "indian").contains(game) ? MORE_GAMES : GAMES;
        List<Arena.Standing> standings = Arena.of(Rules.named(game))
                .actionLimit(Duration.ZERO)
                .add(bot, seed -> view -> {
                    long start = System.nanoTime();
                    Action action = Strategy.named(bot, seed).choose(view);
                    nanos.add(System.nanoTime() - start);
                    decisions.increment();
                    // Through its text, so that the referee checks every meld as it would a stranger's.
                    return view.action(action.toString());
                })
                .add(opponent)
                .run(games, SEED, Effort.FULL)
                .standings();
        Arena.Standing first = standings.get(0);
        Figures.agree(game + ", forfeits of " + bot, first.fault(), Optional.empty());
        double decision = (double) nanos.sum() / decisions.sum();
        Figures.row(
                "`" + game + "`",
                "`" + bot + "`",
                "`" + opponent + "`",
                Words.number(games),
                percent(first.winRate()),
                percent(first.low()) + " to " + percent(first.high()),
                percent((double) first.wins() / (first.wins() + standings.get(1).wins())),
                Words.decimal(first.meanScore(), 2) + " ±" + Words.decimal(first.scoreError(), 2),
                Figures.time(decision),
                Words.decimal(decision / solve, 1));
    }

    private static String percent(double share) {
        return Words.decimal(100 * share, 1) + "%";
    }
}
