package dev.bestmove.bench;

import dev.bestmove.contest.Task;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Times whole processes through each tree's {@code ./bestmove}: small commands, and large inputs in a 64 MiB heap. */
record Processes(Build revision, int rounds) {
    private static final List<String> EMPTY_JVM = List.of(Build.JAVA, "-cp", Build.CLASSES, EmptyJvm.class.getName());
    private static final List<Path> OUTPUTS =
            List.of(Path.of("bench/target/ours.txt"), Path.of("bench/target/theirs.txt"));
    private static final int RUNS_A_ROUND = 5;

    void print() throws IOException {
        Figures.header("small command", "time", "times an empty JVM", "times as fast as " + revision.name());
        small("contest solve", "skale", "examples/skale.txt");
        small("contest check", "skale", "examples/skale.txt", "examples/skale.ans");
        small("contest explain", "tabla", "examples/tabla.txt");
        small("rummy solve", "--rules", "rummikub", "--hand", "b7 k7 o1", "--table", "r4-7");
        small("rummy solve --json", "--rules", "gin", "--hand", "AS 2S 3S 7H 7D 9C 10C 4H 5H 2D KD");
        small("rummy solve --rules examples/six-players.json", "--hand", "b7 k7 o1", "--table", "r4-7");
        small("rummy advise", "--rules", "gin", "--hand", "AS 2S 3S 7H 7D 9C 10C 4H 5H 2D KD");
        small("match3 moves", "examples/board.txt");
        small("pieces pairs", "examples/skylines.txt");
        small("pieces pack", "--pieces", "pentominoes", "--board", "6x10");
        Path request = Files.writeString(
                Path.of("bench/target/request.jsonl"),
                "{\"op\":\"rummy.solve\",\"rules\":\"gin\",\"hand\":\"A-5S 7H 7D 9C 10C KD\"}\n");
        small("batch", request.toString());
        small("--help");

        Figures.header("large input, 64 MiB heap", "time", "times as fast as " + revision.name());
        large("`pieces pairs`, 10,000,000 pieces", "pieces pairs " + skylines(10_000_000));
        Path deals = deals(1_000_000);
        large("`contest solve skale`, 1,000,000 deals", "contest solve skale " + deals);
        Path answer =
                Files.copy(OUTPUTS.get(0), Path.of("bench/target/answer.txt"), StandardCopyOption.REPLACE_EXISTING);
        large("`contest check skale`, 1,000,000 deals", "contest check skale " + deals + " " + answer);
    }

    /** Their wording may change between revisions, so each need only succeed. */
    private void small(String command, String... more) {
        List<String> words =
                Stream.concat(Stream.of(command.split(" ")), Stream.of(more)).toList();
        List<double[]> times = race(
                List.of(on(Build.WORKING, words), new ProcessBuilder(EMPTY_JVM), on(revision, words)), RUNS_A_ROUND);
        Figures.row(
                "`" + command + "`",
                Figures.time(Figures.mean(times.get(0))),
                Figures.ratio(times.get(0), times.get(1)),
                Figures.ratio(times.get(2), times.get(0)));
    }

    private void large(String title, String command) throws IOException {
        List<ProcessBuilder> sides =
                List.of(on(Build.WORKING, List.of(command.split(" "))), on(revision, List.of(command.split(" "))));
        for (int side = 0; side < sides.size(); side++) {
            sides.get(side)
                    .redirectOutput(OUTPUTS.get(side).toFile())
                    .environment()
                    .put("JAVA_OPTS", "-Xmx64m");
        }
        List<double[]> times = race(sides, 3);
        Figures.agree(title + ", the first byte that differs", Files.mismatch(OUTPUTS.get(0), OUTPUTS.get(1)), -1L);
        Figures.row(title, Figures.time(Figures.mean(times.get(0))), Figures.ratio(times.get(1), times.get(0)));
    }

    private static ProcessBuilder on(Build build, List<String> words) {
        return new ProcessBuilder(
                Stream.concat(Stream.of(build.launcher()), words.stream()).toList());
    }

    /** Each side's median in each round. A first run, in which a launcher may make its archive, is not timed. */
    private List<double[]> race(List<ProcessBuilder> sides, int runs) {
        sides.forEach(Build::output);
        List<double[]> medians =
                new ArrayList<>(sides.stream().map(side -> new double[rounds]).toList());
        for (int round = 0; round < rounds; round++) {
            double[][] times = new double[sides.size()][runs];
            for (int run = 0; run < runs * sides.size(); run++) {
                ProcessBuilder side = sides.get(run % sides.size());
                times[run % sides.size()][run / sides.size()] = Figures.nanos(() -> Build.output(side));
            }
            for (int side = 0; side < sides.size(); side++) {
                medians.get(side)[round] = Figures.percentile(times[side], 0.5);
            }
        }
        return medians;
    }

    private static Path deals(int count) throws IOException {
        Path file = Path.of("bench/target/deals.txt");
        try (Writer out = Files.newBufferedWriter(file)) {
            Task.named("skale").generate(1, count, out);
        }
        return file;
    }

    private static Path skylines(int count) throws IOException {
        Random random = new Random(1);
        byte[] text = new byte[6 * count];
        for (int i = 0; i < text.length; i++) {
            text[i] = (byte) (i % 6 == 5 ? '\n' : '1' + random.nextInt(9));
        }
        return Files.write(Path.of("bench/target/skylines.txt"), text);
    }
}
