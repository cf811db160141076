package dev.bestmove.bench.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs other programs. */
public final class Commands {
    private Commands() {}

    /** Runs a command to its end and returns its standard output. It throws {@link JobFailure} if the command fails. */
    public static String output(ProcessBuilder command) {
        try {
            Path errors = Files.createTempFile(Path.of("bench/target"), "errors", ".txt");
            try {
                Process process = command.redirectError(errors.toFile()).start();
                String output = new String(process.getInputStream().readAllBytes(), UTF_8);
                if (process.onExit().join().exitValue() != 0) {
                    throw new JobFailure(command.command() + " failed: " + Files.readString(errors) + output);
                }
                return output;
            } finally {
                Files.delete(errors);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a command that must succeed, and returns the nanoseconds from its start to its end. */
    public static double time(ProcessBuilder command) {
        long start = System.nanoTime();
        output(command);
        return (double) (System.nanoTime() - start);
    }
}
