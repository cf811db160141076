package dev.bestmove.bench.parts;

import dev.bestmove.bench.baseline.EmptyJvm;
import dev.bestmove.bench.harness.Build;
import dev.bestmove.bench.harness.Commands;
import dev.bestmove.bench.harness.Comparison;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Measurement;
import dev.bestmove.bench.harness.Samples;
import dev.bestmove.contest.Task;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times whole runs of {@code ./bestmove}: small commands beside an empty JVM, and large inputs in a 64 MiB heap. */
public final class ProcessesPart implements TimedPart {
    private static final int SMALL_RUNS = 5;
    private static final String GIN_HAND = "AS 2S 3S 7H 7D 9C 10C 4H 5H 2D KD";
    private static final Path REQUEST = Path.of("bench/target/request.jsonl");
    private static final Path SKYLINES = Path.of("bench/target/skylines.txt");
    private static final Path DEALS = Path.of("bench/target/deals.txt");
    private static final Path ANSWER = Path.of("bench/target/answer.txt");
    private static final Path OUTPUT = Path.of("bench/target/output.txt");

    private static final List<Command> SMALL = List.of(
            small("contest solve", "skale", "examples/skale.txt"),
            small("contest check", "skale", "examples/skale.txt", "examples/skale.ans"),
            small("contest explain", "tabla", "examples/tabla.txt"),
            small("rummy solve", "--rules", "rummikub", "--hand", "b7 k7 o1", "--table", "r4-7"),
            small("rummy solve --json", "--rules", "gin", "--hand", GIN_HAND),
            small("rummy solve --rules examples/six-players.json", "--hand", "b7 k7 o1", "--table", "r4-7"),
            small("rummy advise", "--rules", "gin", "--hand", GIN_HAND),
            small("match3 moves", "examples/board.txt"),
            small("pieces pairs", "examples/skylines.txt"),
            small("pieces pack", "--pieces", "pentominoes", "--board", "6x10"),
            small("batch", REQUEST.toString()),
            small("--help"));

    private static final Command SOLVE_DEALS = large("contest solve skale", "1,000,000 deals", DEALS);
    private static final List<Command> LARGE = List.of(
            large("pieces pairs", "10,000,000 pieces", SKYLINES),
            SOLVE_DEALS,
            large("contest check skale", "1,000,000 deals", DEALS, ANSWER));

    private record Command(String title, List<String> words) {
        ProcessBuilder on(Build build) {
            return new ProcessBuilder(
                    Stream.concat(Stream.of(build.launcher()), words.stream()).toList());
        }

        ProcessBuilder inSmallHeap(Build build, Path output) {
            ProcessBuilder process = on(build).redirectOutput(output.toFile());
            process.environment().put("JAVA_OPTS", "-Xmx64m");
            return process;
        }
    }

    private static Command small(String command, String... more) {
        return new Command(
                "`" + command + "`",
                Stream.concat(Stream.of(command.split(" ")), Stream.of(more)).toList());
    }

    private static Command large(String command, String size, Path... files) {
        Command plain = small(command, Stream.of(files).map(Path::toString).toArray(String[]::new));
        return new Command(plain.title + ", " + size, plain.words);
    }

    @Override
    public void print(int rounds) throws IOException {
        writeInputs();
        ProcessBuilder emptyJvm = new ProcessBuilder(Build.JAVA, "-cp", Build.BENCH_CLASSES, EmptyJvm.class.getName());
        Markdown.header("small command", "time", "times as long as an empty JVM");
        for (Command command : SMALL) {
            double[] ours = new double[rounds];
            double[] empty = new double[rounds];
            for (int round = 0; round < rounds; round++) {
                ours[round] = medianTime(command.on(Build.WORKING));
                empty[round] = medianTime(emptyJvm);
            }
            Markdown.row(command.title, Markdown.time(Samples.mean(ours)), Markdown.ratio(ours, empty));
        }
        Markdown.header("large input, 64 MiB heap", "time");
        for (Command command : LARGE) {
            double[] times = IntStream.range(0, rounds)
                    .mapToDouble(round -> Commands.time(command.inSmallHeap(Build.WORKING, OUTPUT)))
                    .toArray();
            Markdown.row(command.title, Markdown.time(Samples.mean(times)));
        }
    }

    /** A small command's wording may change between revisions, so it need only succeed. */
    @Override
    public void compare(Comparison comparison) throws IOException {
        writeInputs();
        for (Command command : SMALL) {
            comparison.compareTrial(
                    List.of("the command " + command.title),
                    build -> List.of(Measurement.of(medianTime(command.on(build)), "")));
        }
        for (Command command : LARGE) {
            comparison.compareTrial(List.of(command.title), build -> {
                double nanos = Commands.time(command.inSmallHeap(build, OUTPUT));
                return List.of(
                        Measurement.of(nanos, "output with hash " + Arrays.hashCode(Files.readAllBytes(OUTPUT))));
            });
        }
    }

    private static double medianTime(ProcessBuilder command) {
        return Samples.percentile(
                IntStream.range(0, SMALL_RUNS)
                        .mapToDouble(run -> Commands.time(command))
                        .toArray(),
                0.5);
    }

    private static void writeInputs() throws IOException {
        Files.writeString(REQUEST, "{\"op\":\"rummy.solve\",\"rules\":\"gin\",\"hand\":\"A-5S 7H 7D 9C 10C KD\"}\n");
        Random random = new Random(1);
        byte[] skylines = new byte[6 * 10_000_000];
        for (int i = 0; i < skylines.length; i++) {
            skylines[i] = (byte) (i % 6 == 5 ? '\n' : '1' + random.nextInt(9));
        }
        Files.write(SKYLINES, skylines);
        try (Writer out = Files.newBufferedWriter(DEALS)) {
            Task.named("skale").generate(1, 1_000_000, out);
        }
        Commands.output(SOLVE_DEALS.inSmallHeap(Build.WORKING, ANSWER));
    }
}
