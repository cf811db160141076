package dev.bestmove.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Races the engines other than Rummikub and packing against a revision, and some against a baseline too. */
record EngineRace(Build revision, int rounds) {
    /** Work that takes longer on some inputs than on others. */
    void printHands() {
        Race.spreadHeader("from a list of cards", revision);
        for (String game : List.of("Okey", "Indian")) {
            String name = game.toLowerCase(Locale.ROOT);
            Race.spread(game + ", a hand's score", Race.against(revision, rounds, name + ":score"));
            Race.spread(game + ", `advise` on a discard", Race.against(revision, rounds, name + ":discards"));
            Race.spread(game + ", `advise` before a draw", Race.against(revision, rounds, name + ":draw"));
        }
    }

    /** Work that is timed in batches, or is much the same on every input. */
    void printEngines() {
        Figures.header("job", "mean", "times as fast as " + revision.name(), "baseline", "times as fast");
        row("gin deadwood, from a `BitHand`'s bits", "bits", "gin:score", "", "");
        row("gin deadwood, from a list of cards", "gin:score", "", "");
        row("`batch`, a gin request", "batch:gin", "its JSON alone", "batch:json");
        row("skale, a deal with three jokers", "skale", "every replacement, on bit masks", "skale:student");
        row("puzzle, 100,000 pieces from text", "puzzle", "`Scanner` and `HashMap`", "puzzle:student");
        row("tabla, a 20 x 20 board", "tabla", "a rescan after each swap", "tabla:student");
        row("match-3 `plain`, a move", "match3:plain", "an `int[][]` engine", "match3:array");
        row("match-3 `classic`, a move", "match3:classic", "", "");
        row("`simulate`, a game of 30 moves", "match3:simulate", "", "");
    }

    private void row(String title, String job, String baseline, String baselineJob) {
        row(title, job, job, baseline, baselineJob);
    }

    private void row(String title, String job, String revisionsJob, String baseline, String baselineJob) {
        List<Race.Side> sides =
                new ArrayList<>(List.of(new Race.Side(Build.WORKING, job), new Race.Side(revision, revisionsJob)));
        if (!baseline.isEmpty()) {
            sides.add(new Race.Side(Build.WORKING, baselineJob));
        }
        List<double[]> means =
                Race.run(rounds, sides).stream().map(Race.Times::means).toList();
        Figures.row(
                title,
                Figures.time(Figures.mean(means.get(0))),
                Figures.ratio(means.get(1), means.get(0)),
                baseline,
                baseline.isEmpty() ? "" : Figures.ratio(means.get(2), means.get(0)));
    }
}
