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
        return builder.start();
    }

    /** All that it prints. */
    static String run(Path folder, String command) throws IOException {
        return new String(start(folder, command).getInputStream().readAllBytes(), UTF_8);
    }
}
