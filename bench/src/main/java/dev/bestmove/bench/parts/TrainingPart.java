package dev.bestmove.bench.parts;

import dev.bestmove.bench.harness.Build;
import dev.bestmove.bench.harness.Commands;
import dev.bestmove.bench.harness.Comparison;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Measurement;
import dev.bestmove.bench.harness.Samples;
import java.io.IOException;
import java.util.List;

/** Times the Python training environments, through {@code bench/training.py}. It needs a Python with Gymnasium. */
public final class TrainingPart implements TimedPart {
    private static final List<String> LEVELS = List.of("modern-04-mossy-bank", "modern-10-citadel");

    /** The number of games that the vector environment plays at once. */
    private static final int GAMES = 256;

    /** The nanoseconds of a move in the single environment and in the vector environment, in one round. */
    private record Round(double single, double vector) {}

    @Override
    public void print(int rounds) {
        Markdown.header("Python steps a second", "one game", GAMES + " games", "times as many");
        for (String level : LEVELS) {
            List<Round> times = measure(Build.WORKING, level, rounds);
            double[] single = times.stream().mapToDouble(Round::single).toArray();
            double[] vector = times.stream().mapToDouble(Round::vector).toArray();
            Markdown.row(
                    level,
                    Markdown.number(1e9 / Samples.mean(single), 0),
                    Markdown.number(1e9 / Samples.mean(vector), 0),
                    Markdown.ratio(single, vector));
        }
    }

    @Override
    public void compare(Comparison comparison) throws IOException {
        for (String level : LEVELS) {
            String title = "a Python step of " + level;
            comparison.compareTrial(List.of(title, title + ", in " + GAMES + " games"), build -> {
                Round round = measure(build, level, 1).get(0);
                return List.of(Measurement.of(round.single, ""), Measurement.of(round.vector, ""));
            });
        }
    }

    private static List<Round> measure(Build build, String level, int rounds) {
        ProcessBuilder python = new ProcessBuilder(
                "python3", "bench/training.py", "examples/levels/" + level + ".json", "" + GAMES, "" + rounds);
        python.environment()
                .put("PYTHONPATH", build.root().resolve("python/src").toString());
        python.environment().put("BESTMOVE", build.launcher());
        return Commands.output(python)
                .lines()
                .map(line -> line.split(" ", -1))
                .map(words -> new Round(Double.parseDouble(words[0]), Double.parseDouble(words[1])))
                .toList();
    }
}
