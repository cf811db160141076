package dev.bestmove.rummy.arena;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.DealState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongFunction;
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

    /** Returns each entrant's figures. The witness, if there is one, hears of the deals in order, on this thread. */
    public List<Tally> run(Effort effort, @Nullable Consumer<Played> witness) {
        long rounds = (games + entrants.size() - 1) / entrants.size();
        StopCheck stop = new StopCheck(ACTIONS_BETWEEN_LOOKS, effort);
        List<Tally> tallies = blank();
        long stride = witness == null ? rounds : ROUNDS_HELD;
        for (long from = 0; from < rounds && !stop.look(); from += stride) {
            Map<Long, List<Played>> held = Collections.synchronizedSortedMap(new TreeMap<>());
            AtomicLong next = new AtomicLong(from);
            long to = Math.min(rounds, from + stride);
            for (List<Tally> part : Workers.run((int) Math.min(effort.threads(), to - from), stop, own -> {
                List<Tally> counted = blank();
                for (long round = next.getAndIncrement(); round < to && !own.spend(1); round = next.getAndIncrement()) {
                    List<Played> deals = new ArrayList<>();
                    if (play(round, counted, witness == null ? null : deals, own) && witness != null) {
                        held.put(round, deals);
                    }
                    effort.report((round + 1.0) / rounds);
                }
                return counted;
            })) {
                IntStream.range(0, part.size()).forEach(bot -> tallies.get(bot).add(part.get(bot)));
            }
            if (witness != null) {
                held.values().forEach(deals -> deals.forEach(witness));
            }
        }
        return tallies;
    }

    private List<Tally> blank() {
        return Stream.generate(Tally::new).limit(entrants.size()).toList();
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
