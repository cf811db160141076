package dev.bestmove.rummy;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.arena.Forfeit;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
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

/**
 * Runs a user's bot in an arena, and enforces its time limit. Anything that goes wrong in the bot becomes a
 * {@link Forfeit}. Threads may share a runner.
 */
final class UserBotRunner implements LongFunction<Player> {
    /** After this many time-outs the bot is no longer asked, because each one costs the whole time limit. */
    private static final int MAX_TIME_OUTS = 3;
    /** After this many forfeits the bot is no longer asked, unless it has finished a game. */
    private static final int MAX_EARLY_FORFEITS = 20;

    /** How often the wait for an action checks the arena's own time limit. */
    private static final long NANOS_BETWEEN_CHECKS = 20_000_000;

    /** A holder class, so that the pool is created only when a user's bot is first asked. */
    private static final class Threads {
        /** A bot that never returns must not keep the program from ending. */
        static final ExecutorService POOL = Executors.newCachedThreadPool(job -> {
            Thread thread = new Thread(job, "bestmove-user-bot");
            thread.setDaemon(true);
            return thread;
        });
    }

    private final Rules rules;
    private final LongFunction<Strategy> maker;
    private final Duration limit;
    private final AtomicInteger timeOuts = new AtomicInteger();
    private final AtomicInteger earlyForfeits = new AtomicInteger();
    private volatile boolean hasFinished;

    UserBotRunner(Rules rules, LongFunction<Strategy> maker, Duration limit) {
        this.rules = rules;
        this.maker = maker;
        this.limit = limit;
    }

    /** Whether the bot forfeits all further games without being asked. */
    boolean isStopped() {
        return timeOuts.get() >= MAX_TIME_OUTS || !hasFinished && earlyForfeits.get() >= MAX_EARLY_FORFEITS;
    }

    @Override
    public Player apply(long seed) {
        return new OneGame(seed);
    }

    /** The bot as a player in one game. */
    private final class OneGame implements Player {
        private final long seed;
        private volatile @Nullable Strategy strategy;
        private boolean failed;

        OneGame(long seed) {
            this.seed = seed;
        }

        @Override
        public Move choose(SeatView view, SeededRandom random) {
            StopScope.check();
            if (isStopped()) {
                throw fail("it had been stopped");
            }
            FutureTask<Move> task = new FutureTask<>(() -> ask(view));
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
            long slice = limit.toSeconds() > 0 ? NANOS_BETWEEN_CHECKS : Math.min(limit.toNanos(), NANOS_BETWEEN_CHECKS);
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

        private Move ask(SeatView view) {
            Strategy bot = Objects.requireNonNullElseGet(strategy, () -> maker.apply(seed));
            strategy = bot;
            Action action = Objects.requireNonNull(bot.choose(new View(rules, view)), "it chose null");
            Move move = action.in(view.state());
            Legality.check(view, move);
            return move;
        }

        private Forfeit fail(String reason) {
            failed = true;
            earlyForfeits.updateAndGet(count -> Math.min(count + 1, MAX_EARLY_FORFEITS));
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
