package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.arena.Tally;
import dev.bestmove.rummy.arena.Tournament;
import dev.bestmove.rummy.bots.Bot;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.referee.DealRules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Measures bots against each other. A game is a match where the rules have one, and otherwise a deal. Each set of cards
 * is played once with every bot in every seat. With three bots or more, the order round the table changes from one set
 * to the next. The figures follow from the seed, on any number of threads.
 *
 * <pre>{@code
 * Arena.Result result = Arena.of(Rules.GIN).add("mine", seed -> mine).add("simple").run(1000, 1, Effort.FULL);
 * }</pre>
 */
public final class Arena {
    private static final int MAX_GAMES = 1_000_000_000;

    private final Rules rules;
    private final List<String> names = new ArrayList<>();
    /** Each makes an entrant for one run. */
    private final List<Supplier<LongFunction<Player>>> bots = new ArrayList<>();

    private Duration actionLimit = Duration.ofSeconds(10);
    private @Nullable BiConsumer<Deal, List<String>> recorder;

    /**
     * What a run measured.
     *
     * @param games the games played; fewer than were asked for if the run was stopped
     * @param standings by bot, in the order added
     */
    public record Result(long games, List<Standing> standings) {
        /** Copies the list. */
        public Result {
            standings = List.copyOf(standings);
        }
    }

    /**
     * One bot's figures.
     *
     * @param name its name
     * @param wins the games that it won; with two players, also by the other's forfeit
     * @param winRate their share of all games
     * @param low the lower end of that rate's 95% interval
     * @param high the upper end
     * @param meanScore its mean score in a game that nobody forfeited; in a match, its final total
     * @param scoreError the standard error of that; 0 if fewer than two rounds have a score, when it is unknown
     * @param forfeits the games that it forfeited
     * @param fault where and why it first did
     */
    public record Standing(
            String name,
            long wins,
            double winRate,
            double low,
            double high,
            double meanScore,
            double scoreError,
            long forfeits,
            Optional<String> fault) {}

    private Arena(Rules rules) {
        this.rules = rules;
    }

    /** An arena with no bots yet. Each one added is one more player. */
    public static Arena of(Rules rules) {
        return new Arena(rules);
    }

    /** Adds one of the {@link Strategy#named named} bots. */
    public Arena add(String name) {
        Bot bot = Words.choose("bot", name, Bot.values());
        names.add(Words.name(bot));
        bots.add(() -> seed -> bot);
        return this;
    }

    /**
     * Adds a bot of your own. {@code maker} is given a seed for each game, by several threads at once; what it makes is
     * closed after that game, if it is {@link AutoCloseable}. A bot that throws, acts illegally or takes too long
     * forfeits the game. After three time-outs, or twenty forfeits with no game finished, it forfeits the rest unasked.
     */
    public Arena add(String name, LongFunction<Strategy> maker) {
        names.add(name);
        bots.add(() -> new Guest(rules, maker, actionLimit));
        return this;
    }

    /**
     * How long your own bots may take for one action: ten seconds unless it is set. To watch the time they run on other
     * threads, which costs some microseconds an action. Zero means no limit, and saves that, but then a run can only be
     * stopped between two actions.
     */
    public Arena actionLimit(Duration limit) {
        if (limit.isNegative()) {
            throw InputException.invalid("actionLimit is negative").in("actionLimit");
        }
        actionLimit = limit;
        return this;
    }

    /**
     * Hands over each deal with its players' names by seat, in the order of the games, on the thread that runs. Very
     * long games are handed over before they end, so a run that is stopped may have handed over deals that do not count.
     */
    public Arena recordTo(BiConsumer<Deal, List<String>> recorder) {
        this.recorder = recorder;
        return this;
    }

    /** Plays 1 to 1,000,000,000 games, in constant memory. A node of the effort is about one action. */
    public Result run(long games, long seed, Effort effort) {
        DealRules game = rules.dealRules();
        game.checkPlayers("bots", bots.size());
        List<LongFunction<Player>> entrants = bots.stream().map(Supplier::get).toList();
        BiConsumer<Deal, List<String>> listener = recorder;
        List<Tally> tallies = new Tournament(game, entrants, Bounds.check("games", games, 1, MAX_GAMES), seed)
                .run(effort, listener == null ? null : played -> report(played, listener));
        return new Result(
                tallies.get(0).games(),
                IntStream.range(0, tallies.size())
                        .mapToObj(bot -> standing(names.get(bot), tallies.get(bot), entrants.get(bot)))
                        .toList());
    }

    private void report(Tournament.Played played, BiConsumer<Deal, List<String>> listener) {
        listener.accept(
                new Deal(rules, played.seed(), played.start(), played.end()),
                played.entrants().stream().map(names::get).toList());
    }

    private Standing standing(String name, Tally tally, LongFunction<Player> entrant) {
        String stopped = entrant instanceof Guest guest && guest.isStopped() ? "; in the end it was asked no more" : "";
        return new Standing(
                name,
                tally.wins(),
                tally.winRate(),
                tally.bound(-1, bots.size()),
                tally.bound(1, bots.size()),
                tally.meanScore(),
                tally.scoreError(),
                tally.forfeits(),
                tally.fault().map(fault -> fault + stopped));
    }
}
