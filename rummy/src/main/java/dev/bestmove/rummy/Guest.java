package dev.bestmove.rummy;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.arena.Forfeit;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.search.StopScope;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A user's bot in an arena. Whatever goes wrong in it becomes a {@link Forfeit}. Threads may share it. */
final class Guest implements LongFunction<Player> {
    /** After so many time-outs it is asked no more, since each costs the whole limit. */
    private static final int MAX_TIME_OUTS = 3;
    /** The same after so many forfeits, if it has never finished a game. */
    private static final int MAX_FALSE_STARTS = 20;

    /** How often the wait for an action looks at the arena's own time limit. */
    private static final long NANOS_BETWEEN_LOOKS = 20_000_000;

    /** A class of its own, so that it is made only once a guest is asked. */
    private static final class Threads {
        /** A bot that never returns must not keep the program from ending. */
        static final ExecutorService POOL = Executors.newCachedThreadPool(job -> {
            Thread thread = new Thread(job, "bestmove-guest");
            thread.setDaemon(true);
            return thread;
        });
    }

    private final Rules rules;
    private final LongFunction<Strategy> maker;
    private final Duration limit;
    private final AtomicInteger timeOuts = new AtomicInteger();
    private final AtomicInteger falseStarts = new AtomicInteger();
    private volatile boolean hasFinished;

    Guest(Rules rules, LongFunction<Strategy> maker, Duration limit) {
        this.rules = rules;
        this.maker = maker;
        this.limit = limit;
    }

    /** Whether it forfeits all further games unasked. */
    boolean isStopped() {
        return timeOuts.get() >= MAX_TIME_OUTS || !hasFinished && falseStarts.get() >= MAX_FALSE_STARTS;
    }

    @Override
    public Player apply(long seed) {
        return new Visit(seed);
    }

    /** One game. */
    private final class Visit implements Player {
        private final long seed;
        private volatile @Nullable Strategy strategy;
        private boolean failed;

        Visit(long seed) {
            this.seed = seed;
        }

        @Override
        public Move choose(Sight sight, Dice dice) {
            StopScope.check();
            if (isStopped()) {
                throw fail("it had been stopped");
            }
            FutureTask<Move> task = new FutureTask<>(() -> ask(sight));
            try {
                if (limit.isZero()) {
                    task.run();
                } else {
                    Threads.POOL.execute(task);
                }
                return await(task);
            } catch (TimeoutException e) {
                timeOuts.incrementAndGet();
                throw fail("it took more than " + Words.number(limit.toMillis()) + " ms for one action");
            } catch (ExecutionException e) {
                if (e.getCause() instanceof StopScope.Stopped stopped) {
                    throw stopped;
                }
                throw fail(
                        e.getCause() instanceof InputException illegal
                                ? illegal.getMessage()
                                : "it threw " + Words.escape(String.valueOf(e.getCause())));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException("interrupted", e);
            } finally {
                task.cancel(true);
            }
        }

        /** Waits until the bot answers, its own limit passes, or the arena is stopped. */
        private Move await(FutureTask<Move> task) throws InterruptedException, ExecutionException, TimeoutException {
            Deadline deadline = Deadline.after(limit);
            long slice = limit.toSeconds() > 0 ? NANOS_BETWEEN_LOOKS : Math.min(limit.toNanos(), NANOS_BETWEEN_LOOKS);
            while (true) {
                try {
                    return task.get(slice, TimeUnit.NANOSECONDS);
                } catch (TimeoutException stillThinking) {
                    if (deadline.passed()) {
                        throw stillThinking;
                    }
                    StopScope.check();
                }
            }
        }

        private Move ask(Sight sight) {
            Strategy bot = Objects.requireNonNullElseGet(strategy, () -> maker.apply(seed));
            strategy = bot;
            Action action = Objects.requireNonNull(bot.choose(new View(rules, sight)), "it chose null");
            Move move = action.in(sight.board());
            Legality.check(sight, move);
            return move;
        }

        private Forfeit fail(String reason) {
            failed = true;
            falseStarts.updateAndGet(count -> Math.min(count + 1, MAX_FALSE_STARTS));
            return new Forfeit(reason);
        }

        @Override
        public void leave() {
            if (strategy != null && !failed) {
                hasFinished = true;
            }
            if (strategy instanceof AutoCloseable held) {
                try {
                    held.close();
                } catch (Exception e) {
                    throw new IllegalStateException("a bot could not be closed", e);
                }
            }
        }
    }
}
