package dev.bestmove.rummy.search;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets the referee and the bots be stopped. They need exact answers from the solver, so they have no use for a best so
 * far. Instead, a job that is told to stop is abandoned: its next call of {@link #solve} throws, and {@link #run}
 * returns nothing. A scope belongs to the thread that runs it.
 */
public final class StopScope {
    /** The solver looks at the stop signal only within a long search, so short ones are counted here. */
    private static final int SOLVES_BETWEEN_CHECKS = 16;
    /**
     * A job may go on for so many looks after it is told to stop, which is a fraction of a second. That is enough
     * to choose an action under a preset, so there even the shortest time limit gets a considered answer.
     */
    private static final int GRACE_CHECKS = 48;

    private static final ThreadLocal<@Nullable StopScope> CURRENT = new ThreadLocal<>();

    private final StopCheck stop;
    private final @Nullable StopScope outer;
    private final Effort effort = Effort.FULL.cancelledWhen(this::isPastGrace);
    private int solves;
    private int lateChecks;

    /** Unwinds a job to its {@link #run}. Code in between must let it pass. */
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

    /** The job's result, or nothing if the effort's deadline or cancellation stopped it. Its nodes are not counted. */
    public static <T> Optional<T> run(Effort effort, Supplier<T> job) {
        return run(new StopCheck(1, effort), job);
    }

    /** The job's result, or nothing if it was stopped, in which case the check has been halted. */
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

    /** Does some work with this thread's solver, exactly. Outside a scope it takes as long as it needs. */
    public static <T> T solve(Function<Solver, T> work) {
        StopScope scope = CURRENT.get();
        if (scope == null) {
            return Solver.lend(Effort.FULL, work);
        }
        T result = Solver.lend(scope.effort, work);
        if (scope.lateChecks > GRACE_CHECKS || ++scope.solves % SOLVES_BETWEEN_CHECKS == 0 && scope.isPastGrace()) {
            throw new Stopped();
        }
        return result;
    }

    /** Abandons this thread's job at once if it has been told to stop. It is for a job that waits for something. */
    public static void check() {
        StopScope scope = CURRENT.get();
        if (scope != null && scope.isToldToStop()) {
            throw new Stopped();
        }
    }

    private boolean isToldToStop() {
        return stop.look() || outer != null && outer.isToldToStop();
    }

    private boolean isPastGrace() {
        return isToldToStop() && ++lateChecks > GRACE_CHECKS;
    }
}
