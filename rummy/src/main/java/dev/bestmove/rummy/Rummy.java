package dev.bestmove.rummy;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The solvers of the rummy family. Threads may call them at once. For the score alone, see {@link Scorer}. */
public final class Rummy {
    private static final Duration LARGE_RULES_LIMIT = Duration.ofSeconds(10);
    private static final ThreadLocal<Scorer> SCORERS = ThreadLocal.withInitial(Scorer::new);

    private Rummy() {}

    /** The best play for a player who has opened, by the rules' own goal. */
    public static Play solve(Hand hand, Table table) {
        return solve(Position.of(hand).table(table).build());
    }

    /** The best play. Rules beyond the {@link Rules#isStandardSize() standard size} get ten seconds. */
    public static Play solve(Position position) {
        return solve(position, defaultEffort(position.rules));
    }

    /** The best play that can be found by the deadline. */
    public static Play solve(Position position, Effort effort) {
        return Answer.find(position, SCORERS.get(), effort.deadline());
    }

    /** Ranks the discards, or tells which draws would help. */
    public static Advice advise(Position position) {
        return advise(position, "", defaultEffort(position.rules));
    }

    /** The same by a deadline. Given an {@code upcard}, it weighs taking that against drawing blind. */
    public static Advice advise(Position position, String upcard, Effort effort) {
        return new Adviser(position, upcard, SCORERS.get(), effort).advise();
    }

    /** What the solvers spend unless they are told: all the time needed, or ten seconds under large rules. */
    public static Effort defaultEffort(Rules rules) {
        return rules.isStandardSize() ? Effort.FULL : Effort.FULL.until(Deadline.after(LARGE_RULES_LIMIT));
    }

    /** The faults of a table's groups; none if all are melds. */
    public static List<Fault> check(Table table) {
        return check(table, "", "");
    }

    /** The same in a deal with an {@code indicator} card or a {@code wild} rank. Either may be empty. */
    public static List<Fault> check(Table table, String indicator, String wild) {
        Rules rules = table.rules;
        boolean falseJoker = rules.wilds() == Rules.Wilds.INDICATOR
                && table.groups().stream().flatMap(List::stream).anyMatch(Card::isJoker);
        WildCards wilds = WildCards.of(rules, indicator, wild, falseJoker);
        CardCount count = new CardCount(rules);
        List<Fault> faults = new ArrayList<>();
        for (int i = 0; i < table.typed.size(); i++) {
            List<Typed> group = table.typed.get(i);
            List<String> surplus = group.stream()
                    .flatMap(typed -> count.take(typed.card()).stream())
                    .toList();
            MeldReader reader = new MeldReader(wilds, group);
            if (reader.meld().isEmpty() || !surplus.isEmpty()) {
                faults.add(new Fault(
                        i + 1, Words.spaced(group), reader.meld().isEmpty() ? reader.fault() : surplus.get(0)));
            }
        }
        return List.copyOf(faults);
    }
}
