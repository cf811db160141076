package dev.bestmove.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.Task;
import dev.bestmove.contest.Verdict;
import dev.bestmove.core.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs a program once, in a scratch directory of its own, and judges what it wrote. */
final class Runner {
    private static final long POLL_MILLIS = 10;
    private static final int SHOWN_BYTES = 2000;

    private final Task task;
    private final Program program;
    private final String input;
    private final Path scratch;
    private final Path work;
    private final Path answer;
    private final Family family;

    private Runner(Task task, Program program, String input, Scratch place) throws IOException {
        this.task = task;
        this.program = program;
        this.input = input;
        scratch = place.folder;
        family = place.family;
        work = Files.createDirectory(scratch.resolve("work"));
        answer = program.outputName().isEmpty() ? scratch.resolve("out") : work.resolve(program.outputName());
    }

    static Trial run(Task task, Program program, String input) throws IOException {
        try (Scratch place = new Scratch()) {
            return new Runner(task, program, input, place).run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        }
    }

    private Trial run() throws IOException, InterruptedException {
        Process process = start();
        long start = System.nanoTime();
        long mostBytes = (16L << 20) + 4L * input.length();
        boolean ended = false;
        Duration time = Duration.ZERO;
        for (int poll = 1; !ended && time.compareTo(program.timeLimit()) <= 0 && written() <= mostBytes; poll++) {
            ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            time = Duration.ofNanos(System.nanoTime() - start);
            if (poll % 10 == 0) {
                family.count();
            }
        }
        family.stop();
        if (written() > mostBytes) {
            return trial(Trial.Outcome.TOO_MUCH_OUTPUT, "it wrote more than " + (mostBytes >> 20) + " MiB", time);
        }
        if (!ended || time.compareTo(program.timeLimit()) > 0) {
            return trial(
                    Trial.Outcome.TIME_OUT,
                    "it ran for more than " + program.timeLimit().toMillis() + " ms",
                    time);
        }
        if (process.exitValue() != 0) {
            return trial(
                    Trial.Outcome.CRASH,
                    ("it ended with exit code " + process.exitValue() + "\n" + head(scratch.resolve("err"))).strip(),
                    time);
        }
        return judge(time);
    }

    private Process start() throws IOException {
        Path standardInput =
                Files.writeString(scratch.resolve("in"), program.inputName().isEmpty() ? input : "");
        ProcessBuilder builder = new ProcessBuilder(program.runsInScratch() ? program.portable() : program.command())
                .redirectInput(standardInput.toFile())
                .redirectOutput(scratch.resolve("out").toFile())
                .redirectError(scratch.resolve("err").toFile());
        if (!program.inputName().isEmpty()) {
            Files.writeString(work.resolve(program.inputName()), input);
        }
        if (program.runsInScratch()) {
            // "java Main" looks for its class in the directory that it was typed in.
            builder.directory(work.toFile())
                    .environment()
                    .putIfAbsent("CLASSPATH", Path.of("").toAbsolutePath().toString());
        }
        return family.start(builder);
    }

    private long written() {
        return Stream.of(scratch.resolve("out"), scratch.resolve("err"), answer)
                .distinct()
                .mapToLong(file -> file.toFile().length())
                .sum();
    }

    private Trial judge(Duration time) throws IOException {
        if (!Files.isRegularFile(answer)) {
            return trial(Trial.Outcome.WRONG_ANSWER, "it wrote no " + program.outputName(), time);
        }
        try (InputStream output = Files.newInputStream(answer)) {
            Verdict verdict = task.check(SavedText.of(input), output);
            return trial(
                    verdict.kind() == Verdict.Kind.RIGHT ? Trial.Outcome.OK : Trial.Outcome.WRONG_ANSWER,
                    verdict.message(),
                    time);
        }
    }

    private Trial trial(Trial.Outcome outcome, String message, Duration time) throws IOException {
        return new Trial(input, head(answer), outcome, message, time);
    }

    private static String head(Path file) throws IOException {
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return new String(in.readNBytes(SHOWN_BYTES), UTF_8);
        }
    }
}
