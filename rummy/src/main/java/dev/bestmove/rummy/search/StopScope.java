package dev.bestmove.rummy.search;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a job of the referee or of a bot cancellable. Such a job needs exact answers from the solver, so it cannot use
 * the best answer so far. When the job is told to stop, it is abandoned instead: a call of {@link #solve} throws
 * {@link Stopped}, and {@link #run} returns an empty result.
 *
 * <p>A scope is thread-local, and scopes can be nested.
 */
public final class StopScope {
    /** The solver checks the stop signal only during a long search, so the scope also checks after this many solves. */
    private static final int SOLVES_BETWEEN_CHECKS = 16;
    /**
     * How many more checks a job survives after it is told to stop, which takes a fraction of a second. That is enough
     * to choose an action under a preset, so even the shortest time limit gets a properly searched answer there.
     */
    private static final int GRACE_CHECKS = 48;

    private static final ThreadLocal<@Nullable StopScope> CURRENT = new ThreadLocal<>();

    private final StopCheck stop;
    private final @Nullable StopScope outer;
    private final Effort effort = Effort.FULL.cancelledWhen(this::isPastGrace);
    private int solves;
    private int lateChecks;

    /** Thrown to abandon a job, and caught by {@link #run}. No code in between may catch it. */
    public static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Stopped() {
            super("the job was stopped", null, false, false);
        }
    }

    private StopScope(StopCheck stop, @Nullable StopScope outer) {
        this.stop = stop;
        this.outer = outer;
    }

    /**
     * Runs a job and returns its result. The result is empty if the effort's deadline passed or the effort was
     * cancelled. The effort's node budget is ignored.
     */
    public static <T> Optional<T> run(Effort effort, Supplier<T> job) {
        return run(new StopCheck(1, effort), job);
    }

    /** Runs a job and returns its result. If the job was stopped, the result is empty and {@code stop} is halted. */
    public static <T> Optional<T> run(StopCheck stop, Supplier<T> job) {
        StopScope outer = CURRENT.get();
        CURRENT.set(new StopScope(stop, outer));
        try {
            return Optional.of(job.get());
        } catch (Stopped stopped) {
            stop.halt();
            return Optional.empty();
        } finally {
            CURRENT.set(outer);
        }
    }

    /**
     * Runs work on this thread's solver and returns its exact result. Outside a scope there is no time limit.
     *
     * @throws Stopped if the enclosing job has been told to stop and its grace period is over
     */
    public static <T> T solve(Function<Solver, T> work) {
        StopScope scope = CURRENT.get();
        if (scope == null) {
            return Solver.withThreadSolver(Effort.FULL, work);
        }
        T result = Solver.withThreadSolver(scope.effort, work);
        if (scope.lateChecks > GRACE_CHECKS || ++scope.solves % SOLVES_BETWEEN_CHECKS == 0 && scope.isPastGrace()) {
            throw new Stopped();
        }
        return result;
    }

    /**
     * Throws {@link Stopped} if this thread's job has been told to stop, with no grace period. Call it while a job is
     * waiting.
     */
    public static void check() {
        StopScope scope = CURRENT.get();
        if (scope != null && scope.isToldToStop()) {
            throw new Stopped();
        }
    }

    private boolean isToldToStop() {
        return stop.poll() || outer != null && outer.isToldToStop();
    }

    private boolean isPastGrace() {
        return isToldToStop() && ++lateChecks > GRACE_CHECKS;
    }
}
