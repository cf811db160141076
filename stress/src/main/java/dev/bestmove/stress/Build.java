package dev.bestmove.stress;

import dev.bestmove.core.InputException;
import dev.bestmove.core.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Compiles a student's submission, and returns a {@link Program} that runs it. It compiles a copy inside the sandbox,
 * so the student's folder is never changed. Closing the build deletes the compiled files.
 */
public final class Build implements AutoCloseable {
    /** The extra memory that a JVM may use outside its heap. The task's memory limit applies to the heap. */
    private static final long JVM_BYTES = 256L << 20;

    private final Sandbox sandbox;
    private final Confinement.Limits limits;
    private final ToolRunner toolRunner;

    /**
     * Thrown for a compile error in the student's code. A problem with the machine, such as a missing compiler, is an
     * {@link InputException} instead.
     */
    public static final class DoesNotCompile extends Exception {
        private static final long serialVersionUID = 1L;

        DoesNotCompile(String firstError) {
            super(firstError.strip().replaceAll("\\s+", " "));
        }
    }

    /**
     * A command that runs the submission from any directory, and the files of the interpreter or runtime that it needs.
     */
    private record Launch(List<String> command, List<Path> needs) {}

    /** Creates a build with its own temporary folder. Its programs will run in this sandbox, with these limits. */
    public Build(Sandbox sandbox, Confinement.Limits limits) throws IOException {
        this.sandbox = sandbox;
        this.limits = limits;
        toolRunner = new ToolRunner(sandbox);
    }

    /**
     * Compiles the submission, and returns it as a program with the time limit and the file names of {@code settings}.
     *
     * @throws DoesNotCompile if the student's code has a compile error
     * @throws InputException if the submission cannot be marked, as when it may need other source files
     */
    public Program program(Submission submission, Program settings) throws IOException, DoesNotCompile {
        Launch launch;
        try {
            launch = compile(submission);
        } catch (DoesNotCompile e) {
            if (submission.alone()) {
                throw e;
            }
            throw InputException.invalid(
                    "it may need the files beside it, and does not compile alone: " + e.getMessage());
        }
        List<Path> readable = new ArrayList<>(launch.needs);
        readable.add(toolRunner.folder);
        boolean java = submission.kind() == Submission.Kind.JAVA;
        // A JVM reserves more memory than it uses, and so may an executable's runtime. Limit only what they use.
        boolean allocatesAhead = java || submission.kind() == Submission.Kind.EXECUTABLE;
        return settings.confined(
                launch.command,
                new Confinement(
                        sandbox,
                        readable,
                        limits,
                        allocatesAhead ? Optional.empty() : Optional.of(limits.memory()),
                        limits.memory() + (java ? JVM_BYTES : 0)));
    }

    private Launch compile(Submission submission) throws IOException, DoesNotCompile {
        Path copies = toolRunner.folder.resolve("source");
        return switch (submission.kind()) {
            case C -> compileNative(submission.copyTo(copies), "gcc", "-std=gnu17", "c");
            case CPP -> compileNative(submission.copyTo(copies), "g++", "-std=gnu++17", "c++");
            case JAVA -> compileJava(submission.copyTo(copies));
            case PYTHON -> python(submission.copyTo(copies));
            case EXECUTABLE -> new Launch(List.of(submission.copyTo(copies).toString()), List.of());
            case UNKNOWN -> throw InputException.invalid("expected a .c, .cpp, .java or .py file, or an executable");
        };
    }

    private static Path installed(String name) {
        return Installation.onPath(name).orElseThrow(() -> InputException.invalid(name + " is not installed here"));
    }

    private Launch compileNative(Path source, String compiler, String standard, String language)
            throws IOException, DoesNotCompile {
        Path tool = installed(compiler);
        List<Path> needs = Installation.filesOf(tool);
        // Windows needs the ending .exe, and other systems ignore it.
        String program = toolRunner.folder.resolve("program.exe").toString();
        List<String> command = List.of(tool.toString(), standard, "-O2", "-o", program, "-x", language);
        ToolRunner.Report report = runCompiler(command, source, needs);
        if (!report.succeeded()) {
            Path empty = Files.writeString(toolRunner.folder.resolve("empty"), "#include <stdio.h>\nint main() {}\n");
            checkTool(compiler, runCompiler(command, empty, needs));
            throw new DoesNotCompile(report.lines().stream()
                    .filter(line -> line.contains("error") || line.contains("undefined"))
                    .findFirst()
                    .orElse(String.join(" ", report.lines())));
        }
        return new Launch(List.of(program), needs);
    }

    private ToolRunner.Report runCompiler(List<String> start, Path source, List<Path> needs) throws IOException {
        List<String> command = new ArrayList<>(start);
        command.addAll(List.of("./" + source.getFileName(), "-lm"));
        return toolRunner.run(command, source.resolveSibling(""), needs);
    }

    private static void checkTool(String name, ToolRunner.Report report) {
        if (!report.succeeded()) {
            throw InputException.invalid(name + " does not work here: " + String.join(" ", report.lines()));
        }
    }

    private Launch compileJava(Path source) throws IOException, DoesNotCompile {
        Path home = Path.of(System.getProperty("java.home"));
        Path java = home.resolve("bin/java");
        List<Path> jdk = List.of(home);
        Path text = toolRunner.folder.resolve("Source.java");
        try (InputStream in = SavedText.utf8(Files.newInputStream(source))) {
            Files.copy(in, text);
        }
        Path tools = toolRunner.folder.resolve("tools");
        String compiler = JavaBuild.class.getName();
        Path compilerFile = tools.resolve(compiler.replace('.', '/') + ".class");
        Files.createDirectories(compilerFile.resolveSibling(""));
        try (InputStream in = Objects.requireNonNull(JavaBuild.class.getResourceAsStream("JavaBuild.class"))) {
            Files.copy(in, compilerFile);
        }
        Path classes = Files.createDirectory(toolRunner.folder.resolve("classes"));
        List<String> command = jvm(java, 1L << 30, tools);
        command.addAll(List.of("-XX:TieredStopAtLevel=1", compiler, text.toString(), classes.toString()));
        ToolRunner.Report report = toolRunner.run(command, toolRunner.folder, jdk);
        if (report.exitCode() == JavaBuild.STUDENTS_FAULT) {
            throw new DoesNotCompile(String.join(" ", report.lines()));
        }
        if (!report.succeeded()) {
            throw InputException.invalid(report.lines().stream().findFirst().orElse("javac ended with no message"));
        }
        List<String> run = jvm(java, limits.memory(), classes);
        run.add(report.lines().get(report.lines().size() - 1));
        return new Launch(run, jdk);
    }

    private static List<String> jvm(Path java, long heapBytes, Path classes) {
        return new ArrayList<>(List.of(
                java.toString(),
                "-Xmx" + (heapBytes >> 10) + "k",
                "-Xss64m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                classes.toString()));
    }

    /**
     * Finds the real Python interpreter, and returns the command for it. The python3 on the PATH may be a version
     * manager's script, whose running time and failures must not count against the student.
     */
    private Launch python(Path source) throws IOException {
        ToolRunner.Report said;
        try (ToolRunner outside = new ToolRunner(Sandbox.NONE)) {
            said = outside.run(
                    List.of(
                            installed("python3").toString(),
                            "-I",
                            "-X",
                            "utf8",
                            "-c",
                            "import sys; print(sys.executable)"),
                    outside.folder,
                    List.of());
        }
        checkTool("python3", said);
        Path python = Path.of(said.lines().get(said.lines().size() - 1));
        List<Path> needs = Installation.filesOf(python);
        checkTool(
                "python3",
                toolRunner.run(List.of(python.toString(), "-I", "-c", "import math"), toolRunner.folder, needs));
        return new Launch(List.of(python.toString(), "-B", source.toString()), needs);
    }

    @Override
    public void close() {
        toolRunner.close();
    }
}
