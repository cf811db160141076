package dev.bestmove.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A tree in which {@code ./bestmove} has been built: the working one, or a revision. */
record Build(String name, Path root) {
    static final Build WORKING = new Build("bestmove", Path.of("."));
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String CLASSES = "bench/target/classes";

    String launcher() {
        return root.resolve("bestmove").toString();
    }

    /** The command that runs a class of the benchmarks on this build's jars. */
    List<String> java(Class<?> main, String... args) {
        String jars = root.resolve("cli/target/bestmove/bestmove/lib") + File.separator + "*";
        List<String> command = new ArrayList<>(List.of(
                JAVA,
                "-Xms256m",
                "-Xmx256m",
                "-XX:+AlwaysPreTouch",
                "-cp",
                CLASSES + File.pathSeparator + jars,
                main.getName()));
        command.addAll(List.of(args));
        return command;
    }

    /** Runs a command that must succeed, and returns what it printed. */
    static String output(ProcessBuilder command) {
        try {
            Process process = command.redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(command.command() + " failed:\n" + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
