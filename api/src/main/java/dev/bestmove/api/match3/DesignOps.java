package dev.bestmove.api.match3;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Design;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Match3;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The operations that return a level with a wanted win rate. {@code match3.design} makes a new layout, and
 * {@code match3.retune} changes the move limit.
 */
public final class DesignOps {
    /** With this many games, the standard error of a win rate is below one percentage point. */
    public static final long DEFAULT_GAMES = 4000;

    /** The range within which a design may change the number of colours. Games outside it hardly feel like match-3. */
    private static final int MIN_COLOURS = 4;

    private static final int MAX_COLOURS = 7;

    /** A smaller miss than this may lie between two layouts, rather than beyond all of them. */
    private static final double FAR_OFF = 0.06;

    /** A 95% interval that is wider than this reaches more than 3 points to each side. */
    private static final double WIDE_INTERVAL = 0.06;

    private DesignOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                new Operation<>(
                        "match3.design",
                        "Makes a new level from a template, with a layout that gives a target win rate",
                        DesignLevel.class,
                        Designed.class,
                        DesignOps::design),
                new Operation<>(
                        "match3.retune",
                        "Returns a copy of a level with the move limit and the stars for a target win rate",
                        Retune.class,
                        Designed.class,
                        DesignOps::retune));
    }

    public record DesignLevel(
            LevelOps.Simulate runs, double winRate, Optional<List<LevelFile>> unlike, Optional<Boolean> keepColours) {}

    public record Retune(LevelOps.Simulate runs, double winRate, Optional<Boolean> keepStars) {}

    /** A level and its figures. {@link Design} explains the components. */
    public record Designed(
            LevelFile level,
            double winRate,
            double low,
            double high,
            long games,
            long nearMisses,
            boolean reached,
            long cutOff,
            Optional<String> note,
            boolean optimal)
            implements SearchReply {}

    /** If no layout reaches the rate, this tries once more with one colour more or fewer. */
    public static Designed design(DesignLevel request, Allowance allowance) {
        LevelOps.Simulate runs = request.runs;
        LevelFile template = runs.level();
        Level model = template.level();
        List<Level> neighbours = LevelFile.levels("unlike", request.unlike.orElse(List.of()));
        Effort effort = allowance.forSearch(runs.timeLimitMs(), runs.threads());
        long games = runs.games().orElse(DEFAULT_GAMES);
        Function<Level, Design> search = level ->
                Match3.design(level, runs.player(), games, runs.seed().orElse(1L), request.winRate, neighbours, effort);

        Design first = search.apply(model);
        boolean tooEasy = first.rate().winRate() > first.target();
        int colours = template.colourCount() + (tooEasy ? 1 : -1);
        if (!isMissed(first) || request.keepColours.orElse(false) || colours < MIN_COLOURS || colours > MAX_COLOURS) {
            return reply(template.withLayoutOf(first.level()), first, layoutNotes(model, first), first.finished());
        }
        LevelFile recoloured = template.withColours(colours);
        Optional<Design> second = attempt(search, recoloured);
        boolean finished =
                second.map(Design::finished).orElse(!effort.deadline().passed());
        if (second.filter(other -> other.unseen() && miss(other) < miss(first)).isEmpty()) {
            return reply(template.withLayoutOf(first.level()), first, layoutNotes(model, first), finished);
        }
        Notes notes = layoutNotes(model, second.get())
                .when(
                        true,
                        () -> "It has " + colours + " colours, since the nearest layout with the template's "
                                + template.colourCount() + " won "
                                + Words.percent(first.rate().winRate()) + ".");
        return reply(recoloured.withLayoutOf(second.get().level()), second.get(), notes, finished);
    }

    /** The search fails if a goal collects the colour that was taken away, or if no time is left. */
    private static Optional<Design> attempt(Function<Level, Design> search, LevelFile template) {
        try {
            return Optional.of(search.apply(template.level()));
        } catch (InputException impossible) {
            return Optional.empty();
        }
    }

    private static double intervalWidth(Design design) {
        return design.rate().high() - design.rate().low();
    }

    private static double miss(Design design) {
        return Math.abs(design.rate().winRate() - design.target());
    }

    private static Notes layoutNotes(Level template, Design design) {
        Level made = design.level();
        boolean tooEasy = design.rate().winRate() > design.target();
        return new Notes()
                .when(
                        made.board().equals(template.board()) && made.jelly().equals(template.jelly()),
                        () -> "The search found no other layout for this board, so it has the template's.")
                .when(
                        made.hasMoreLayersThan(template),
                        () -> "Its crates or jelly have more layers than any in the template.")
                .when(
                        isMissed(design),
                        () -> missed(design, "layout")
                                + (miss(design) < FAR_OFF
                                        ? ""
                                        : " Start from a " + (tooEasy ? "lower" : "higher") + " move limit."));
    }

    /** Whether there were so few games that chance alone could explain a miss of 3 points. */
    private static boolean isRough(Design design) {
        return intervalWidth(design) > WIDE_INTERVAL && miss(design) < intervalWidth(design);
    }

    public static Designed retune(Retune request, Allowance allowance) {
        LevelOps.Simulate runs = request.runs();
        Level level = runs.level().level();
        Design design = Match3.retune(
                level,
                runs.player(),
                runs.games().orElse(DEFAULT_GAMES),
                runs.seed().orElse(1L),
                request.winRate(),
                allowance.forSearch(runs.timeLimitMs(), runs.threads()));
        Notes notes = LevelOps.notes(runs.level(), level).when(isMissed(design), () -> missed(design, "move limit"));
        List<Integer> stars = request.keepStars.orElse(false) && !level.stars().isEmpty()
                ? level.stars()
                : design.level().stars();
        return reply(runs.level().withLimit(design.level().moves(), stars), design, notes, design.finished());
    }

    /** Whether the search ended with a miss that is more than chance. */
    private static boolean isMissed(Design design) {
        return design.finished() && !design.reached() && !isRough(design);
    }

    private static String missed(Design design, String noun) {
        return "Found no " + noun + " that comes within 3 points of " + Words.percent(design.target())
                + ". The nearest wins " + Words.percent(design.rate().winRate()) + ".";
    }

    private static Designed reply(LevelFile level, Design design, Notes notes, boolean finished) {
        notes.when(!finished, () -> "The time ran out, so this is only the best level found so far.")
                .when(
                        !design.unseen(),
                        () -> "Its win rate is a rough estimate from " + Words.count(design.games(), "game")
                                + " that the search itself used.")
                .when(
                        design.unseen() && intervalWidth(design) > WIDE_INTERVAL,
                        () -> "With only " + Words.count(design.games(), "game")
                                + ", the true win rate may be more than 3 points from the measured one.")
                .when(level.stars().isEmpty(), () -> "It has no stars, since no won game was measured.")
                .when(design.cutOff() > 0, () -> Notes.cutOff(design.cutOff(), "game"));
        return new Designed(
                level,
                design.rate().winRate(),
                design.rate().low(),
                design.rate().high(),
                design.games(),
                design.nearMisses(),
                design.reached(),
                design.cutOff(),
                notes.text(),
                finished && design.cutOff() == 0);
    }
}
