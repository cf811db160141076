package dev.bestmove.cli.rummy;

import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Match;
import dev.bestmove.rummy.rules.MatchRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The score sheet of a match that starts from nothing: a row for each deal, and a column for each seat. */
final class ScoreSheet {
    private final MatchRules rules;
    private final List<String> names;

    /** The match after each of its deals. */
    private final List<Match> standings = new ArrayList<>();

    ScoreSheet(MatchRules rules, List<String> names) {
        this.rules = rules;
        this.names = names;
    }

    void add(Match match) {
        standings.add(match);
    }

    boolean isEmpty() {
        return standings.isEmpty();
    }

    /** The sheet, under a line that says how the match is won. At least one deal must have been added. */
    String text() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("deal", names::get));
        for (int deal = 0; deal < standings.size(); deal++) {
            int index = deal;
            rows.add(row(Integer.toString(deal + 1), seat -> entry(index, seat)));
        }
        Match now = standings.get(standings.size() - 1);
        rows.add(row("total", seat -> now.totals().get(seat).toString()));
        return title(now) + "\n" + TextStyle.table(rows);
    }

    private String entry(int deal, int seat) {
        int total = standings.get(deal).totals().get(seat);
        if (deal == 0) {
            return Integer.toString(total);
        }
        Match before = standings.get(deal - 1);
        return before.out().contains(seat)
                ? "out"
                : Integer.toString(total - before.totals().get(seat));
    }

    private String title(Match now) {
        if (rules.outAt() > 0) {
            return "The pool, in which a player with " + rules.outAt() + " points is out:";
        }
        if (rules.deals() == 0) {
            return "The match to " + rules.matchTo() + ":";
        }
        return now.dealsPlayed() >= rules.deals() && !now.isOver()
                ? "The lead is shared, so the match goes on:"
                : "The match of " + Words.count(rules.deals(), "deal") + ", which the highest total wins:";
    }

    private List<String> row(String first, IntFunction<String> cell) {
        List<String> row = new ArrayList<>(List.of(first));
        for (int seat = 0; seat < names.size(); seat++) {
            row.add(cell.apply(seat));
        }
        return row;
    }
}
