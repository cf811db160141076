package dev.bestmove.bench;

import dev.bestmove.contest.Task;
import dev.bestmove.core.internal.Dice;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Times whole processes: start-up, and large inputs in a 64 MiB heap. */
public final class Processes {
    private Processes() {}

    /** The baseline: prints a line, after reading any file that it is given. */
    public static void main(String[] args) throws IOException {
        for (String file : args) {
            try (InputStream in = new FileInputStream(file)) {
                in.transferTo(OutputStream.nullOutputStream());
            }
        }
        System.out.println("done");
    }

    static void print() throws IOException {
        Bench.header("whole process, 64 MiB heap", "time", "compared with", "its time", "times as long");
        String bare = "java -Xmx64m -cp bench/target/classes " + Processes.class.getName();
        for (Task task : Task.all()) {
            String name = task.statement().name();
            compare(
                    "`contest solve " + name + "`, the example",
                    "./bestmove contest solve " + name + " examples/" + name + ".txt",
                    "printing a line",
                    bare,
                    21);
        }
        compare(
                "skale, 1,000,000 deals",
                "./bestmove contest solve skale " + deals(1_000_000),
                "100,000 deals",
                "./bestmove contest solve skale " + deals(100_000),
                3);
        String many = skylines(10_000_000);
        compare(
                "`pieces pairs`, 10,000,000 pieces",
                "./bestmove pieces pairs " + many,
                "1,000,000 pieces",
                "./bestmove pieces pairs " + skylines(1_000_000),
                3);
        compare("the same", "./bestmove pieces pairs " + many, "only reading the file", bare + " " + many, 3);
    }

    private static String deals(int count) throws IOException {
        Path file = Path.of("bench/target/deals-" + count);
        try (Writer out = Files.newBufferedWriter(file)) {
            Task.named("skale").generate(1, count, out);
        }
        return file.toString();
    }

    private static String skylines(int count) throws IOException {
        Dice dice = new Dice(1);
        byte[] text = new byte[6 * count];
        for (int i = 0; i < text.length; i++) {
            text[i] = (byte) (i % 6 == 5 ? '\n' : '1' + dice.below(9));
        }
        return Files.write(Path.of("bench/target/skylines-" + count), text).toString();
    }

    private static void compare(String job, String command, String other, String otherCommand, int runs) {
        double ours = Bench.median(runs, () -> run(command));
        double theirs = Bench.median(runs, () -> run(otherCommand));
        Bench.row(job, Bench.time(ours), other, Bench.time(theirs), Bench.ratio(ours, theirs));
    }

    private static void run(String command) {
        ProcessBuilder builder = new ProcessBuilder(command.split(" "))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("JAVA_OPTS", "-Xmx64m");
        try {
            Bench.agree(
                    "the exit code of " + command,
                    builder.start().onExit().join().exitValue(),
                    0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
