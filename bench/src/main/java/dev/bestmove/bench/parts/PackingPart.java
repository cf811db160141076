package dev.bestmove.bench.parts;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestmove.bench.baseline.CoverMatrix;
import dev.bestmove.bench.harness.Answers;
import dev.bestmove.bench.harness.Benchmark;
import dev.bestmove.bench.harness.Commands;
import dev.bestmove.bench.harness.Comparison;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Timings;
import dev.bestmove.bench.jobs.PackingJobs;
import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Times counts of packings on one thread, beside the npm package {@code dancing-links}. It needs Node. */
public final class PackingPart implements TimedPart {
    /** The baseline would take too long for the whole 3 x 4 x 5 box, so it counts this many branches of the search. */
    private static final int BRANCHES = 8;

    private static final List<Benchmark> FLAT = List.of(
            job("pentominoes, 6 x 10", "6x10"),
            job("pentominoes, 5 x 12", "5x12"),
            job("pentominoes, 8 x 8 less its middle", "ring"),
            job("pentominoes and a 6 x 12 block, 11 x 12", "block"));
    private static final List<Benchmark> DOMINOES =
            List.of(job("dominoes, 8 x 8", "dominoes8"), job("dominoes, 14 x 14", "dominoes14"));
    private static final Benchmark SOMA = job("the Soma cube", "soma");
    private static final Benchmark BOX = job("pentominoes, 3 x 4 x 5", "3x4x5");

    private static Benchmark job(String title, String puzzle) {
        return Benchmark.of(title, PackingJobs.class, puzzle);
    }

    private static CoverMatrix matrix(Benchmark job) {
        return new CoverMatrix(PackingJobs.puzzle(job.args().get(0)));
    }

    private static List<List<Benchmark>> groups() {
        CoverMatrix box = matrix(BOX);
        Benchmark branches = new Benchmark(
                BOX.title() + ", in " + BRANCHES + " branches",
                PackingJobs.class,
                Stream.concat(
                                BOX.args().stream(),
                                box.branches(BRANCHES).stream().map(box::drawing))
                        .toList());
        return List.of(FLAT, DOMINOES, List.of(SOMA, branches, BOX));
    }

    @Override
    public void print(int rounds) throws IOException {
        Markdown.header("count all packings", "tilings", "time", "`dancing-links`", "times as fast");
        for (List<Benchmark> group : groups()) {
            for (Map.Entry<Benchmark, Timings> row :
                    Timings.measure(rounds, List.of(group)).entrySet()) {
                print(row.getKey(), row.getValue());
            }
        }
    }

    private static void print(Benchmark job, Timings ours) throws IOException {
        String tilings = ours.answers().get(0).split(" ", -1)[0];
        String count = String.format(Locale.ROOT, "%,d", new BigInteger(tilings));
        if (DOMINOES.contains(job) || job.equals(BOX)) {
            Markdown.row(job.title(), count, Markdown.time(ours.mean()), "", "");
            return;
        }
        CoverMatrix matrix = matrix(job);
        List<CoverMatrix.Row> rows =
                job.args().size() > 1 ? matrix.within(matrix.branches(BRANCHES)) : matrix.reduced();
        File file = new File("bench/target/cover.json");
        new ObjectMapper().writeValue(file, Map.of("columns", matrix.columns, "rows", rows));
        String[] reply = Commands.output(new ProcessBuilder("node", "bench/peers/pack.js", file.toString()))
                .strip()
                .split(" ", -1);
        Answers.requireEqual(job.title(), tilings, reply[0]);
        double baseline = Double.parseDouble(reply[1]);
        Markdown.row(
                job.title(),
                count,
                Markdown.time(ours.mean()),
                Markdown.time(baseline),
                Markdown.ratio(baseline, ours.mean()));
    }

    @Override
    public void compare(Comparison comparison) throws IOException {
        comparison.compareJobs("count: ", groups());
    }
}
