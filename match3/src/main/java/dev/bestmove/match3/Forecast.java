package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Ranks first moves where pieces enter by chance: each meets the same sampled refills, and play goes on greedily.
 *
 * <p>Only whole roll-outs count. Each move first gets two, the least that has an error, and the most promising moves
 * get theirs first; after that a round of one for each move counts only once it is complete.
 */
final class Forecast {
    private final Game start;
    private final Game game;
    private final Game trial;
    private final int[] codes;
    private final Effort effort;
    private final StopCheck stop;

    /** A roll-out's total. */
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
            return Math.sqrt(Math.max(0, squares - mean() * sum) / (samples - 1) / samples);
        }
    }

    Forecast(Game start, Effort effort) {
        this.start = start;
        this.effort = effort;
        stop = Match3.stopCheck(effort);
        game = start.copy();
        trial = start.copy();
        codes = start.newList();
    }

    Plan plan(int depth, int samples, long seed) {
        List<Candidate> candidates = candidates();
        if (candidates.isEmpty()) {
            return new Plan(0, List.of(), List.of(), false);
        }
        sample(candidates, depth, samples, seed);
        List<Candidate> ranked = candidates.stream()
                .filter(move -> move.samples > 0)
                .sorted(Comparator.comparingDouble(Candidate::mean)
                        .reversed()
                        .thenComparing(move -> start.swap(move.code)))
                .toList();
        if (ranked.isEmpty()) {
            int code = candidates.get(0).code;
            int sure = trial.sureScore(start, code);
            return new Plan(sure, List.of(new Move(start.swap(code), sure)), List.of(), false);
        }
        Candidate best = ranked.get(0);
        return new Plan(
                best.mean(),
                List.of(new Move(start.swap(best.code), best.visible)),
                ranked.stream()
                        .map(move -> new Plan.Estimate(
                                start.swap(move.code), move.mean(), move.error(), move.samples, move.cutOff))
                        .toList(),
                false);
    }

    /** The first moves, by what they score with no refill. If the check says stop, some are missing. */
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
            Sample first = rollOut(move.code, depth, Dice.stream(seed, 0));
            Sample second = rollOut(move.code, depth, Dice.stream(seed, 1));
            if (!stop.stopped()) {
                move.add(first);
                move.add(second);
            }
            effort.report(2 * (i + 1.0) / candidates.size() / samples);
        }
        Sample[] round = new Sample[candidates.size()];
        for (int n = 2; n < samples && !stop.stopped(); n++) {
            for (int i = 0; i < round.length && !stop.stopped(); i++) {
                round[i] = rollOut(candidates.get(i).code, depth, Dice.stream(seed, n));
            }
            for (int i = 0; i < round.length && !stop.stopped(); i++) {
                candidates.get(i).add(round[i]);
            }
            effort.report((n + 1.0) / samples);
        }
    }

    /** The result is void if the check says stop. */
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
