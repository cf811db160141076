package dev.bestmove.match3.play;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.SwapCode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the sequence of moves with the highest total score, in a game without refill.
 *
 * <p>It uses iterative deepening, so it has an answer whenever it is stopped. Swaps that are far apart give the same
 * board in either order, so a transposition table caches the exact result for each position and remaining depth. The
 * key is the whole position, not a hash of it. The only pruning is to stop at a sequence that clears the board, since
 * nothing can score more.
 */
public final class Planner {
    private static final long TABLE_BYTES =
            Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 16);

    private final GameState[] games;
    private final int[][] codes;
    private final Effort effort;
    private final Map<Key, Line> table = new HashMap<>();
    private final long capacity;
    private final StopCheck stop;
    private boolean metCutOff;
    private boolean cutByDepth;
    private boolean metChance;

    public record Result(int total, List<ScoredSwap> moves, boolean optimal) {}

    /** A best sequence from some position, as a linked list. */
    private record Line(
            int total, int code, int score, @Nullable Line rest) {}

    private static final class Key {
        final long[] words;
        final int depth;

        Key(Grid grid, int depth) {
            words = grid.fingerprint();
            this.depth = depth;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && depth == key.depth && Arrays.equals(words, key.words);
        }

        @Override
        public int hashCode() {
            long hash = depth;
            for (long word : words) {
                hash = SeededRandom.mix(hash + word);
            }
            return (int) hash;
        }
    }

    public Planner(GameState start, int depth, Effort effort) {
        this.effort = effort;
        stop = GameState.stopCheck(effort);
        games = new GameState[depth + 1];
        Arrays.setAll(games, i -> start.copy());
        codes = new int[depth][];
        Arrays.setAll(codes, i -> start.newList());
        capacity = TABLE_BYTES / (160 + (long) Long.BYTES * start.grid.fingerprintLength());
    }

    public Result plan() {
        Line best = null;
        cutByDepth = true;
        for (int depth = 1; depth < games.length && cutByDepth && !stop.stopped(); depth++) {
            cutByDepth = false;

            table.clear();
            Line line = search(0, depth);
            best = stop.stopped() && total(line) <= total(best) ? best : line;
        }
        List<ScoredSwap> moves = new ArrayList<>();
        for (Line step = best; step != null; step = step.rest) {
            moves.add(new ScoredSwap(step.code, step.score));
        }
        return new Result(total(best), moves, !stop.stopped() && !metChance && !metCutOff);
    }

    private static int total(@Nullable Line line) {
        return line == null ? 0 : line.total;
    }

    private @Nullable Line search(int ply, int depth) {
        GameState game = games[ply];
        Key key = ply >= 2 ? new Key(game.grid, depth) : null;
        Line best = key == null ? null : table.get(key);
        if (best != null) {
            return best;
        }
        int count = game.list(codes[ply]);
        int pieces = game.grid.pieceCount();
        // A shuffle is random, so a plan that could go on after one is not proved to be the best.
        metChance |= count == 0 && ply > 0 && pieces > 3 && game.mechanics.shuffle();
        cutByDepth |= count > 0 && depth == 1;

        // A newly created special piece scores again, so with specials the number of pieces is no upper bound.
        int ceiling = game.mechanics.specials() || !game.mechanics.cascades() ? Integer.MAX_VALUE : pieces;
        for (int i = 0; i < count && !stop.stopped() && (ply == 0 || total(best) < ceiling); i++) {
            int code = codes[ply][i];
            int score = games[ply + 1].tryMove(game, code, false, stop);
            boolean cutOff = games[ply + 1].isCutOff();
            metCutOff |= cutOff;
            // Moss spreads at random, so the plan ends where it would spread.
            boolean spreads = depth > 1 && games[ply + 1].willSpread();
            metChance |= spreads;
            Line rest = depth > 1 && !cutOff && !spreads ? search(ply + 1, depth - 1) : null;
            int total = score + total(rest);
            if (best == null
                    || total > best.total
                    || total == best.total
                            && SwapCode.readingOrder(code, game.grid.terrain)
                                    < SwapCode.readingOrder(best.code, game.grid.terrain)) {
                best = new Line(total, code, score, rest);
            }
            if (ply == 0 && depth == codes.length) {
                effort.report((i + 1.0) / count);
            }
        }
        if (key != null && best != null) {
            if (table.size() >= capacity) {
                table.clear();
            }
            table.put(key, best);
        }
        return best;
    }
}
