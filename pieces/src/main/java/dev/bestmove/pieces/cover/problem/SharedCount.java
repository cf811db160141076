package dev.bestmove.pieces.cover.problem;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Totals;
import dev.bestmove.core.internal.Workers;
import java.math.BigInteger;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** One thread's share of a count, or the sum of all the shares. Not thread-safe. */
public final class SharedCount implements Totals {
    private BigInteger covers = BigInteger.ZERO;
    private boolean unfinished;

    /** Runs the numbered jobs of a count on several threads or Web Workers, and adds up their results. */
    public static SharedCount of(int threads, StopCheck stop, Workers.Part<SharedCount> part) {
        return sum(Workers.share(threads, stop, SharedCount::new, part), stop);
    }

    /** Adds up the threads' shares. If a thread was stopped, {@code stop} then says so too. */
    public static SharedCount sum(List<SharedCount> shares, StopCheck stop) {
        SharedCount sum = new SharedCount();
        for (SharedCount share : shares) {
            sum.add(share.covers, !share.unfinished);
        }
        if (sum.unfinished) {
            stop.poll();
        }
        return sum;
    }

    /** Adds the covers of a job. They are a lower bound if the job is not {@code finished}. */
    public void add(BigInteger more, boolean finished) {
        covers = covers.add(more);
        unfinished |= !finished;
    }

    public BigInteger covers() {
        return covers;
    }

    public boolean isFinished() {
        return !unfinished;
    }

    @Override
    public void exchange(LongUnaryOperator each) {
        unfinished = each.applyAsLong(unfinished ? 1 : 0) != 0;
        covers = Totals.exchange(covers, each);
    }
}
