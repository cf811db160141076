package dev.bestmove.bench;

import dev.bestmove.bench.harness.Build;
import dev.bestmove.bench.harness.Comparison;
import dev.bestmove.bench.parts.DesignPart;
import dev.bestmove.bench.parts.EnginesPart;
import dev.bestmove.bench.parts.GamesPart;
import dev.bestmove.bench.parts.HandsPart;
import dev.bestmove.bench.parts.LayingPart;
import dev.bestmove.bench.parts.LevelsPart;
import dev.bestmove.bench.parts.LoadPart;
import dev.bestmove.bench.parts.Match3StrengthPart;
import dev.bestmove.bench.parts.MemoryPart;
import dev.bestmove.bench.parts.PackingPart;
import dev.bestmove.bench.parts.ProcessesPart;
import dev.bestmove.bench.parts.RummikubPart;
import dev.bestmove.bench.parts.RummyStrengthPart;
import dev.bestmove.bench.parts.SitePart;
import dev.bestmove.bench.parts.SuitePart;
import dev.bestmove.bench.parts.TimedPart;
import dev.bestmove.bench.parts.TrainingPart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs the benchmarks. {@code bench/run} checks the arguments, builds, and starts this class in the project's root. */
public final class Bench {
    private static final Map<String, TimedPart> TIMED = Map.ofEntries(
            Map.entry("engines", new EnginesPart()),
            Map.entry("hands", new HandsPart()),
            Map.entry("rummikub", new RummikubPart()),
            Map.entry("laying", new LayingPart()),
            Map.entry("games", new GamesPart()),
            Map.entry("levels", new LevelsPart()),
            Map.entry("training", new TrainingPart()),
            Map.entry("packing", new PackingPart()),
            Map.entry("suite", new SuitePart()),
            Map.entry("processes", new ProcessesPart()),
            Map.entry("site", new SitePart()),
            Map.entry("load", new LoadPart()));

    private Bench() {}

    /**
     * Takes the number of rounds, a revision's name, the folder in which it is built, and the names of the parts to
     * run. If the revision's name is empty, this prints the tables of docs/performance.md. Otherwise it compares the
     * working tree with the revision, and exits with 1 if their answers differ.
     */
    public static void main(String[] args) throws IOException {
        int rounds = Integer.parseInt(args[0]);
        List<String> parts = List.of(args).subList(3, args.length);
        System.out.println("Measured on " + machine() + ".");
        if (args[1].isEmpty()) {
            for (String part : parts) {
                print(part, rounds);
            }
            return;
        }
        Comparison comparison = new Comparison(new Build(args[1], Path.of(args[2])), rounds);
        comparison.printHeader();
        for (String part : parts) {
            timed(part).compare(comparison);
        }
        comparison.printSummary();
        System.exit(comparison.answersAgree() ? 0 : 1);
    }

    private static void print(String part, int rounds) throws IOException {
        switch (part) {
            case "rummy-strength" -> RummyStrengthPart.print();
            case "design" -> DesignPart.print();
            case "match3-strength" -> Match3StrengthPart.print();
            case "memory" -> MemoryPart.print();
            default -> timed(part).print(rounds);
        }
    }

    private static TimedPart timed(String part) {
        return Objects.requireNonNull(TIMED.get(part), "there is no timed part " + part);
    }

    private static String machine() throws IOException {
        // Java cannot name the processor, and only Linux has this file.
        Path cpuInfo = Path.of("/proc/cpuinfo");
        List<String> lines = Files.exists(cpuInfo) ? Files.readAllLines(cpuInfo) : List.of();
        String processor = lines.stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(System.getProperty("os.arch"));
        return Runtime.getRuntime().availableProcessors() + " cores of " + processor + " under "
                + System.getProperty("os.name") + ", with " + System.getProperty("java.vm.name") + " "
                + Runtime.version();
    }
}
