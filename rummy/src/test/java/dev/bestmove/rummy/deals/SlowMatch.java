package dev.bestmove.rummy.deals;

import dev.bestmove.rummy.rules.MatchRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A score sheet that follows the manual's rules for each kind of match. It is the slow twin of the match formats. */
final class SlowMatch {
    final List<Integer> totals;
    int deals;
    int first;

    private final MatchRules rules;

    SlowMatch(MatchRules rules, int players) {
        this.rules = rules;
        totals = new ArrayList<>(Collections.nCopies(players, 0));
    }

    void add(List<Integer> scores, boolean somebodyWon) {
        deals++;
        for (int seat = 0; seat < totals.size(); seat++) {
            totals.set(seat, totals.get(seat) + (rules.outAt() > 0 ? -scores.get(seat) : scores.get(seat)));
        }
        if (somebodyWon || rules.matchTo() == 0) {
            do {
                first = (first + 1) % totals.size();
            } while (out().contains(first));
        }
    }

    List<Integer> out() {
        return seats().filter(seat -> rules.outAt() > 0 && totals.get(seat) >= rules.outAt())
                .boxed()
                .toList();
    }

    OptionalInt winner() {
        if (rules.outAt() > 0) {
            return out().size() == totals.size() - 1
                    ? seats().filter(seat -> !out().contains(seat)).findAny()
                    : OptionalInt.empty();
        }
        int highest = Collections.max(totals);
        boolean longEnough = rules.deals() > 0 ? deals >= rules.deals() : highest >= rules.matchTo();
        return longEnough && Collections.frequency(totals, highest) == 1
                ? OptionalInt.of(totals.indexOf(highest))
                : OptionalInt.empty();
    }

    private IntStream seats() {
        return IntStream.range(0, totals.size());
    }
}
