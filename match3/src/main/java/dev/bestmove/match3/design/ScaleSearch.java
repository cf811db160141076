package dev.bestmove.match3.design;

import dev.bestmove.core.InputException;
import dev.bestmove.match3.play.CompiledLevel;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the scale at which a {@link Sketch} is won at the target rate. It takes doubling strides until it has passed the
 * target, and then bisects. Each drawing is played only until its rate is clearly too high or too low, so most of the
 * games go to the drawings that are near the target.
 */
final class ScaleSearch {
    /** The steps of scale run from {@code -MAX_STEP} to {@code MAX_STEP}. Step 0 is scale 1. */
    private static final int MAX_STEP = 640;

    /** The factor between two steps of scale. It is fine enough to change a score goal by one point in a hundred. */
    private static final double STEP_FACTOR = 1.008;

    /** A rate is clearly off the target once it is this many standard errors away. */
    private static final double CLEAR = 2;

    private final Template template;
    private final Sketch sketch;
    private final Sampler sampler;
    private final Target target;
    private final Map<Layout, Optional<Trial>> trials = new LinkedHashMap<>();

    /**
     * What a search must achieve.
     *
     * @param tolerance how far from the win rate a drawing may be
     * @param minGames the games that a drawing is given before it is first judged
     * @param maxGames the games after which a drawing is accepted, if it is within the tolerance
     */
    record Target(double winRate, double tolerance, int minGames, int maxGames) {
        /** The standard error of a win rate near the target. */
        double error(long games) {
            return Math.sqrt(Math.max(0.02, winRate * (1 - winRate)) / Math.max(1, games));
        }
    }

    /** A drawing of the sketch, and the games that have been played on it so far. */
    record Trial(int step, Sketch.Drawing drawing, CompiledLevel level, Sample sample) {
        double miss(Target target) {
            return Math.abs(sample.winRate() - target.winRate);
        }

        /** The miss with an allowance for chance, so that a few lucky games do not look better than many good ones. */
        double likelyMiss(Target target) {
            return miss(target) + target.error(sample.games());
        }

        boolean meets(Target target) {
            return sample.games() >= target.maxGames && miss(target) <= target.tolerance;
        }
    }

    ScaleSearch(Template template, Sketch sketch, Sampler sampler, Target target) {
        this.template = template;
        this.sketch = sketch;
        this.sampler = sampler;
        this.target = target;
    }

    static double scale(int step) {
        // Math.pow would do, but its last bit may differ between the JVM and WebAssembly.
        double scale = 1;
        for (int i = 0; i < Math.abs(step); i++) {
            scale *= STEP_FACTOR;
        }
        return step < 0 ? 1 / scale : scale;
    }

    /** Returns a trial that meets the target, or else the nearest one. It is empty if no drawing could be played. */
    Optional<Trial> run(int start, int firstStride) {
        int easy = -MAX_STEP - 1;
        int hard = MAX_STEP + 1;
        int step = start;
        for (int stride = firstStride; hard - easy > 1 && !sampler.stop().poll(); stride *= 2) {
            int at = step;
            Sketch.Drawing drawing = sketch.draw(scale(step));
            Optional<Trial> trial = trials.computeIfAbsent(drawing.layout(), unused -> play(at, drawing));
            if (trial.filter(tried -> tried.meets(target)).isPresent()) {
                return trial;
            }
            // A drawing that cannot be played is usually too crowded.
            if (trial.filter(tried -> tried.sample.winRate() > target.winRate).isPresent()) {
                easy = step;
            } else {
                hard = step;
            }
            step = hard > MAX_STEP
                    ? Math.min(MAX_STEP, easy + stride)
                    : easy < -MAX_STEP ? Math.max(-MAX_STEP, hard - stride) : Math.floorDiv(easy + hard, 2);
        }
        return trials.values().stream()
                .flatMap(Optional::stream)
                .filter(trial -> trial.sample.games() > 0)
                .min(Comparator.comparingDouble(trial -> trial.likelyMiss(target)));
    }

    private Optional<Trial> play(int step, Sketch.Drawing drawing) {
        try {
            return template.compile(drawing.layout()).map(level -> {
                Trial trial = new Trial(step, drawing, level, new Sample(0));
                for (long games = 0; isUndecided(trial) && !sampler.stop().poll(); games = trial.sample.games()) {
                    long until = Math.min(target.maxGames, games + Math.max(target.minGames, games / 2));
                    trial.sample.merge(sampler.play(level, games, until));
                }
                return trial;
            });
        } catch (InputException cannotBeDealt) {
            return Optional.empty();
        }
    }

    private boolean isUndecided(Trial trial) {
        long games = trial.sample.games();
        return games == 0
                || games < target.maxGames
                        && trial.miss(target) <= Math.max(target.tolerance, CLEAR * target.error(games));
    }
}
