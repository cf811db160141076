package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Totals;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.play.Simulator;
import dev.bestmove.match3.play.SkillFit;
import dev.bestmove.match3.play.Starter;
import dev.bestmove.match3.play.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Plays every level at every step of skill, in passes, so that the figures are even when the time runs out. */
final class Calibrator {
    private static final int MIN_LEVELS = 3;
    private static final int FIRST_PASS = 16;
    private static final int SKILLS = SkillFit.STEPS + 1;

    private final List<Level> levels;
    private final Effort effort;
    private final StopCheck stop;
    private final Wins wins;

    private int played;

    /** The games won at each level and step of skill, and those that were cut off at any. */
    private static final class Wins implements Totals {
        final long[][] won;
        long cutOff;

        Wins(int levels) {
            won = new long[levels][SKILLS];
        }

        void add(Wins other) {
            for (int level = 0; level < won.length; level++) {
                for (int step = 0; step < SKILLS; step++) {
                    won[level][step] += other.won[level][step];
                }
            }
            cutOff += other.cutOff;
        }

        @Override
        public void exchange(LongUnaryOperator each) {
            for (long[] level : won) {
                Totals.exchange(level, each);
            }
            cutOff = each.applyAsLong(cutOff);
        }
    }

    private Calibrator(List<Level> levels, Effort effort) {
        this.levels = levels;
        this.effort = effort;
        stop = GameState.stopCheck(effort);
        wins = new Wins(levels.size());
    }

    static Calibration fit(List<Level> levels, List<Double> winRates, long games, long seed, Effort effort) {
        if (levels.size() < MIN_LEVELS || winRates.size() != levels.size()) {
            throw InputException.invalid("found " + Words.count(levels.size(), "level") + " and "
                            + Words.count(winRates.size(), "win rate") + "; expected a rate for each of "
                            + MIN_LEVELS
                            + " levels or more")
                    .in("levels");
        }
        for (int i = 0; i < winRates.size(); i++) {
            LevelRuns.checkRate("winRates[" + i + "]", winRates.get(i));
        }
        int wanted = Bounds.check("games", games, 1, 1_000_000);
        for (int i = 0; i < levels.size(); i++) {
            try {
                new Starter(levels.get(i).compiled, GameState.stopCheck(effort))
                        .start(levels.get(i).compiled.blank(), seed);
            } catch (InputException e) {
                throw new InputException(e.kind(), e.getMessage()).in("levels[" + i + "]." + e.field());
            }
        }
        Calibrator calibrator = new Calibrator(levels, effort);
        for (int pass = 0; calibrator.played < wanted && !calibrator.stop.stopped(); pass++) {
            calibrator.play(
                    Math.min(wanted - calibrator.played, Math.max(FIRST_PASS, calibrator.played)),
                    wanted,
                    Dice.stream(seed, pass));
        }
        if (calibrator.played == 0) {
            throw InputException.limit("the time ran out before every level was played at every skill");
        }
        return calibrator.result(winRates.stream().mapToDouble(rate -> rate).toArray(), wanted);
    }

    /** A pass that is stopped counts for nothing. */
    private void play(int games, int wanted, long seed) {
        int runs = levels.size() * SKILLS;
        List<Wins> parts = Workers.share(
                Math.min(effort.threads(), runs), stop, () -> new Wins(levels.size()), (part, tickets, own) -> {
                    for (long run = tickets.getAsLong(); run < runs && !own.look(); run = tickets.getAsLong()) {
                        play((int) run / SKILLS, (int) run % SKILLS, games, seed, part, own);
                        effort.report((played + games * (run + 1.0) / runs) / wanted);
                    }
                });
        if (!stop.look()) {
            parts.forEach(wins::add);
            played += games;
        }
    }

    private void play(int index, int step, int games, long seed, Wins part, StopCheck own) {
        Level level = levels.get(index);
        Strategy player = Strategy.casual((double) step / SkillFit.STEPS);
        Tally tally = new Simulator(level.compiled, Strategies.players(player, level), games, seed, 1, own, share -> {})
                .run(new Tally.Wanted(level.moves(), 0, List.of()));
        part.won[index][step] += tally.winsByMoves().stream().mapToLong(n -> n).sum();
        part.cutOff += tally.cutOff();
    }

    private Calibration result(double[] real, int wanted) {
        SkillFit fit = new SkillFit(
                Arrays.stream(wins.won)
                        .map(level -> Arrays.stream(level)
                                .mapToDouble(n -> (double) n / played)
                                .toArray())
                        .toArray(double[][]::new),
                real);
        double skill = fit.bestWithout(SkillFit.NO_LEVEL);
        List<Calibration.Prediction> rows = IntStream.range(0, real.length)
                .mapToObj(i -> new Calibration.Prediction(real[i], fit.rate(i, skill), fit.rate(i, fit.bestWithout(i))))
                .toList();
        double sum = Arrays.stream(real).sum();
        return new Calibration(
                skill,
                error(rows, Calibration.Prediction::fitted),
                error(rows, Calibration.Prediction::heldOut),
                error(rows, row -> (sum - row.winRate()) / (real.length - 1)),
                rows,
                played,
                played == wanted && wins.cutOff == 0);
    }

    private static double error(List<Calibration.Prediction> rows, ToDoubleFunction<Calibration.Prediction> guess) {
        return rows.stream()
                .mapToDouble(row -> Math.abs(guess.applyAsDouble(row) - row.winRate()))
                .average()
                .orElseThrow();
    }
}
