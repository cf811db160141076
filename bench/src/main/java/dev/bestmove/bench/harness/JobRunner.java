package dev.bestmove.bench.harness;

import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The main class of a JVM that times jobs. It obeys the {@link Messages} on its standard input until that is closed.
 *
 * <p>A pass runs every input of the job once, so no input is timed twice in a row. A slice is as many whole passes as
 * fill a tenth of a second.
 */
public final class JobRunner {
    private static final long WARM_UP_STEP_NANOS = 250_000_000L;

    /** The most processor time for a job's warm-up, over all threads. The JIT compiler takes most of it. */
    private static final long MAX_WARM_UP_NANOS = 10_000_000_000L;

    /**
     * The JIT compiler counts as idle when the other threads use at most this share of the job's own processor time.
     */
    private static final double IDLE_SHARE = 0.15;

    /** The warm-up ends once the job has run for this long with the JIT compiler idle. */
    private static final long IDLE_NANOS = 400_000_000L;

    private static final long SLICE_NANOS = 100_000_000L;

    /** A job that has been timed for this long, which takes slow passes, is given no more slices. */
    private static final long MAX_TIMED_NANOS = 1_000_000_000L;

    /** Receives results that nothing else uses, so that the compiler cannot drop the work that made them. */
    public static volatile long sink;

    private Job job = Job.of(0, input -> 0);
    private final List<double[]> passes = new ArrayList<>();
    private long timedNanos;

    private JobRunner() {}

    public static void main(String[] args) throws IOException {
        DataInputStream in = new DataInputStream(System.in);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));
        JobRunner runner = new JobRunner();
        while (true) {
            List<String> request;
            try {
                request = Messages.read(in);
            } catch (EOFException closed) {
                return;
            }
            try {
                Messages.write(out, Messages.DONE, runner.obey(request));
            } catch (ReflectiveOperationException | IOException | RuntimeException | LinkageError e) {
                Messages.write(out, Messages.FAILED, List.of(e + "\n" + Arrays.toString(e.getStackTrace())));
            }
        }
    }

    private List<String> obey(List<String> request) throws ReflectiveOperationException, IOException {
        switch (request.get(0)) {
            case Messages.PREPARE -> prepare(request.get(1), request.subList(2, request.size()));
            case Messages.TIME -> timeSlice();
            default -> {
                return report();
            }
        }
        return List.of();
    }

    private void prepare(String factory, List<String> args) throws ReflectiveOperationException, IOException {
        passes.clear();
        timedNanos = 0;
        job = Class.forName(factory)
                .asSubclass(JobFactory.class)
                .getConstructor()
                .newInstance()
                .create(args);
        warmUp();
    }

    /**
     * Runs the job until the JIT compiler is idle. This watches processor time, because the JVM reports a compilation's
     * time only when it has finished, so a long compilation would look idle.
     */
    private void warmUp() {
        OperatingSystemMXBean process = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        ThreadMXBean thread = ManagementFactory.getThreadMXBean();
        long end = process.getProcessCpuTime() + MAX_WARM_UP_NANOS;
        for (long idle = 0; idle < IDLE_NANOS && process.getProcessCpuTime() < end; ) {
            long allBefore = process.getProcessCpuTime();
            long ownBefore = thread.getCurrentThreadCpuTime();
            runPasses(WARM_UP_STEP_NANOS, new ArrayList<>());
            long own = thread.getCurrentThreadCpuTime() - ownBefore;
            long others = process.getProcessCpuTime() - allBefore - own;
            idle = others <= IDLE_SHARE * own ? idle + own : 0;
        }
    }

    private void timeSlice() {
        if (timedNanos < MAX_TIMED_NANOS) {
            timedNanos += runPasses(SLICE_NANOS, passes);
        }
    }

    /**
     * Runs whole passes for at least {@code nanos}, adds each one's times to a list, and returns how long they took.
     */
    private long runPasses(long nanos, List<double[]> results) {
        long start = System.nanoTime();
        do {
            double[] times = new double[job.inputs()];
            for (int i = 0; i < times.length; i++) {
                times[i] = time(job, i);
            }
            results.add(times);
        } while (System.nanoTime() - start < nanos);
        return System.nanoTime() - start;
    }

    private static double time(Job job, int input) {
        long start = System.nanoTime();
        long result = job.run().applyAsLong(input);
        long nanos = System.nanoTime() - start;
        sink = result;
        return (double) nanos / job.units();
    }

    private List<String> report() {
        List<String> report = new ArrayList<>();
        for (int i = 0; i < job.inputs(); i++) {
            int input = i;
            double[] times = passes.stream().mapToDouble(pass -> pass[input]).toArray();
            report.add(Double.toString(Samples.mean(times)));
            report.add(Double.toString(Samples.percentile(times, 0.5)));
            report.add(job.answer().apply(input));
        }
        return report;
    }
}
