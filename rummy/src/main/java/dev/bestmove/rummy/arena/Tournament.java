package dev.bestmove.rummy.arena;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Totals;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.DealState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays rounds of games. A round has a game for each bot, all on the same cards, with everyone one seat further on in
 * each. All chance follows from the seed and the game's number, so it does not matter which thread plays it.
 *
 * @param entrants each makes a player for one game, from a seed
 */
public record Tournament(DealRules rules, List<LongFunction<Player>> entrants, long games, long seed) {
    /** The rounds that are held back so that they can be reported in order. */
    private static final int ROUNDS_HELD = 128;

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
        long rounds = (games + entrants.size() - 1) / entrants.size();
        StopCheck stop = new StopCheck(ACTIONS_BETWEEN_LOOKS, effort);
        Sheet total = blank();
        long stride = witness == null ? rounds : ROUNDS_HELD;
        for (long from = 0; from < rounds && !stop.look(); from += stride) {
            Map<Long, List<Played>> held = Collections.synchronizedMap(new TreeMap<>());
            long first = from;
            long count = Math.min(rounds - from, stride);
            Workers.Part<Sheet> part = (sheet, tickets, own) -> {
                for (long ticket = tickets.getAsLong(); ticket < count && !own.spend(1); ticket = tickets.getAsLong()) {
                    long round = first + ticket;
                    List<Played> deals = new ArrayList<>();
                    if (play(round, sheet.tallies, witness == null ? null : deals, own) && witness != null) {
                        held.put(round, deals);
                    }
                    effort.report((round + 1.0) / rounds);
                }
            };
            Workers.share((int) Math.min(effort.threads(), count), stop, this::blank, part)
                    .forEach(total::add);
            if (witness != null) {
                held.values().forEach(deals -> deals.forEach(witness));
            }
        }
        return total.tallies;
    }

    private Sheet blank() {
        return new Sheet(Stream.generate(Tally::new).limit(entrants.size()).toList());
    }

    /** False, with nothing counted, if the job was stopped before the round was over. */
    private boolean play(long round, List<Tally> tallies, @Nullable List<Played> deals, StopCheck stop) {
        int seats = entrants.size();
        long first = round * seats;
        List<Game> played = new ArrayList<>(seats);
        for (int shift = 0; shift < seats && first + shift < games; shift++) {
            long luck = Dice.stream(~seed, first + shift);
            List<Integer> seated = new ArrayList<>(seats);
            List<Player> players = new ArrayList<>(seats);
            for (int seat = 0; seat < seats; seat++) {
                seated.add((seat + seats - shift) % seats);
                players.add(entrants.get(seated.get(seat)).apply(Dice.stream(luck, seat)));
            }
            try {
                played.add(new Game(rules, players, Dice.stream(seed, round), luck, stop, (dealt, start, end) -> {
                    if (deals != null) {
                        deals.add(new Played(dealt, start, end, seated));
                    }
                }));
            } finally {
                players.forEach(Player::leave);
            }
        }
        for (int bot = 0; bot < seats && !stop.stopped(); bot++) {
            int start = bot;
            tallies.get(bot).add(played, shift -> (start + shift) % seats, first);
        }
        return !stop.stopped();
    }
}
