package dev.bestmove.bench;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToLongFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times each side of each {@link Heat} with JMH, in a JVM of its own with a 64 MiB heap. */
@State(Scope.Thread)
public class Race {
    @Param("skale")
    public String heat = "";

    @Param("true")
    public boolean ours;

    private IntToLongFunction side = i -> 0;
    private int inputs;
    private int next;

    /** Two ways to do one job on numbered inputs. Where they are {@code comparable}, their answers must agree. */
    record Heat(
            String job,
            String baseline,
            int inputs,
            boolean comparable,
            IntToLongFunction ours,
            IntToLongFunction theirs) {}

    static Heat heat(String name) throws IOException {
        return switch (name) {
            case "skale" -> ContestHeats.skale();
            case "puzzle" -> ContestHeats.puzzle();
            case "tabla" -> ContestHeats.tabla();
            case "gin" -> RummyHeats.gin();
            case "okey", "indian" -> RummyHeats.twin(name);
            case "batch" -> RummyHeats.batch();
            case "threads" -> Match3Heats.threads();
            default -> Match3Heats.moves(name);
        };
    }

    @Setup
    public void prepare() throws IOException {
        Heat chosen = heat(heat);
        side = ours ? chosen.ours : chosen.theirs;
        inputs = chosen.inputs;
    }

    @Benchmark
    public long run() {
        next = next + 1 == inputs ? 0 : next + 1;
        return side.applyAsLong(next);
    }

    static void print() throws RunnerException, IOException {
        Bench.header("job", "bestmove", "baseline", "its time", "ratio");
        for (String name : System.getProperty("heats", "skale,puzzle,tabla,gin,okey,indian,plain,classic,threads,batch")
                .split(",", -1)) {
            Heat heat = heat(name);
            for (int i = 0; heat.comparable && i < heat.inputs; i++) {
                Bench.agree(name + " " + i, heat.ours.applyAsLong(i), heat.theirs.applyAsLong(i));
            }
            double ours = measure(name, true);
            double theirs = measure(name, false);
            Bench.row(heat.job, Bench.time(ours), heat.baseline, Bench.time(theirs), Bench.ratio(theirs, ours));
        }
    }

    private static double measure(String name, boolean ours) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Race.class.getName())
                        .param("heat", name)
                        .param("ours", "" + ours)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .jvmArgs("-Xmx64m")
                        .warmupIterations(name.equals("batch") ? 8 : 3)
                        .warmupTime(TimeValue.milliseconds(500))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.milliseconds(400))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getScore();
    }
}
