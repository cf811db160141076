package dev.bestmove.match3.play;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Statistics;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.grid.SwapCode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Ranks the first moves of a game with refill, by Monte Carlo rollouts. Every move is tried on the same sampled
 * refills, and the later moves are chosen greedily.
 *
 * <p>The search may be stopped at any time, and only complete rollouts count. First each move gets two rollouts, the
 * fewest that give a standard error, and the most promising moves go first. After that each round adds one rollout for
 * every move, and an unfinished round is thrown away.
 */
public final class Forecast {
    private final GameState start;
    private final GameState game;
    private final GameState trial;
    private final int[] codes;
    private final Effort effort;
    private final StopCheck stop;

    /**
     * The outcome of the ranking.
     *
     * @param first the best move, and what it would score if no new pieces entered. If the ranking is empty, the score
     *     is the move's lower bound for any refill
     * @param ranking the moves that were sampled, best first
     */
    public record Result(Optional<ScoredSwap> first, List<Mean> ranking) {}

    /**
     * A first move's mean total score and its standard error. {@code cutOff} is the number of samples that ended at the
     * limit on waves.
     */
    public record Mean(int code, double total, double error, int samples, int cutOff) {}

    /** The total score of one rollout, and whether it ended at the limit on waves. */
    private record Sample(long total, boolean cutOff) {}

    /** A first move, and the sums over its samples. */
    private static final class Candidate {
        final int code;
        final int visible;
        int samples;
        int cutOff;
        double sum;
        double squares;

        Candidate(int code, int visible) {
            this.code = code;
            this.visible = visible;
        }

        void add(Sample sample) {
            samples++;
            cutOff += sample.cutOff ? 1 : 0;
            sum += sample.total;
            squares += (double) sample.total * sample.total;
        }

        double mean() {
            return sum / samples;
        }

        double error() {
            return Statistics.standardError(samples, sum, squares);
        }
    }

    public Forecast(GameState start, Effort effort) {
        this.start = start;
        this.effort = effort;
        stop = GameState.stopCheck(effort);
        game = start.copy();
        trial = start.copy();
        codes = start.newList();
    }

    public Result rank(int depth, int samples, long seed) {
        List<Candidate> candidates = candidates();
        if (candidates.isEmpty()) {
            return new Result(Optional.empty(), List.of());
        }
        sample(candidates, depth, samples, seed);
        List<Candidate> ranked = candidates.stream()
                .filter(move -> move.samples > 0)
                .sorted(Comparator.comparingDouble(Candidate::mean)
                        .reversed()
                        .thenComparingInt(move -> SwapCode.readingOrder(move.code, start.grid.terrain)))
                .toList();
        if (ranked.isEmpty()) {
            int code = candidates.get(0).code;
            return new Result(Optional.of(new ScoredSwap(code, trial.sureScore(start, code))), List.of());
        }
        return new Result(
                Optional.of(new ScoredSwap(ranked.get(0).code, ranked.get(0).visible)),
                ranked.stream()
                        .map(move -> new Mean(move.code, move.mean(), move.error(), move.samples, move.cutOff))
                        .toList());
    }

    /** The first moves, best first by their score without refill. Some are missing if the search is stopped. */
    private List<Candidate> candidates() {
        List<Candidate> candidates = new ArrayList<>();
        for (int i = 0, count = start.list(codes); i < count && !stop.stopped(); i++) {
            candidates.add(new Candidate(codes[i], trial.tryMove(start, codes[i], false, stop)));
        }
        candidates.sort(Comparator.comparingInt(move -> -move.visible));
        return candidates;
    }

    private void sample(List<Candidate> candidates, int depth, int samples, long seed) {
        for (int i = 0; i < candidates.size() && !stop.stopped(); i++) {
            Candidate move = candidates.get(i);
            Sample first = rollOut(move.code, depth, SeededRandom.stream(seed, 0));
            Sample second = rollOut(move.code, depth, SeededRandom.stream(seed, 1));
            if (!stop.stopped()) {
                move.add(first);
                move.add(second);
            }
            effort.report(2 * (i + 1.0) / candidates.size() / samples);
        }
        Sample[] round = new Sample[candidates.size()];
        for (int n = 2; n < samples && !stop.stopped(); n++) {
            for (int i = 0; i < round.length && !stop.stopped(); i++) {
                round[i] = rollOut(candidates.get(i).code, depth, SeededRandom.stream(seed, n));
            }
            for (int i = 0; i < round.length && !stop.stopped(); i++) {
                candidates.get(i).add(round[i]);
            }
            effort.report((n + 1.0) / samples);
        }
    }

    /** Plays one rollout. The result must be ignored if the search has been stopped. */
    private Sample rollOut(int first, int depth, long seed) {
        game.set(start);
        game.reseed(seed);
        long total = game.make(first, stop);
        for (int move = 1; move < depth && !stop.stopped() && !game.isCutOff() && game.moveCount() > 0; move++) {
            int best = 0;
            int most = -1;
            for (int i = game.list(codes) - 1; i >= 0 && !stop.stopped(); i--) {
                int score = trial.tryMove(game, codes[i], false, stop);
                best = score > most ? codes[i] : best;
                most = Math.max(most, score);
            }
            total += game.make(best, stop);
        }
        return new Sample(total, game.isCutOff());
    }
}
