package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.design.Designer;
import dev.bestmove.match3.design.Layout;
import dev.bestmove.match3.design.Sample;
import dev.bestmove.match3.design.Sampler;
import dev.bestmove.match3.design.Template;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.play.Player;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a {@link Design} from a level, either with a new layout or with a new move limit. */
final class LevelDesigns {
    private static final int MAX_GAMES = 100_000_000;
    private static final double NEAR_ENOUGH = 0.02;

    private final Level level;
    private final Strategy bot;
    private final int games;
    private final long seed;
    private final double target;
    private final Effort effort;
    private final StopCheck stop;

    LevelDesigns(Level level, Strategy bot, long games, long seed, double target, Effort effort) {
        LevelRuns.checkRate("winRate", target);
        this.level = level;
        this.bot = bot;
        this.games = Bounds.check("games", games, 1, MAX_GAMES);
        this.seed = seed;
        this.target = target;
        this.effort = effort;
        stop = GameState.stopCheck(effort);
    }

    Design design(List<Level> neighbours) {
        // A template that cannot be dealt should get the usual message about that.
        level.start(seed);
        Template template = new Template(
                level.compiled, pinnedCells(), layout -> level.with(layout).build().compiled);
        List<Layout> unlike =
                neighbours.stream().map(other -> Layout.of(other.compiled)).toList();
        Designer.Result result = new Designer(template, sampler(level.moves()), target, games, unlike)
                .run()
                .orElseThrow(() -> stop.poll()
                        ? outOfTime()
                        : InputException.invalid("found no symmetric layout of this size that can be played;"
                                        + " try a larger board, or fewer kinds of obstacle")
                                .in("level.board"));
        return design(
                level.with(result.layout()).stars(result.sample().stars()),
                result.sample(),
                result.unseen(),
                !stop.poll());
    }

    private Set<Integer> pinnedCells() {
        Level.Settings settings = level.settings;
        int columns = level.coordinates.terrain().columns;
        return Stream.of(
                        settings.spawners().orElse(List.of()).stream(),
                        settings.exits().orElse(List.of()).stream(),
                        settings.portals().stream().flatMap(portal -> Stream.of(portal.from(), portal.to())))
                .flatMap(cells -> cells)
                .map(cell -> (cell.row() - 1) * columns + cell.column() - 1)
                .collect(Collectors.toSet());
    }

    /** A level that is already right comes back unchanged, so that tuning a pack again changes only what was edited. */
    Design retune() {
        Tuning tuning = new LevelRuns(level, bot, games, seed, effort).tune(target);
        if (tuning.games() == 0) {
            throw outOfTime();
        }
        int moves = limit(tuning);
        Sample unseen = sampler(moves).fresh(0).playForStars(level.compiled, games);
        if (unseen.games() < tuning.games()) {
            Level rough = level.toBuilder().moves(moves).build();
            Simulation.Rate rate = tuning.curve().get(moves - 1);
            return new Design(rough, target, rate, tuning.games(), 0, false, tuning.cutOff(), false);
        }
        List<Integer> stars = moves == level.moves() && unseen.fits(level.stars()) ? level.stars() : unseen.stars();
        return design(
                level.toBuilder().moves(moves).stars(stars),
                unseen,
                true,
                tuning.games() == games && unseen.games() == games);
    }

    /** The level keeps its own limit if the bot never wins, or if that limit is nearly as good as the best. */
    private int limit(Tuning tuning) {
        if (tuning.best().moves() == 0) {
            return level.moves();
        }
        double miss = Math.abs(tuning.curve().get(level.moves() - 1).winRate() - target);
        return miss <= NEAR_ENOUGH && miss <= Math.abs(tuning.best().winRate() - target) + NEAR_ENOUGH / 2
                ? level.moves()
                : tuning.best().moves();
    }

    private Sampler sampler(int limit) {
        Player.Factory players = (compiled, own) ->
                LevelRuns.players(bot, () -> level.around(compiled)).make(compiled, own);
        return new Sampler(players, limit, Survey.EXTRA_MOVES, seed, effort.threads(), stop);
    }

    private Design design(Level.Builder changed, Sample sample, boolean unseen, boolean finished) {
        Level made = changed.build();
        return new Design(
                made,
                target,
                Simulation.Rate.of(made.moves(), sample.wins(), sample.games()),
                sample.games(),
                unseen ? sample.nearMisses() : 0,
                unseen,
                sample.cutOff(),
                finished);
    }

    private static InputException outOfTime() {
        return InputException.limit("the time ran out before any level was measured")
                .in("timeLimitMs");
    }
}
