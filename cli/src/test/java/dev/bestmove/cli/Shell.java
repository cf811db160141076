package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;

/** Runs commands in a shell, in which $BESTMOVE is the packaged program. */
final class Shell {
    static final Path HOME = Path.of("target/bestmove/bestmove").toAbsolutePath();

    private Shell() {}

    static Process start(Path folder, String command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", command.replace("$BESTMOVE", "\"$BESTMOVE\""))
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("BESTMOVE", HOME.resolve("bin/bestmove").toString());
        builder.environment()
                .put("XDG_CACHE_HOME", Path.of("target/cache").toAbsolutePath().toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // Most commands end before the optimising JIT compiler would pay for itself.
        builder.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        return builder.start();
    }

    /** Runs a command to its end, and returns its standard output and standard error together. */
    static String run(Path folder, String command) throws IOException {
        return new String(start(folder, command).getInputStream().readAllBytes(), UTF_8);
    }
}
