package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Statistics;
import dev.bestmove.rummy.arena.Tally;
import dev.bestmove.rummy.arena.Tournament;
import dev.bestmove.rummy.bots.Bot;
import dev.bestmove.rummy.bots.Player;
import dev.bestmove.rummy.bots.model.Stakes;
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
 * Plays bots against each other and measures their win rates. One game is a whole match if the rules have matches, and
 * otherwise one deal.
 *
 * <p>To cancel out luck, each set of cards is played once with every bot in every seat. With three bots or more, the
 * order round the table also changes from one set of cards to the next. The results depend only on the seed, and not on
 * the number of threads. Only one thread may set up and run an arena.
 *
 * <pre>{@code
 * Arena.Result result = Arena.of(Rules.GIN).add("mine", seed -> mine).add("simple").run(1000, 1, Effort.FULL);
 * }</pre>
 */
public final class Arena {
    private static final int MAX_GAMES = 1_000_000_000;

    private final Rules rules;
    private final List<String> names = new ArrayList<>();
    /**
     * For each bot, a supplier of its player factory. Each run asks for a factory again, so that forfeits do not carry
     * over from one run to the next.
     */
    private final List<Supplier<LongFunction<Player>>> bots = new ArrayList<>();

    private Duration actionLimit = Duration.ofSeconds(10);
    private @Nullable Objective goal;
    private @Nullable BiConsumer<Deal, List<String>> recorder;

    /**
     * The results of a run.
     *
     * @param games how many games were played. It is fewer than were asked for if the run was stopped
     * @param standings each bot's results, in the order in which the bots were added
     */
    public record Result(long games, List<Standing> standings) {
        /** Copies the list. */
        public Result {
            standings = List.copyOf(standings);
        }
    }

    /**
     * One bot's results.
     *
     * @param name its name
     * @param wins how many games it won. With two players, the other's forfeits count as wins
     * @param winRate the share of all games that it won
     * @param low the lower end of the win rate's 95% confidence interval
     * @param high the upper end of that interval
     * @param meanScore its mean score over the games that nobody forfeited. The score of a match is the final total.
     *     In a pool it is minus that total, so that higher is always better
     * @param scoreError the standard error of the mean score. It is 0 if fewer than two sets of cards gave a score
     * @param forfeits how many games it forfeited
     * @param fault the number of the first game that it forfeited, and the reason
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

    /** An arena with no bots yet. Each bot that is added is one more player at the table. */
    public static Arena of(Rules rules) {
        return new Arena(rules);
    }

    /** Adds one of the {@link Strategy#names() built-in bots}. */
    public Arena add(String name) {
        Bot bot = Bot.named(name, Objective.WIN);
        names.add(bot.name());
        bots.add(() -> {
            Bot playing = bot.playingFor(goal == null ? Decision.defaultGoal(rules) : goal);
            return seed -> playing;
        });
        return this;
    }

    /**
     * Sets what {@code expert} and {@code casual} play for, in place of the {@link Decision#defaultGoal default goal}.
     */
    public Arena goal(Objective goal) {
        this.goal = Stakes.checkGoal(rules.dealRules(), goal);
        return this;
    }

    /**
     * Adds a bot of your own. {@code maker} creates a strategy for one game from a seed, and may be called by several
     * threads at once. If the strategy is {@link AutoCloseable}, it is closed after its game.
     *
     * <p>A bot that throws, makes an illegal action or takes too long forfeits the game. After three time-outs, or
     * after twenty forfeits without a finished game, it forfeits the remaining games without being asked.
     */
    public Arena add(String name, LongFunction<Strategy> maker) {
        names.add(name);
        bots.add(() -> new UserBotRunner(rules, maker, actionLimit));
        return this;
    }

    /**
     * Sets how long your own bots may take for one action. The default is ten seconds. To enforce the limit, the bots
     * run on other threads, which costs a few microseconds for each action. Zero means no limit and avoids that cost,
     * but a run can then be stopped only between two actions.
     */
    public Arena actionLimit(Duration limit) {
        if (limit.isNegative()) {
            throw InputException.invalid("actionLimit is negative").in("actionLimit");
        }
        actionLimit = limit;
        return this;
    }

    /**
     * Passes each finished deal to a listener, with the names of the players by seat. The deals come in the order of
     * the games, on the thread that called {@link #run}. The deals of a very long game are passed on before the game
     * ends, so a run that is stopped early may have passed on deals that do not count in the result.
     */
    public Arena recordTo(BiConsumer<Deal, List<String>> recorder) {
        this.recorder = recorder;
        return this;
    }

    /**
     * Plays from 1 to 1,000,000,000 games, in constant memory. In the effort's budget, one node is about one action.
     */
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
        String stopped = entrant instanceof UserBotRunner runner && runner.isStopped()
                ? "; in the end it was asked no more"
                : "";
        Statistics.Interval interval = tally.winRateInterval(bots.size());
        return new Standing(
                name,
                tally.wins(),
                tally.winRate(),
                interval.low(),
                interval.high(),
                tally.meanScore(),
                tally.scoreError(),
                tally.forfeits(),
                tally.fault().map(fault -> fault + stopped));
    }
}
