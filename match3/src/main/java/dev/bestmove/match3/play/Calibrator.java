package dev.bestmove.match3.play;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Totals;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.match3.engine.GameState;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * Measures the casual bot's win rate on several levels at evenly spaced skills, for {@link SkillFit}. It plays in
 * passes, and each pass covers every level and skill. So even if time runs out, all the rates are based on the same
 * number of games.
 */
public final class Calibrator {
    private static final int FIRST_PASS = 16;
    private static final int SKILLS = SkillFit.STEPS + 1;

    private final List<CompiledLevel> levels;
    private final List<Integer> moveLimits;
    private final Effort effort;
    private final StopCheck stop;
    private final Wins wins;

    private int played;

    /** The number of games won at each level and skill, and the total number that were cut off. */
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

    public Calibrator(List<CompiledLevel> levels, List<Integer> moveLimits, Effort effort) {
        this.levels = levels;
        this.moveLimits = moveLimits;
        this.effort = effort;
        stop = GameState.stopCheck(effort);
        wins = new Wins(levels.size());
    }

    /** Plays the wanted number of games on each level at each skill, or as many as the effort allows. */
    public void run(int wanted, long seed) {
        for (int pass = 0; played < wanted && !stop.stopped(); pass++) {
            play(Math.min(wanted - played, Math.max(FIRST_PASS, played)), wanted, SeededRandom.stream(seed, pass));
        }
    }

    /** Plays one pass. If the search is stopped during the pass, its results are thrown away. */
    private void play(int games, int wanted, long seed) {
        int runs = levels.size() * SKILLS;
        List<Wins> parts = Workers.share(
                Math.min(effort.threads(), runs), stop, () -> new Wins(levels.size()), (part, tickets, own) -> {
                    for (long run = tickets.getAsLong(); run < runs && !own.poll(); run = tickets.getAsLong()) {
                        play((int) run / SKILLS, (int) run % SKILLS, games, seed, part, own);
                        effort.report((played + games * (run + 1.0) / runs) / wanted);
                    }
                });
        if (!stop.poll()) {
            parts.forEach(wins::add);
            played += games;
        }
    }

    private void play(int index, int step, int games, long seed, Wins part, StopCheck own) {
        double skill = (double) step / SkillFit.STEPS;
        Player.Factory player = (level, check) -> new CasualPlayer(level, check, skill);
        Tally tally = new Simulator(levels.get(index), player, games, seed, 1, own, share -> {})
                .run(new Tally.Options(moveLimits.get(index), 0, List.of()));
        part.won[index][step] += tally.winsByMoves().stream().mapToLong(n -> n).sum();
        part.cutOff += tally.cutOff();
    }

    /** The number of games that were played on each level at each skill. */
    public int games() {
        return played;
    }

    /** Whether any game ended at the limit on waves. */
    public boolean anyCutOff() {
        return wins.cutOff > 0;
    }

    /** The win rates, by level and then by step of skill. */
    public double[][] winRates() {
        return Arrays.stream(wins.won)
                .map(level -> Arrays.stream(level)
                        .mapToDouble(n -> (double) n / played)
                        .toArray())
                .toArray(double[][]::new);
    }
}
