package dev.bestmove.api.match3;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.match3.Causes;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Region;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The operation {@code match3.causes}, which finds what makes a level hard by playing it without each of its parts. */
public final class CauseOps {
    /** A single cell changes the win rate only a little, so it takes more games to see the change. */
    private static final long GAMES_FOR_CELLS = 5000;

    /** A gain is clear once it is this many standard errors from 0. */
    private static final double CLEAR = 2;

    /** Among dozens of cells, one would often pass {@link #CLEAR} by chance. */
    private static final double CLEAR_FOR_CELLS = 3;

    private static final double NEARLY_ALWAYS = 0.97;

    private CauseOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(new Operation<>(
                "match3.causes",
                "Finds what makes a level hard, by playing it without each kind of obstacle and each goal",
                FindCauses.class,
                FoundCauses.class,
                CauseOps::causes));
    }

    public record FindCauses(LevelOps.Simulate runs, Optional<Boolean> cells, Optional<List<Rectangle>> regions) {}

    /** A region of the board, given by two opposite corners. Without {@code to} it is one cell. */
    public record Rectangle(List<Integer> from, Optional<List<Integer>> to) {}

    /**
     * The effect of one change to the level. {@link Causes} explains the components.
     *
     * @param clear whether the gain is too large to be chance
     */
    public record Cause(
            String what,
            String text,
            Optional<List<Integer>> from,
            Optional<List<Integer>> to,
            double winRate,
            double gain,
            double error,
            boolean clear) {}

    /** The reply to {@code match3.causes}. The win rate and its 95% interval are for the level as it is. */
    public record FoundCauses(
            long games,
            double winRate,
            double low,
            double high,
            List<Cause> causes,
            Optional<List<Cause>> cells,
            Optional<List<Cause>> regions,
            long cutOff,
            Optional<String> note,
            boolean optimal)
            implements SearchReply {}

    public static FoundCauses causes(FindCauses request, Allowance allowance) {
        LevelOps.Simulate runs = request.runs;
        Level level = runs.level().level();
        boolean eachCell = request.cells.orElse(false);
        List<Region> cells = eachCell
                ? level.furnishedCells().stream()
                        .map(cell -> new Region(cell, cell))
                        .toList()
                : List.of();
        List<Region> regions = regions(request.regions.orElse(List.of()));
        long games = runs.games().orElse(eachCell ? GAMES_FOR_CELLS : LevelOps.DEFAULT_GAMES);
        Causes found = Match3.causes(
                level,
                runs.player(),
                games,
                runs.seed().orElse(1L),
                Stream.concat(cells.stream(), regions.stream()).distinct().toList(),
                allowance.forSearch(runs.timeLimitMs(), runs.threads()));
        Notes notes = LevelOps.noteRuns(LevelOps.notes(runs.level(), level), found.games(), games, found.cutOff())
                .when(eachCell && cells.isEmpty(), () -> "No cell has an obstacle, an item or jelly to clear.");
        return new FoundCauses(
                found.games(),
                found.rate().winRate(),
                found.rate().low(),
                found.rate().high(),
                found.kinds().stream()
                        .map(kind -> cause(kind.what(), kind.text(), Optional.empty(), kind.effect(), CLEAR))
                        .toList(),
                eachCell ? Optional.of(places(found, cells, "cell", CLEAR_FOR_CELLS)) : Optional.empty(),
                request.regions.map(any -> places(found, regions, "region", CLEAR)),
                found.cutOff(),
                noteExtremes(notes, found).text(),
                found.optimal());
    }

    private static List<Region> regions(List<Rectangle> given) {
        return IntStream.range(0, given.size())
                .mapToObj(i -> new Region(
                        Cells.cell("regions[" + i + "].from", given.get(i).from),
                        Cells.cell("regions[" + i + "].to", given.get(i).to.orElse(given.get(i).from))))
                .toList();
    }

    private static List<Cause> places(Causes found, List<Region> wanted, String what, double clear) {
        return found.regions().stream()
                .filter(place -> wanted.contains(place.region()))
                .map(place -> cause(
                        what,
                        "with " + place.region() + " cleared",
                        Optional.of(place.region()),
                        place.effect(),
                        clear))
                .toList();
    }

    private static Cause cause(String what, String text, Optional<Region> region, Causes.Effect effect, double clear) {
        return new Cause(
                what,
                text,
                region.map(place -> Cells.pair(place.from())),
                region.map(place -> Cells.pair(place.to())),
                effect.winRate(),
                effect.gain(),
                effect.error(),
                Math.abs(effect.gain()) > clear * effect.error());
    }

    /** A rate near 0 or 1 hides the causes, so a gain of 0 must not be read as "this does not matter". */
    private static Notes noteExtremes(Notes notes, Causes found) {
        boolean measured = !found.kinds().isEmpty();
        return notes.when(
                        measured && found.rate().wins() == 0,
                        () -> "The bot won no game, so a part that shows no gain may still matter."
                                + " Try a higher move limit or a stronger bot.")
                .when(
                        measured && found.rate().winRate() >= NEARLY_ALWAYS,
                        () -> "The bot nearly always wins, so there is little to gain. Try a lower move limit.");
    }
}
