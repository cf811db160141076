package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Threads;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code match3} commands on a level. */
final class LevelCommands {
    private LevelCommands() {}

    abstract static class OnLevel extends Action {
        @Option(names = "--bot", paramLabel = "BOT", description = "random, greedy (default) or lookahead.")
        Optional<String> bot = Optional.empty();

        @Option(names = "--games", paramLabel = "N", description = "How many games to play (default: 1000).")
        Optional<Long> games = Optional.empty();

        @Mixin
        Seed seed = new Seed();

        @Mixin
        Threads threads = new Threads();

        @Mixin
        ReplyFlags.Timed flags = new ReplyFlags.Timed();

        static LevelFile level(Console console, String file) throws IOException {
            return new Source(console, file).json(LevelFile.class);
        }

        LevelOps.Simulate runs(LevelFile level, Optional<Long> timeLimitMs) {
            return new LevelOps.Simulate(level, bot, games, seed.field(), threads.field(), timeLimitMs);
        }

        /** Some faults of a level show only in play. */
        static void blame(Console console, String file) {
            console.origin("", new Source(console, file).shown());
            console.origin("colours", new Source(console, file).shown());
        }
    }

    @Command(
            name = "simulate",
            description = "Have a bot play levels many times, and report how it fared.",
            footer = "%nExample:%n  bestmove match3 simulate examples/levels/2-harvest.json --bot greedy --games 2000")
    static final class Simulate extends OnLevel {
        @Parameters(arity = "0..*", paramLabel = "LEVEL", description = "Level files; several give one table.")
        List<String> files = new ArrayList<>();

        @Option(names = "--csv", description = "Print the table as CSV.")
        boolean csv;

        @Override
        public int run(Console console) throws IOException {
            if (csv && flags.json) {
                throw InputException.invalid("choose --csv or --json, not both");
            }
            List<String> names = files.isEmpty() ? List.of(Source.STANDARD) : files;
            List<LevelFile> levels = new ArrayList<>();
            for (String file : names) {
                levels.add(level(console, file));
            }
            List<LevelOps.Figures> figures = figures(console, names, levels);
            List<LevelDrawing.Row> rows = new ArrayList<>();
            for (int i = 0; i < levels.size(); i++) {
                LevelDrawing.Row row = new LevelDrawing.Row(levels.get(i).name().orElse(names.get(i)), figures.get(i));
                flags.show(console, row.figures(), unused -> rows.add(row));
            }
            if (csv) {
                new LevelDrawing(console).csv(rows);
            } else if (!flags.json) {
                new LevelDrawing(console).report(rows);
            }
            return Console.DONE;
        }

        /**
         * One time limit covers all the levels. Each gets an equal share of what is left, so that each has figures;
         * time that quick levels did not need then goes to those that were cut short.
         */
        private List<LevelOps.Figures> figures(Console console, List<String> names, List<LevelFile> levels) {
            long start = System.nanoTime();
            Map<Integer, LevelOps.Figures> figures = new TreeMap<>();
            long[] shares = new long[levels.size()];
            List<Integer> due = IntStream.range(0, levels.size()).boxed().toList();
            for (int pass = 0; pass < 2; pass++) {
                for (int n = 0; n < due.size(); n++) {
                    int i = due.get(n);
                    long spent = (System.nanoTime() - start) / 1_000_000;
                    int waiting = due.size() - n;
                    Optional<Long> share =
                            flags.limit().map(limit -> limit < 0 ? limit : Math.max(0, limit - spent) / waiting);
                    if (pass == 0 || share.orElse(0L) > shares[i]) {
                        blame(console, names.get(i));
                        shares[i] = share.orElse(0L);
                        figures.merge(
                                i,
                                LevelOps.simulate(runs(levels.get(i), share), flags.allowance(console)),
                                (first, second) -> second.games() > first.games() ? second : first);
                    }
                }
                due = figures.entrySet().stream()
                        .filter(level -> level.getValue().games() < games.orElse(LevelOps.USUAL_GAMES))
                        .map(Map.Entry::getKey)
                        .toList();
            }
            return List.copyOf(figures.values());
        }
    }

    @Command(
            name = "tune",
            description = "Find the move limit that comes nearest to a win rate.",
            footer = "%nExample:%n  bestmove match3 tune examples/levels/2-harvest.json --win-rate 0.4")
    static final class Tune extends OnLevel {
        @Parameters(arity = "0..1", paramLabel = "LEVEL", description = "The level file.")
        String file = Source.STANDARD;

        @Option(
                names = "--win-rate",
                required = true,
                paramLabel = "SHARE",
                description = "The wanted rate, from 0 to 1.")
        double winRate;

        @Override
        public int run(Console console) throws IOException {
            LevelOps.Tune request = new LevelOps.Tune(runs(level(console, file), flags.limit()), winRate);
            blame(console, file);
            flags.show(console, LevelOps.tune(request, flags.allowance(console)), new LevelDrawing(console)::tuning);
            return Console.DONE;
        }
    }
}
