package dev.bestmove.rummy;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The solvers of the rummy family. Threads may call them at once. For the score alone, see {@link Scorer}. */
public final class Rummy {
    private static final Duration CUSTOM_RULES_LIMIT = Duration.ofSeconds(10);
    /** Each thread's scorer while it is idle. One that is in use, or whose search died, is not here. */
    private static final ThreadLocal<@Nullable Scorer> IDLE = new ThreadLocal<>();

    private Rummy() {}

    static <T> T withScorer(Effort effort, Function<Scorer, T> job) {
        Scorer scorer = Objects.requireNonNullElseGet(IDLE.get(), Scorer::new);
        IDLE.set(null);
        scorer.stop.restart(effort, effort.deadline());
        T result = job.apply(scorer);
        IDLE.set(scorer);
        return result;
    }

    /** The best play for a player who has opened, by the rules' own goal. */
    public static Play solve(Hand hand, Table table) {
        return solve(Position.of(hand).table(table).build());
    }

    /** The best play, within the {@link #defaultEffort default effort}. Of several wins, it is the one worth most. */
    public static Play solve(Position position) {
        return solve(position, defaultEffort(position.rules));
    }

    /** The best play that can be found with this effort. */
    public static Play solve(Position position, Effort effort) {
        return withScorer(
                effort,
                scorer -> position.discards && position.options.lookAhead()
                        ? new Adviser(position, "", scorer, effort).play()
                        : Wins.best(position, scorer));
    }

    /**
     * How near a hand is to opening: what its best melds are worth, up to {@link Rules#opening()}. Empty if the search
     * was stopped.
     */
    public static OptionalInt openingWorth(Position position, Effort effort) {
        return withScorer(effort, scorer -> {
            int worth = scorer.opening().worth(position);
            return scorer.stop.stopped() ? OptionalInt.empty() : OptionalInt.of(worth);
        });
    }

    /** Ranks the discards, or tells which draws would help. */
    public static Advice advise(Position position) {
        return advise(position, "", defaultEffort(position.rules));
    }

    /** The same with an effort. Given an {@code upcard} that may be taken, it weighs that against drawing blind. */
    public static Advice advise(Position position, String upcard, Effort effort) {
        return withScorer(effort, scorer -> new Adviser(position, upcard, scorer, effort).advise());
    }

    /** What the solvers spend unless they are told: all the time needed under a preset, and otherwise ten seconds. */
    public static Effort defaultEffort(Rules rules) {
        return rules.isPreset() ? Effort.FULL : Effort.FULL.until(Deadline.after(CUSTOM_RULES_LIMIT));
    }

    /** The faults of a table's groups; none if all are melds, or if they are a whole hand of pairs. */
    public static List<Fault> check(Table table) {
        return check(table, "", "");
    }

    /** The same in a deal with an {@code indicator} card or a {@code wild} rank. Either may be empty. */
    public static List<Fault> check(Table table, String indicator, String wild) {
        Rules rules = table.rules;
        boolean falseJoker = rules.wilds() == Rules.Wilds.INDICATOR
                && table.groups().stream().flatMap(List::stream).anyMatch(Card::isJoker);
        return TableCheck.faults(table, WildCards.of(rules, indicator, wild, falseJoker));
    }
}
