package dev.bestmove.bench.harness;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A source tree in which {@code ./bestmove} has been built: the working tree, or a copy of another git revision.
 *
 * @param name what the tables call it
 * @param root its top folder
 */
public record Build(String name, Path root) {
    public static final Build WORKING = new Build("the working tree", Path.of("."));

    /** The executable of the JVM that runs the benchmarks. */
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** The folder of the benchmarks' own classes, which always come from the working tree. */
    public static final String BENCH_CLASSES = "bench/target/classes";

    /** The path of this build's {@code ./bestmove}. */
    public String launcher() {
        return root.resolve("bestmove").toString();
    }

    /** The command that runs a main class of the benchmarks on this build's jars, with a 256 MiB heap. */
    public ProcessBuilder java(Class<?> main, String... args) {
        String jars = root.resolve("cli/target/bestmove/bestmove/lib") + File.separator + "*";
        List<String> command = new ArrayList<>(List.of(
                JAVA,
                "-Xms256m",
                "-Xmx256m",
                "-XX:+AlwaysPreTouch",
                // More compiler threads than a small machine would get, to shorten the warm-up.
                "-XX:CICompilerCount=6",
                "-XX:-UseDynamicNumberOfCompilerThreads",
                "-cp",
                BENCH_CLASSES + File.pathSeparator + jars,
                main.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command);
    }
}
