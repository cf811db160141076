package dev.bestmove.bench.harness;

import java.util.List;

/**
 * Names a {@link Job}, so that another JVM can create it and time it.
 *
 * @param title what a table calls the job
 * @param factory the class that creates the job
 * @param args the factory's arguments
 */
public record Benchmark(String title, Class<? extends JobFactory> factory, List<String> args) {
    public static Benchmark of(String title, Class<? extends JobFactory> factory, String... args) {
        return new Benchmark(title, factory, List.of(args));
    }
}
