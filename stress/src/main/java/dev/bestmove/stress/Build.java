package dev.bestmove.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes a submission ready to run. What is compiled lasts until this is closed, and the student's folder is not touched. */
public final class Build implements AutoCloseable {
    private static final int MOST_SECONDS = 60;

    private final Scratch scratch = new Scratch();

    /** The student's fault. What is the machine's, such as a missing compiler, is an {@link InputException}. */
    public static final class DoesNotCompile extends Exception {
        private static final long serialVersionUID = 1L;

        DoesNotCompile(String firstError) {
            super(firstError.strip().replaceAll("\\s+", " "));
        }
    }

    public Build() throws IOException {}

    /** The command that runs the submission, from any directory. */
    public List<String> command(Submission submission) throws IOException, DoesNotCompile {
        try {
            return compiled(submission);
        } catch (DoesNotCompile e) {
            if (submission.alone()) {
                throw e;
            }
            throw InputException.invalid(
                    "it may need the files beside it, and does not compile alone: " + e.getMessage());
        }
    }

    private List<String> compiled(Submission submission) throws IOException, DoesNotCompile {
        Path file = submission.file().toAbsolutePath();
        String source = "./" + file.getFileName();
        // Windows runs a program by this ending, and no other system minds it.
        String program = scratch.folder.resolve("program.exe").toString();
        return switch (submission.kind()) {
            case C -> {
                run(file, "gcc", "-std=gnu17", "-O2", "-o", program, source, "-lm");
                yield List.of(program);
            }
            case CPP -> {
                run(file, "g++", "-std=gnu++17", "-O2", "-o", program, "-x", "c++", source);
                yield List.of(program);
            }
            case JAVA -> JavaBuild.command(file, scratch.folder);
            case PYTHON -> List.of(python(file), "-B", file.toString());
            case EXECUTABLE -> List.of(file.toString());
            case UNKNOWN -> throw InputException.invalid("expected a .c, .cpp, .java or .py file, or an executable");
        };
    }

    /** The python3 on the PATH may be a version manager's script, whose time and faults are not the student's. */
    private String python(Path source) throws IOException {
        try {
            List<String> said = run(source, "python3", "-I", "-X", "utf8", "-c", "import sys; print(sys.executable)");
            return said.get(said.size() - 1);
        } catch (DoesNotCompile e) {
            throw InputException.invalid("python3 does not start: " + e.getMessage());
        }
    }

    /** Returns the lines that a tool printed, in the source's folder. */
    private List<String> run(Path source, String... command) throws IOException, DoesNotCompile {
        Path log = scratch.folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(source.resolveSibling("").toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("LC_ALL", "C");
        Process process;
        try {
            process = scratch.family.start(builder);
        } catch (InputException e) {
            throw InputException.invalid(command[0] + " is not installed here");
        }
        if (!Family.endsWithin(process, MOST_SECONDS)) {
            throw InputException.limit(command[0] + " took more than " + MOST_SECONDS + " s");
        }
        List<String> lines = new String(Files.readAllBytes(log), UTF_8).lines().toList();
        if (process.exitValue() != 0) {
            throw new DoesNotCompile(lines.stream()
                    .filter(line -> line.contains("error") || line.contains("undefined"))
                    .findFirst()
                    .orElse(String.join(" ", lines)));
        }
        return lines;
    }

    @Override
    public void close() {
        scratch.close();
    }
}
