package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Statistics;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.play.Comparison;
import dev.bestmove.match3.play.CompiledLevel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Plays a level and its {@link LevelVariations} on the same seeds, and converts the totals to {@link Causes}. */
final class CauseRuns {
    private static final int MAX_REGIONS = 400;

    private CauseRuns() {}

    static Causes run(Level level, Strategy bot, long games, long seed, List<Region> regions, Effort effort) {
        int wanted = Bounds.check("games", games, 2, 1_000_000_000);
        if (regions.size() > MAX_REGIONS) {
            throw InputException.limit("there are " + Words.number(regions.size())
                            + " cells and regions to clear, and the limit is " + MAX_REGIONS
                            + "; ask for a few regions")
                    .in("regions");
        }
        LevelVariations variations = new LevelVariations(level);
        List<LevelVariations.Variation> kinds = variations.kinds();
        List<Optional<Level>> cleared =
                regions.stream().map(variations::cleared).toList();
        List<Level> levels = new ArrayList<>(List.of(level));
        kinds.forEach(kind -> levels.add(kind.level()));
        cleared.forEach(rest -> rest.ifPresent(levels::add));
        List<CompiledLevel> compiled =
                levels.stream().map(each -> each.compiled).toList();
        Comparison played = Comparison.play(
                compiled,
                level.moves(),
                (variation, stop) -> LevelRuns.players(bot, () -> levels.get(compiled.indexOf(variation)))
                        .make(variation, stop),
                wanted,
                seed,
                effort);

        List<Causes.Kind> byKind = new ArrayList<>();
        List<Causes.Place> byPlace = new ArrayList<>();
        if (played.games() >= 2) {
            int next = 1;
            for (LevelVariations.Variation kind : kinds) {
                byKind.add(new Causes.Kind(kind.what(), kind.text(), effect(played, next++)));
            }
            for (int i = 0; i < regions.size(); i++) {
                Causes.Effect effect = cleared.get(i).isPresent() ? effect(played, next++) : alwaysWon(played);
                byPlace.add(new Causes.Place(regions.get(i), effect));
            }
        }
        byKind.sort(Comparator.comparingDouble(kind -> -kind.effect().gain()));
        byPlace.sort(Comparator.comparingDouble(place -> -place.effect().gain()));
        return new Causes(
                played.games(),
                Simulation.Rate.of(level.moves(), played.wins(0), played.games()),
                byKind,
                byPlace,
                played.cutOff(),
                played.games() == wanted && played.cutOff() == 0);
    }

    private static Causes.Effect effect(Comparison played, int index) {
        double games = (double) played.games();
        return new Causes.Effect(
                played.wins(index) / games, (played.wins(index) - played.wins(0)) / games, played.error(index));
    }

    private static Causes.Effect alwaysWon(Comparison played) {
        double lost = (double) (played.games() - played.wins(0));
        return new Causes.Effect(1, lost / played.games(), Statistics.standardError(played.games(), lost, lost));
    }
}
