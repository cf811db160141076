package dev.bestmove.api.match3;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Design;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Match3;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The operations that return a level with a wanted win rate. {@code match3.design} makes a new layout, and
 * {@code match3.retune} changes the move limit.
 */
public final class DesignOps {
    /** With this many games, the standard error of a win rate is below one percentage point. */
    public static final long DEFAULT_GAMES = 4000;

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
                        LevelOps.Tune.class,
                        Designed.class,
                        DesignOps::retune));
    }

    public record DesignLevel(LevelOps.Simulate runs, double winRate, Optional<List<LevelFile>> unlike) {}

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

    public static Designed design(DesignLevel request, Allowance allowance) {
        LevelOps.Simulate runs = request.runs;
        Level template = runs.level().level();
        List<LevelFile> unlike = request.unlike.orElse(List.of());
        Design design = Match3.design(
                template,
                runs.player(),
                runs.games().orElse(DEFAULT_GAMES),
                runs.seed().orElse(1L),
                request.winRate,
                IntStream.range(0, unlike.size())
                        .mapToObj(i -> unlike.get(i).level("unlike[" + i + "]"))
                        .toList(),
                allowance.forSearch(runs.timeLimitMs(), runs.threads()));
        Level made = design.level();
        boolean tooEasy = design.rate().winRate() > design.target();
        Notes notes = new Notes()
                .when(
                        made.board().equals(template.board()) && made.jelly().equals(template.jelly()),
                        () -> "The board has no room for another layout, so only the goals are new.")
                .when(
                        isMissed(design),
                        () -> missed(design, "layout") + " Try a template with "
                                + (tooEasy ? "fewer moves or more colours." : "more moves or fewer colours."));
        return reply(runs.level().withLayoutOf(made), design, notes);
    }

    public static Designed retune(LevelOps.Tune request, Allowance allowance) {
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
        return reply(runs.level().withLimitOf(design.level()), design, notes);
    }

    private static boolean isMissed(Design design) {
        return design.finished() && !design.reached();
    }

    private static String missed(Design design, String noun) {
        return "Found no " + noun + " that comes within 3 points of " + percent(design.target()) + ". The nearest wins "
                + percent(design.rate().winRate()) + ".";
    }

    private static String percent(double share) {
        return Words.decimal(100 * share, 1) + "%";
    }

    private static Designed reply(LevelFile level, Design design, Notes notes) {
        notes.when(!design.finished(), () -> "The time ran out, so this is only the best level found so far.")
                .when(
                        !design.unseen(),
                        () -> "Its win rate is a rough estimate from " + Words.count(design.games(), "game")
                                + " that the search itself used.")
                .when(
                        design.finished()
                                && design.rate().high() - design.rate().low() > 0.06,
                        () -> "With only " + Words.count(design.games(), "game")
                                + ", the true win rate may be more than 3 points from the measured one.")
                .when(design.level().stars().isEmpty(), () -> "It has no stars, since no won game was measured.")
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
                design.finished() && design.cutOff() == 0);
    }
}
