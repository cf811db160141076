package dev.bestmove.rummy.arena;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.search.StopScope;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * Plays a tournament and passes its deals to a listener in order, using a bounded amount of memory.
 *
 * <p>The threads play a batch of rounds and keep the deals. They pause between two deals once too many are kept. The
 * calling thread then passes on the earliest finished rounds, and starts the next batch.
 *
 * <p>So the listener sees only rounds that count in the results, with one exception. A round that is too long to keep
 * is passed on in parts, and the time limit may interrupt it later.
 */
final class RecordedRun {
    private static final int ROUNDS_PER_BATCH = 128;
    /**
     * The limit on the total {@link #weight} of the kept deals. It amounts to about 3 MiB. The earliest round has a
     * separate limit of the same size.
     */
    private static final int MAX_KEPT = 60_000;

    private static final int DEAL_WEIGHT = 16;
    private static final int MELD_WEIGHT = 3;

    private final Tournament tournament;
    private final Seating seating;
    private final List<Tally> tallies;
    private final Consumer<Tournament.Played> listener;
    /** The rounds that are not handed over yet, the earliest first. */
    private final List<Pending> batch = new ArrayList<>();

    private final AtomicLong kept = new AtomicLong();

    /** A round, and its deals that the listener has not been given yet. */
    private static final class Pending {
        final Round round;
        final List<Tournament.Played> deals = new ArrayList<>();
        long weight;

        Pending(Round round) {
            this.round = round;
        }
    }

    RecordedRun(Tournament tournament, Seating seating, List<Tally> tallies, Consumer<Tournament.Played> listener) {
        this.tournament = tournament;
        this.seating = seating;
        this.tallies = tallies;
        this.listener = listener;
    }

    void play(Effort effort, StopCheck stop) {
        long rounds = tournament.rounds();
        AtomicLong done = new AtomicLong();
        Runnable progress = () -> effort.report((double) done.incrementAndGet() / rounds);
        try {
            for (long next = 0; (next < rounds || !batch.isEmpty()) && !stop.poll(); ) {
                while (batch.size() < ROUNDS_PER_BATCH && next < rounds) {
                    batch.add(new Pending(new Round(tournament, seating, next++)));
                }
                AtomicInteger tickets = new AtomicInteger();
                Workers.run(
                        Math.min(effort.threads(), batch.size()),
                        stop,
                        own -> StopScope.run(own, () -> playBatch(tickets, own, progress)));
                while (!batch.isEmpty() && batch.get(0).round.isOver()) {
                    finish(batch.remove(0));
                }
                if (!batch.isEmpty() && batch.get(0).weight >= MAX_KEPT) {
                    handOver(batch.get(0));
                }
            }
            // After a stop, rounds may be over although an earlier one is not.
            batch.stream().filter(pending -> pending.round.isOver()).forEach(this::finish);
        } finally {
            batch.forEach(pending -> pending.round.close());
        }
    }

    /** One thread's part of a batch. Returns false if it was stopped. */
    private boolean playBatch(AtomicInteger tickets, StopCheck stop, Runnable progress) {
        for (int index = tickets.getAndIncrement(); index < batch.size(); index = tickets.getAndIncrement()) {
            Pending pending = batch.get(index);
            // The earliest round must go on whatever the others keep, since nothing can be handed over before it.
            while (!pending.round.isOver() && (index == 0 ? pending.weight : kept.get()) < MAX_KEPT) {
                Tournament.Played deal = pending.round.playDeal(stop);
                if (deal == null) {
                    return false;
                }
                int weight = weight(deal);
                pending.deals.add(deal);
                pending.weight += weight;
                kept.addAndGet(weight);
                if (pending.round.isOver()) {
                    progress.run();
                }
            }
        }
        return true;
    }

    /** Roughly the memory that a deal takes, in units of one plain action. */
    private static int weight(Tournament.Played deal) {
        int weight = DEAL_WEIGHT;
        for (Event event = deal.end().publicState.last(); event != null; event = event.previous) {
            weight += 1 + MELD_WEIGHT * event.move.melds().size();
        }
        return weight;
    }

    private void finish(Pending pending) {
        handOver(pending);
        pending.round.countIn(tallies);
    }

    private void handOver(Pending pending) {
        pending.deals.forEach(listener);
        pending.deals.clear();
        kept.addAndGet(-pending.weight);
        pending.weight = 0;
    }
}
