package dev.bestmove.match3.design;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Totals;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.match3.design.ScaleSearch.Target;
import dev.bestmove.match3.design.ScaleSearch.Trial;
import dev.bestmove.match3.play.RandomPlayer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/**
 * Searches for a new layout that a bot wins at a target rate. The search runs in rounds of four steps:
 *
 * <ol>
 *   <li>Pick some random {@link Sketch sketches}.
 *   <li>Find roughly the right scale for each with a few games, and rate its {@link Appeal} there.
 *   <li>Take the most appealing sketches in turn, and find their exact scale with many games, until one meets the
 * target.
 *   <li>Measure that level on games that the search has not seen. These give its figures and its stars.
 * </ol>
 *
 * <p>If no round succeeds, the result is the level that came nearest. It does not depend on the number of threads.
 */
public final class Designer {
    /** A level has reached its target if its win rate on unseen games is this near. */
    private static final double TOLERANCE = 0.03;

    /** The search must come nearer than {@link #TOLERANCE}, since both it and the final measurement have errors. */
    private static final double SEARCH_TOLERANCE = 0.01;

    /** A miss is clear at this many standard errors. */
    private static final double CLEAR_MISS = 3.5;

    private static final int MAX_ROUNDS = 20;
    private static final int SKETCHES_PER_ROUND = 12;
    private static final int REFINED_PER_ROUND = 6;
    private static final int MAX_SHAPE_TRIES = 200;
    private static final int ROUGH_STRIDE = 40;
    private static final int EXACT_STRIDE = 6;

    /** A sketch whose rough rate is further than this from the target is not refined. */
    private static final double PROMISING = 0.08;

    /** The search does not give up, or settle for a level that is only nearly right, before this many rounds. */
    private static final int MIN_ROUNDS = 5;

    /** If nothing has come near the target after this many rounds, the sketches may go beyond the template. */
    private static final int PLAIN_ROUNDS = 2;

    /** How many of the nearest levels are compared with more games, when none has met the target. */
    private static final int RUNNERS_UP = 4;

    private final Template template;
    private final Sampler sampler;
    private final Appeal appeal;
    private final int games;
    private final Target rough;
    private final Target exact;
    private final SeededRandom random;
    private final List<Trial> tried = new ArrayList<>();
    private int measurements;

    /**
     * The outcome of a search.
     *
     * @param unseen whether the sample is of games that the search did not use; false only if it was stopped early
     */
    public record Result(Layout layout, Sample sample, boolean unseen) {}

    /**
     * Prepares a search.
     *
     * @param games the number of games in the final measurement; the search's own games are in proportion
     * @param neighbours the layouts that the new one should not resemble, the nearest neighbour last
     */
    public Designer(Template template, Sampler sampler, double winRate, int games, List<Layout> neighbours) {
        this.template = template;
        this.sampler = sampler;
        this.games = games;
        appeal = new Appeal(template.layout, neighbours);
        random = new SeededRandom(sampler.seed());
        // A rate near 0 or 1 varies less, so fewer games measure it equally well.
        int exactGames = (int) Math.ceil(games * Math.max(0.5, 6 * winRate * (1 - winRate)));
        double tolerance = Math.max(SEARCH_TOLERANCE, 0.5 / Math.sqrt(games));
        exact = new Target(winRate, tolerance, 1 + games / 20, exactGames);
        rough = new Target(winRate, 4 * tolerance, 1 + games / 200, 1 + games / 16);
    }

    /** Runs the search. The result is empty if no new layout could be played, or if it was stopped before any was. */
    public Optional<Result> run() {
        for (int round = 0; round < MAX_ROUNDS && (round < MIN_ROUNDS || isWorthGoingOn()) && !stopped(); round++) {
            for (Draft draft : roughRound(round)) {
                Optional<Result> result = refined(draft, round).map(this::measured);
                if (result.filter(found -> !isClearMiss(found)).isPresent()) {
                    return result;
                }
            }
        }
        return nearest().map(this::measured);
    }

    /** Once this is true, no parallel job may start: a browser's workers could then disagree on which job is next. */
    private boolean stopped() {
        return sampler.stop().poll();
    }

    /** More rounds are of no use if nothing has come near the target, or if something is already near enough. */
    private boolean isWorthGoingOn() {
        return isInReach()
                && tried.stream()
                        .noneMatch(trial -> trial.likelyMiss(exact) <= 2.5 * exact.tolerance()
                                && !appeal.isCopy(trial.drawing().layout()));
    }

    private boolean isInReach() {
        return tried.stream().anyMatch(trial -> trial.miss(rough) <= PROMISING);
    }

    public static boolean isWithinTolerance(double winRate, double target) {
        // The small margin keeps a rate that is exactly at the tolerance from failing through rounding.
        return Math.abs(winRate - target) <= TOLERANCE + 1e-9;
    }

    /**
     * Only a miss that chance can hardly explain sends the search on. Discarding every unlucky measurement would leave
     * the lucky ones, and so overstate how exact a level is.
     */
    private boolean isClearMiss(Result result) {
        double rate = result.sample.winRate();
        return !isWithinTolerance(rate, exact.winRate())
                && Math.abs(rate - exact.winRate()) > CLEAR_MISS * exact.error(games);
    }

    /** A sketch and the results of its rough search. The results can be sent between a browser's workers. */
    private static final class Draft implements Totals {
        final Sketch sketch;
        final Sample sample = new Sample(0);
        final Sample careless = new Sample(0);
        long step;

        Draft(Sketch sketch) {
            this.sketch = sketch;
        }

        @Override
        public void exchange(LongUnaryOperator each) {
            step = each.applyAsLong(step);
            sample.exchange(each);
            careless.exchange(each);
        }
    }

    private record Rated(Draft draft, double appeal) {}

    /** One worker's drafts. Those that other workers searched have no games here. */
    private record Drafts(List<Draft> all) implements Totals {
        @Override
        public void exchange(LongUnaryOperator each) {
            all.forEach(draft -> draft.exchange(each));
        }
    }

    /** Searches some new sketches roughly, and returns those that are worth refining, the most appealing first. */
    private List<Draft> roughRound(int round) {
        List<Sketch> sketches = new ArrayList<>();
        for (int i = 0; i < SKETCHES_PER_ROUND; i++) {
            sketch(round >= MIN_ROUNDS || round >= PLAIN_ROUNDS && !isInReach()).ifPresent(sketches::add);
        }
        List<Drafts> parts = Workers.share(
                Math.min(sampler.threads(), SKETCHES_PER_ROUND),
                sampler.stop(),
                () -> new Drafts(sketches.stream().map(Draft::new).toList()),
                (part, tickets, own) -> {
                    for (long i = tickets.getAsLong(); i < sketches.size(); i = tickets.getAsLong()) {
                        searchRoughly(part.all.get((int) i), own);
                    }
                });
        List<Rated> promising = new ArrayList<>();
        for (int i = 0; i < sketches.size(); i++) {
            for (Drafts part : parts) {
                Draft draft = part.all.get(i);
                if (draft.sample.games() == 0) {
                    continue;
                }
                Sketch.Drawing drawing = draft.sketch.draw(ScaleSearch.scale((int) draft.step));
                // Every draft is remembered, in case nothing comes nearer.
                tried.add(new Trial(
                        (int) draft.step,
                        drawing,
                        template.compile(drawing.layout()).orElseThrow(),
                        draft.sample));
                if (draft.careless.games() > 0 && appeal.isAcceptable(drawing.layout(), draft.sample, round)) {
                    promising.add(new Rated(draft, appeal.of(drawing, draft.sample, draft.careless)));
                }
            }
        }
        return promising.stream()
                .sorted(Comparator.comparingDouble(rated -> -rated.appeal))
                .limit(REFINED_PER_ROUND)
                .map(Rated::draft)
                .toList();
    }

    /** Picks a sketch with a good shape. For the first half of the tries, the shape must also be a fresh one. */
    private Optional<Sketch> sketch(boolean stretched) {
        // The tries are not cut short by the clock, since every pass in a browser must pick the same sketches.
        int tries = Math.max(10, MAX_SHAPE_TRIES * 100 / Math.max(100, template.layout.rows * template.layout.columns));
        for (int i = 0; i < tries; i++) {
            Optional<Sketch> sketch = Sketch.random(template, stretched, random);
            if (sketch.isPresent()
                    && (2 * i >= tries || appeal.isFreshShape(sketch.get().shape()))) {
                return sketch;
            }
        }
        return Optional.empty();
    }

    private void searchRoughly(Draft draft, StopCheck own) {
        Sampler alone = sampler.alone(own);
        new ScaleSearch(template, draft.sketch, alone, rough)
                .run(0, ROUGH_STRIDE)
                .ifPresent(trial -> {
                    draft.step = trial.step();
                    draft.sample.merge(trial.sample());
                    if (trial.miss(rough) <= PROMISING) {
                        Sampler careless = alone.withoutNearMisses().withBot((level, stop) -> new RandomPlayer());
                        draft.careless.merge(
                                careless.play(trial.level(), 0, trial.sample().games()));
                    }
                });
    }

    private Optional<Trial> refined(Draft draft, int round) {
        Optional<Trial> trial = new ScaleSearch(
                        template, draft.sketch, sampler.fresh(0).withoutNearMisses(), exact)
                .run((int) draft.step, EXACT_STRIDE);
        trial.ifPresent(tried::add);
        return trial.filter(found ->
                found.meets(exact) && appeal.isAcceptable(found.drawing().layout(), found.sample(), round));
    }

    /** The nearest of the levels that were tried. One that has the same layout as another level comes last. */
    private Optional<Trial> nearest() {
        Comparator<Trial> nearestFirst = Comparator.comparing(
                        (Trial trial) -> appeal.isCopy(trial.drawing().layout()))
                .thenComparingDouble(trial -> trial.likelyMiss(exact));
        List<Trial> best = tried.stream().sorted(nearestFirst).limit(RUNNERS_UP).toList();
        Sampler second = sampler.fresh(1).withoutNearMisses();
        for (Trial trial : best) {
            if (!stopped()) {
                trial.sample().merge(second.play(trial.level(), trial.sample().games(), exact.maxGames()));
            }
        }
        return best.stream().filter(trial -> !trial.sample().isUndealt()).min(nearestFirst);
    }

    /** Measures a level on new games. If there is no time for enough of them, the search's own games stand in. */
    private Result measured(Trial trial) {
        Sample unseen =
                stopped() ? new Sample(0) : sampler.fresh(2L + measurements++).playForStars(trial.level(), games);
        boolean enough = unseen.games() >= Math.min(games, trial.sample().games());
        return new Result(trial.drawing().layout(), enough ? unseen : trial.sample(), enough);
    }
}
