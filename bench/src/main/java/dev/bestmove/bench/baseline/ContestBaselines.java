package dev.bestmove.bench.baseline;

import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;
import java.util.StringTokenizer;

/** The baselines for the three contest tasks: the programs that a competent student would write first. */
public final class ContestBaselines {
    private static final String SUITS = "KHTP";

    private ContestBaselines() {}

    /** Solves skale by trying every missing card for each joker. It gives the number of cards laid in each deal. */
    public static String skale(String input) {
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

    /** Solves puzzle by counting the shapes seen so far in a hash map. */
    public static long puzzle(String input) {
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

    /** Solves tabla by making each swap and scanning the whole board. */
    public static int tabla(int[][] board) {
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
                ArrayMatch3.swap(board, y, x, y2, x2);
                rescan(board, across, down);
                best = Math.max(best, points(across[y][x], down[y][x]) + points(across[y2][x2], down[y2][x2]));
                ArrayMatch3.swap(board, y, x, y2, x2);
            }
        }
        return best;
    }

    /** For every cell, stores the lengths of the horizontal and the vertical line of one colour through it. */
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
