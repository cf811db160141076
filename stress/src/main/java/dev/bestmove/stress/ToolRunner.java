package dev.bestmove.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A temporary folder in which compilers and other tools are run, inside a sandbox. It lasts until it is closed. */
final class ToolRunner implements AutoCloseable {
    private static final int MAX_SECONDS = 60;
    private static final int MAX_REPORT_BYTES = 1 << 20;
    /** As on Kattis. It must also hold a JVM that runs javac. */
    private static final long MAX_DATA_BYTES = 2L << 30;

    private final Sandbox sandbox;
    private final TempWorkspace workspace = new TempWorkspace();

    /** All that a tool may change. */
    final Path folder = Files.createDirectory(workspace.folder.resolve("build"));

    /** How a tool ended, and the lines that it printed. */
    record Report(int exitCode, List<String> lines) {
        boolean succeeded() {
            return exitCode == 0;
        }
    }

    ToolRunner(Sandbox sandbox) throws IOException {
        this.sandbox = sandbox;
    }

    /** @param readable the files of the tool itself */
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
