package dev.bestmove.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs compilers and other tools inside a sandbox, in a temporary folder. Closing it deletes the folder. */
final class ToolRunner implements AutoCloseable {
    private static final int MAX_SECONDS = 60;
    private static final int MAX_REPORT_BYTES = 1 << 20;
    /** The memory limit of a tool, as on Kattis. It must be enough for a JVM that runs javac. */
    private static final long MAX_DATA_BYTES = 2L << 30;

    private final Sandbox sandbox;
    private final TempWorkspace workspace = new TempWorkspace();

    /** The only folder that a tool may change, apart from its temporary files. */
    final Path folder = Files.createDirectory(workspace.folder.resolve("build"));

    /** A tool's exit code, and the lines that it printed. */
    record Report(int exitCode, List<String> lines) {
        boolean succeeded() {
            return exitCode == 0;
        }
    }

    ToolRunner(Sandbox sandbox) throws IOException {
        this.sandbox = sandbox;
    }

    /**
     * Runs a tool in {@code directory}, and waits for it. {@code readable} lists the files that the tool itself needs.
     *
     * @param readable the files of the tool itself
     */
    Report run(List<String> command, Path directory, List<Path> readable) throws IOException {
        Path temporary = Files.createTempDirectory(workspace.folder, "tmp");
        Path log = workspace.folder.resolve("log");
        ProcessBuilder builder = sandbox.builder(
                        command,
                        new Sandbox.Access(directory, folder, temporary, readable, Optional.of(MAX_DATA_BYTES)))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // A compiler's errors are recognised by their English words.
        builder.environment().put("LC_ALL", "C.UTF-8");
        Process process = workspace.processes.start(builder);
        process.getOutputStream().close();
        if (!ProcessTree.endsWithin(process, MAX_SECONDS)) {
            throw InputException.limit(Path.of(command.get(0)).getFileName() + " took more than " + MAX_SECONDS + " s");
        }
        try (InputStream in = Files.newInputStream(log)) {
            return new Report(
                    process.exitValue(),
                    new String(in.readNBytes(MAX_REPORT_BYTES), UTF_8).lines().toList());
        }
    }

    @Override
    public void close() {
        workspace.close();
    }
}
