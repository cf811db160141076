package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;

public final class ExpertPlayer implements Player {
    static final int WIDTH = (int) Prospects.P("width", 16),
            FIRST = (int) Prospects.P("first", 3),
            DEPTH = (int) Prospects.P("depth", 2);
    static final double LATER = Prospects.P("later", 0.9);

    private final CompiledLevel level;
    private final Prospects prospects;
    private final StopCheck stop;
    private final GameState imagined;
    private final GameState trial;
    private final int[] codes;
    private final int[] replies;
    private final double[] values;
    private boolean paced;

    public ExpertPlayer(CompiledLevel level, StopCheck stop) {
        this.level = level;
        this.stop = stop;
        prospects = new Prospects(level);
        imagined = level.blank();
        trial = level.blank();
        codes = trial.newList();
        replies = trial.newList();
        values = new double[codes.length];
    }

    private double pace() {
        Starter starter = new Starter(level, stop);
        GreedyPlayer greedy = new GreedyPlayer(level, stop);
        Progress progress = new Progress(level);
        double done = 0;
        int moves = 0;
        for (int n = 0; n < 24 && !stop.stopped(); n++) {
            starter.start(imagined, n);
            for (int m = 0;
                    m < 30
                            && !stop.stopped()
                            && !imagined.isCutOff()
                            && !level.isWon(imagined)
                            && imagined.moveCount() > 0;
                    m++, moves++) {
                imagined.make(greedy.choose(imagined, new Dice(0)), stop);
            }
            done += 1 - progress.left(imagined);
        }
        return Math.max(done, 0.1) / Math.max(1, moves);
    }

    @Override
    public int choose(GameState game, Dice dice) {
        if (!paced) {
            paced = true;
            prospects.pace = pace();
        }
        int count = game.list(codes);
        long seed = dice.nextLong();
        for (int i = 0; i < count && !stop.stopped(); i++) {
            trial.tryMove(game, codes[i], false, stop);
            values[i] = prospects.value(trial);
        }
        count = keep(count, Math.min(count, WIDTH));
        java.util.Arrays.fill(values, 0, count, 0);
        for (int samples = FIRST, taken = 0;
                count > 1 && !stop.stopped();
                taken += samples, samples += samples / 2 + 1) {
            for (int i = 0; i < count; i++) {
                for (int n = taken; n < taken + samples; n++) {
                    values[i] += rollOut(game, codes[i], seed + n);
                }
            }
            count = keep(count, count / 2);
        }
        return codes[0];
    }

    private int keep(int count, int kept) {
        for (int place = 0; place < kept; place++) {
            int best = place;
            for (int i = place + 1; i < count; i++) {
                best = values[i] > values[best] ? i : best;
            }
            int code = codes[best];
            double value = values[best];
            codes[best] = codes[place];
            values[best] = values[place];
            codes[place] = code;
            values[place] = value;
        }
        return kept;
    }

    private double rollOut(GameState game, int first, long seed) {
        imagined.set(game);
        imagined.reseed(seed);
        imagined.make(first, stop);
        double now = prospects.value(imagined);
        double total = now;
        double weight = 1;
        for (int ply = 1; ply < DEPTH && !stop.stopped() && !imagined.isCutOff(); ply++) {
            if (level.isWon(imagined)) {
                return total + (DEPTH - ply);
            }
            int best = -1;
            double most = Double.NEGATIVE_INFINITY;
            for (int i = imagined.list(replies) - 1; i >= 0 && !stop.stopped(); i--) {
                trial.tryMove(imagined, replies[i], false, stop);
                double value = prospects.value(trial);
                best = value > most ? replies[i] : best;
                most = Math.max(most, value);
            }
            if (best < 0) {
                break;
            }
            if (ply + 1 < DEPTH) {
                imagined.make(best, stop);
                most = prospects.value(imagined);
            }
            weight *= LATER;
            total += weight * (most - now);
            now = most;
        }
        return total;
    }
}
