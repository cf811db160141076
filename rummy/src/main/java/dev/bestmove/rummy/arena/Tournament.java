package dev.bestmove.rummy.arena;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Totals;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.search.StopScope;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays rounds of games. A round has a game for each bot, all on the same cards, with everyone one seat further on in
 * each, in an order that {@link Seating} varies. All chance follows from the seed and the game's number, so it does not
 * matter which thread plays it. A round that the time limit cuts short is not counted.
 *
 * @param entrants each makes a player for one game, from a seed
 */
public record Tournament(DealRules rules, List<LongFunction<Player>> entrants, long games, long seed) {
    private static final int ACTIONS_BETWEEN_LOOKS = 256;

    /** A deal that was played, and which entrant sat in each seat. */
    public record Played(long seed, DealState start, DealState end, List<Integer> entrants) {}

    /** A tally for each entrant. */
    private record Sheet(List<Tally> tallies) implements Totals {
        void add(Sheet other) {
            IntStream.range(0, tallies.size()).forEach(bot -> tallies.get(bot).add(other.tallies.get(bot)));
        }

        @Override
        public void exchange(LongUnaryOperator each) {
            tallies.forEach(tally -> tally.exchange(each));
        }
    }

    /** Returns each entrant's figures. The witness, if there is one, hears of the deals in order, on this thread. */
    public List<Tally> run(Effort effort, @Nullable Consumer<Played> witness) {
        StopCheck stop = new StopCheck(ACTIONS_BETWEEN_LOOKS, effort);
        // No round has a negative number, so this stream deals no cards.
        Seating seating = new Seating(entrants.size(), Dice.stream(seed, -1));
        Sheet total = blank();
        if (witness != null) {
            new RecordedRun(this, seating, total.tallies, witness).play(effort, stop);
        } else if (!stop.look()) {
            Workers.Part<Sheet> part = (sheet, tickets, own) -> StopScope.run(own, () -> {
                for (long round = tickets.getAsLong(); round < rounds() && !own.spend(1); round = tickets.getAsLong()) {
                    play(new Round(this, seating, round), sheet, own);
                    effort.report((round + 1.0) / rounds());
                }
                return sheet;
            });
            Workers.share((int) Math.min(effort.threads(), rounds()), stop, this::blank, part)
                    .forEach(total::add);
        }
        return total.tallies;
    }

    long rounds() {
        return (games + entrants.size() - 1) / entrants.size();
    }

    private Sheet blank() {
        return new Sheet(Stream.generate(Tally::new).limit(entrants.size()).toList());
    }

    private static void play(Round round, Sheet sheet, StopCheck stop) {
        try {
            while (!round.isOver()) {
                if (round.playDeal(stop) == null) {
                    return;
                }
            }
            round.countIn(sheet.tallies);
        } finally {
            round.close();
        }
    }
}
