package dev.bestmove.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.Task;
import dev.bestmove.contest.Verdict;
import dev.bestmove.core.InputException;
import dev.bestmove.core.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs a program on one input, enforces its limits, and checks its output. Each run has its own temporary directory.
 */
final class Runner {
    private static final long POLL_MILLIS = 10;
    private static final int SHOWN_BYTES = 2000;
    private static final int SEGMENTATION_FAULT = 139;
    /** The limit on the total size of the files that a submission writes. */
    private static final long MAX_DISK_BYTES = 256L << 20;
    /** Matches what Python, C++ and Java print when they run out of memory. */
    private static final Pattern OUT_OF_MEMORY = Pattern.compile("MemoryError|std::bad_alloc");

    private final Task task;
    private final Program program;
    private final String input;
    private final TempWorkspace workspace;
    private final Path work;
    private final Path out;
    private final Path err;
    private final Path answer;
    private final long maxOutputBytes;

    private Duration time = Duration.ZERO;

    private Runner(Task task, Program program, String input, TempWorkspace workspace) throws IOException {
        this.task = task;
        this.program = program;
        this.input = input;
        this.workspace = workspace;
        work = Files.createDirectory(workspace.folder.resolve("work"));
        out = workspace.folder.resolve("out");
        err = workspace.folder.resolve("err");
        answer = program.outputName().isEmpty() ? out : work.resolve(program.outputName());
        maxOutputBytes = program.confinement()
                .flatMap(confinement -> confinement.limits().output())
                .orElse((16L << 20) + 4L * input.length());
    }

    static Trial run(Task task, Program program, String input) throws IOException {
        try (TempWorkspace place = new TempWorkspace()) {
            return new Runner(task, program, input, place).run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        }
    }

    /** A limit that the program has exceeded. */
    private record Excess(Trial.Outcome outcome, String message) {}

    private Trial run() throws IOException, InterruptedException {
        Process process = start();
        long start = System.nanoTime();
        boolean ended = false;
        Optional<Excess> excess = Optional.empty();
        for (int poll = 1; !ended && excess.isEmpty(); poll++) {
            ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            time = Duration.ofNanos(System.nanoTime() - start);
            // Searching for child processes is slow, and most start early, so search twice early on and then rarely.
            boolean thorough = poll % 10 == 0 || poll == 2 || poll == 4;
            if (thorough) {
                workspace.processes.findDescendants();
            }
            excess = excess(thorough);
        }
        workspace.processes.stop();
        if (excess.isPresent()) {
            return trial(excess.get().outcome, excess.get().message);
        }
        return process.exitValue() == 0 ? judge() : crash(process.exitValue());
    }

    private Process start() throws IOException {
        Path standardInput = Files.writeString(
                workspace.folder.resolve("in"), program.inputName().isEmpty() ? input : "");
        if (!program.inputName().isEmpty()) {
            Files.writeString(work.resolve(program.inputName()), input);
        }
        return workspace.processes.start(builder()
                .redirectInput(standardInput.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile()));
    }

    private ProcessBuilder builder() throws IOException {
        if (program.confinement().isPresent()) {
            Confinement confinement = program.confinement().get();
            Path temporary = Files.createDirectory(workspace.folder.resolve("tmp"));
            return confinement
                    .sandbox()
                    .builder(
                            program.command(),
                            new Sandbox.Access(work, work, temporary, confinement.readable(), confinement.dataBytes()));
        }
        if (!program.usesFiles()) {
            return new ProcessBuilder(program.command());
        }
        ProcessBuilder builder = new ProcessBuilder(program.portable()).directory(work.toFile());
        // "java Main" looks for its class in the directory that it was typed in.
        builder.environment()
                .putIfAbsent("CLASSPATH", Path.of("").toAbsolutePath().toString());
        return builder;
    }

    private Optional<Excess> excess(boolean thorough) throws IOException {
        long written = Stream.of(out, err, answer)
                .distinct()
                .mapToLong(file -> isPlainFile(file) ? file.toFile().length() : 0)
                .sum();
        if (written > maxOutputBytes) {
            return Optional.of(new Excess(Trial.Outcome.TOO_MUCH_OUTPUT, "it wrote more than " + size(maxOutputBytes)));
        }
        if (program.confinement().isPresent()) {
            Confinement confinement = program.confinement().get();
            if (thorough && workspace.bytes() > MAX_DISK_BYTES + written) {
                return Optional.of(
                        new Excess(Trial.Outcome.TOO_MUCH_OUTPUT, "its files hold more than " + size(MAX_DISK_BYTES)));
            }
            if (workspace.processes.residentBytes() > confinement.residentBytes()) {
                return Optional.of(new Excess(Trial.Outcome.TOO_MUCH_MEMORY, tooMuchMemory(confinement)));
            }
        }
        return time.compareTo(program.timeLimit()) > 0
                ? Optional.of(new Excess(
                        Trial.Outcome.TIME_OUT,
                        "it ran for more than " + program.timeLimit().toMillis() + " ms"))
                : Optional.empty();
    }

    private static String tooMuchMemory(Confinement confinement) {
        return "it needed more than " + size(confinement.limits().memory());
    }

    private static String size(long bytes) {
        return bytes < 1 << 20 ? (bytes >> 10) + " KiB" : (bytes >> 20) + " MiB";
    }

    private Trial crash(int exitCode) throws IOException {
        String said = head(err);
        if (program.confinement().isPresent()) {
            // These are the exit codes by which shells and loaders say that a program or a library is missing.
            if ((exitCode == 126 || exitCode == 127) && !said.isBlank() || said.startsWith("bwrap: ")) {
                throw InputException.invalid("it needs something that is not installed, or that the sandbox hides: "
                        + said.lines().findFirst().orElseThrow());
            }
            if (OUT_OF_MEMORY.matcher(said).find()) {
                return trial(
                        Trial.Outcome.TOO_MUCH_MEMORY,
                        tooMuchMemory(program.confinement().get()));
            }
        }
        String meaning = exitCode != SEGMENTATION_FAULT
                ? ""
                : ", a segmentation fault: a bad index or pointer, or arrays that do not fit in memory";
        return trial(Trial.Outcome.CRASH, ("it ended with exit code " + exitCode + meaning + "\n" + said).strip());
    }

    private Trial judge() throws IOException {
        if (!wroteAnswer()) {
            return trial(
                    Trial.Outcome.WRONG_ANSWER,
                    "it did not write " + program.outputName()
                            + (Files.size(out) > 0 ? ", but printed to standard output" : ""));
        }
        try (InputStream output = Files.newInputStream(answer, LinkOption.NOFOLLOW_LINKS)) {
            Verdict verdict = task.check(SavedText.of(input), output);
            return trial(
                    verdict.kind() == Verdict.Kind.RIGHT ? Trial.Outcome.OK : Trial.Outcome.WRONG_ANSWER,
                    verdict.message());
        }
    }

    /**
     * Returns whether this is a regular file. A link does not count, since outside the sandbox it could lead to the
     * right answer.
     */
    private static boolean isPlainFile(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    /**
     * Returns whether the program wrote an answer. The task tabla uses one file for both input and output, so that file
     * exists even if the program wrote nothing.
     */
    private boolean wroteAnswer() throws IOException {
        if (!isPlainFile(answer) || !Files.isReadable(answer)) {
            return false;
        }
        if (answer.equals(out) || !program.outputName().equals(program.inputName())) {
            return true;
        }
        byte[] given = input.getBytes(UTF_8);
        return Files.size(answer) != given.length || !Arrays.equals(Files.readAllBytes(answer), given);
    }

    private Trial trial(Trial.Outcome outcome, String message) throws IOException {
        return new Trial(input, wroteAnswer() ? head(answer) : "", outcome, message, time);
    }

    private static String head(Path file) throws IOException {
        try (InputStream in = Files.isReadable(file)
                ? Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)
                : InputStream.nullInputStream()) {
            return new String(in.readNBytes(SHOWN_BYTES), UTF_8);
        }
    }
}
