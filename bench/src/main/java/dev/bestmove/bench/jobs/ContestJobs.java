package dev.bestmove.bench;

import dev.bestmove.contest.Task;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The three tasks, and the programs that a competent student would write first. */
final class ContestJobs {
    private static final String SUITS = "KHTP";
    private static final int DEALS = 2000;

    private ContestJobs() {}

    static Job named(String name) {
        boolean student = name.endsWith(":student");
        return name.startsWith("skale") ? skale(student) : name.startsWith("puzzle") ? puzzle(student) : tabla(student);
    }

    /** From the task's text to the cards laid in each deal. Ours also writes the runs. */
    private static Job skale(boolean student) {
        Random random = new Random(1);
        List<String> deck = new ArrayList<>(IntStream.range(0, 52)
                .mapToObj(i -> i % 13 + 1 + SUITS.substring(i / 13, i / 13 + 1))
                .toList());
        StringBuilder text = new StringBuilder(DEALS + "\n");
        for (int deal = 0; deal < DEALS; deal++) {
            Collections.shuffle(deck, random);
            int size = 1 + random.nextInt(49);
            text.append(size + 3)
                    .append(" J J J ")
                    .append(String.join(" ", deck.subList(0, size)))
                    .append('\n');
        }
        String input = text.toString();
        Task task = Task.named("skale");
        return new Job(
                1,
                DEALS,
                unused -> (student ? layByReplacing(input) : task.solve(input)).length(),
                unused -> (student ? layByReplacing(input) : task.solve(input)).replaceAll(" .*", ""));
    }

    private static String layByReplacing(String input) {
        StringTokenizer in = new StringTokenizer(input);
        StringBuilder out = new StringBuilder();
        for (int deals = Integer.parseInt(in.nextToken()); deals > 0; deals--) {
            long cards = 0;
            int jokers = 0;
            for (int size = Integer.parseInt(in.nextToken()); size > 0; size--) {
                String card = in.nextToken();
                int last = card.length() - 1;
                jokers += last == 0 ? 1 : 0;
                cards |= last == 0
                        ? 0
                        : 1L << 16 * SUITS.indexOf(card.charAt(last)) + Integer.parseInt(card, 0, last, 10) - 1;
            }
            out.append(replace(cards, ~cards & 0x1FFF_1FFF_1FFF_1FFFL, jokers)).append('\n');
        }
        return out.toString();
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

    private static Job puzzle(boolean student) {
        Random random = new Random(1);
        String input = IntStream.range(0, 100_000)
                .mapToObj(i -> random.ints(5, 1, 6).mapToObj(Integer::toString).collect(Collectors.joining()))
                .collect(Collectors.joining("\n", "100000\n", "\n"));
        Task task = Task.named("puzzle");
        return Job.of(
                1,
                unused -> student
                        ? countWithMap(input)
                        : Long.parseLong(task.solve(input).strip()));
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

    private static Job tabla(boolean student) {
        List<Board> boards = IntStream.range(0, 256)
                .mapToObj(seed -> Match3.generate(20, 20, 5, seed))
                .toList();
        List<int[][]> arrays = boards.stream().map(ArrayGame::colours).toList();
        return Job.of(
                boards.size(),
                i -> student ? bestByRescan(arrays.get(i)) : Match3.bestScore(Game.of(Rules.TABLA, boards.get(i), 0)));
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
