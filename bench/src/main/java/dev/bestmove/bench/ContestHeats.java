package dev.bestmove.bench;

import dev.bestmove.contest.Task;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Rules;
import dev.bestmove.rummy.search.RunMasks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Scanner;
import java.util.stream.IntStream;

/** The three tasks, against the programs that a competent student would write first. */
final class ContestHeats {
    private ContestHeats() {}

    static Race.Heat skale() {
        Dice dice = new Dice(1);
        long[] deals = new long[4096];
        for (int i = 0; i < deals.length; i++) {
            for (int size = dice.between(1, 49); Long.bitCount(deals[i]) < size; ) {
                deals[i] |= 1L << 16 * dice.below(4) + dice.below(13);
            }
        }
        return new Race.Heat(
                "skale, a deal with three jokers",
                "every replacement, on bit masks",
                deals.length,
                true,
                i -> Long.bitCount(RunMasks.lay(deals[i], 3)),
                i -> replace(deals[i], ~deals[i] & 0x1FFF_1FFF_1FFF_1FFFL, 3));
    }

    private static int replace(long cards, long missing, int jokers) {
        if (jokers == 0) {
            long starts = cards & cards >>> 1 & cards >>> 2 & cards >>> 3;
            return Long.bitCount(starts | starts << 1 | starts << 2 | starts << 3);
        }
        int best = 0;
        for (; missing != 0; missing &= missing - 1) {
            best = Math.max(best, replace(cards | missing & -missing, missing & missing - 1, jokers - 1));
        }
        return best;
    }

    static Race.Heat puzzle() {
        Task task = Task.named("puzzle");
        String input = Objects.requireNonNull(task.suite(1).get("largest-random"));
        return new Race.Heat(
                "puzzle, 100,000 pieces, reading included",
                "`Scanner` and `HashMap`",
                1,
                true,
                i -> Long.parseLong(task.solve(input).strip()),
                i -> countWithMap(input));
    }

    private static long countWithMap(String input) {
        Scanner in = new Scanner(input);
        Map<String, Integer> seen = new HashMap<>();
        long pairs = 0;
        for (int n = in.nextInt(); n > 0; n--) {
            char[] up = in.next().toCharArray();
            char[] down = new char[up.length];
            for (int i = up.length - 1; i >= 0; i--) {
                down[i] = (char) ('a' - up[i] + up[0]);
                up[i] = (char) ('a' + up[i] - up[0]);
            }
            pairs += seen.getOrDefault(new String(down), 0);
            seen.merge(new String(up), 1, Integer::sum);
        }
        return pairs;
    }

    static Race.Heat tabla() {
        List<Board> boards = IntStream.range(0, 256)
                .mapToObj(seed -> Match3.generate(20, 20, 5, seed))
                .toList();
        List<int[][]> arrays = boards.stream().map(ArrayGame::colours).toList();
        return new Race.Heat(
                "tabla, a 20 x 20 board",
                "a rescan after each swap",
                boards.size(),
                true,
                i -> Match3.bestScore(Game.of(Rules.TABLA, boards.get(i), 0)),
                i -> bestByRescan(arrays.get(i)));
    }

    private static int bestByRescan(int[][] board) {
        int n = board.length;
        int[][] across = new int[n][n];
        int[][] down = new int[n][n];
        int best = 0;
        for (int swap = 0; swap < 2 * n * n; swap++) {
            int y = swap / 2 / n;
            int x = swap / 2 % n;
            int y2 = y + swap % 2;
            int x2 = x + 1 - swap % 2;
            if (y2 < n && x2 < n) {
                ArrayGame.swap(board, y, x, y2, x2);
                rescan(board, across, down);
                best = Math.max(best, points(across[y][x], down[y][x]) + points(across[y2][x2], down[y2][x2]));
                ArrayGame.swap(board, y, x, y2, x2);
            }
        }
        return best;
    }

    /** Writes the length of the lines through every cell. */
    private static void rescan(int[][] board, int[][] across, int[][] down) {
        int n = board.length;
        for (int line = 0; line < n; line++) {
            for (int i = 1, rowStart = 0, columnStart = 0; i <= n; i++) {
                for (int length = i - rowStart;
                        rowStart < i && (i == n || board[line][i] != board[line][i - 1]);
                        rowStart++) {
                    across[line][rowStart] = length;
                }
                for (int length = i - columnStart;
                        columnStart < i && (i == n || board[i][line] != board[i - 1][line]);
                        columnStart++) {
                    down[columnStart][line] = length;
                }
            }
        }
    }

    private static int points(int h, int v) {
        return h >= 3 && v >= 3 ? h + v - 1 : Math.max(0, Math.max(h, v) - 2);
    }
}
