package dev.bestmove.bench.baseline;

import dev.bestmove.match3.Board;
import dev.bestmove.match3.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The match-3 baseline: the {@code plain} rules on an {@code int[][]}. To test a swap, it looks only at the lines
 * through the two swapped cells. A move allocates nothing.
 */
public final class ArrayMatch3 {
    private final int[][] board;
    private final boolean[][] gone;
    private final int[] moves;
    private final int n;
    private final SplittableRandom random = new SplittableRandom(1);
    private final boolean refill;

    public ArrayMatch3(Board start, boolean refill) {
        this.refill = refill;
        board = colours(start);
        n = board.length;
        gone = new boolean[n][n];
        moves = new int[2 * n * n];
    }

    /** A board as an array of colours, by row and then by column. */
    public static int[][] colours(Board board) {
        return IntStream.rangeClosed(1, board.rows())
                .mapToObj(row -> IntStream.rangeClosed(1, board.columns())
                        .map(column -> board.colour(new Cell(row, column)))
                        .toArray())
                .toArray(int[][]::new);
    }

    static void swap(int[][] board, int y, int x, int y2, int x2) {
        int held = board[y][x];
        board[y][x] = board[y2][x2];
        board[y2][x2] = held;
    }

    private int listMoves() {
        int count = 0;
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < n; x++) {
                if (x + 1 < n && isLegal(y, x, y, x + 1)) {
                    moves[count++] = y << 9 | x << 1;
                }
                if (y + 1 < n && isLegal(y, x, y + 1, x)) {
                    moves[count++] = y << 9 | x << 1 | 1;
                }
            }
        }
        return count;
    }

    private boolean isLegal(int y, int x, int y2, int x2) {
        if (board[y][x] == board[y2][x2]) {
            return false;
        }
        swap(board, y, x, y2, x2);
        boolean legal = inLine(y, x) || inLine(y2, x2);
        swap(board, y, x, y2, x2);
        return legal;
    }

    private boolean inLine(int y, int x) {
        int colour = board[y][x];
        int across = 1;
        int down = 1;
        for (int i = x - 1; i >= 0 && board[y][i] == colour; i--) {
            across++;
        }
        for (int i = x + 1; i < n && board[y][i] == colour; i++) {
            across++;
        }
        for (int i = y - 1; i >= 0 && board[i][x] == colour; i--) {
            down++;
        }
        for (int i = y + 1; i < n && board[i][x] == colour; i++) {
            down++;
        }
        return across >= 3 || down >= 3;
    }

    /** Plays a random legal move and returns its score. If there is no legal move, the top row is dealt again. */
    public int move() {
        int count = listMoves();
        if (count > 0) {
            return play(moves[random.nextInt(count)]);
        }
        Arrays.setAll(board[0], x -> 1 + random.nextInt(6));
        return cascade();
    }

    /** Plays each legal move on a new copy of the board, with no refill, and lists each score with the final board. */
    public static List<String> outcomes(Board start) {
        ArrayMatch3 listed = new ArrayMatch3(start, false);
        List<String> outcomes = new ArrayList<>();
        for (int i = listed.listMoves() - 1; i >= 0; i--) {
            ArrayMatch3 game = new ArrayMatch3(start, false);
            outcomes.add(game.play(listed.moves[i]) + Arrays.deepToString(game.board));
        }
        return outcomes;
    }

    private int play(int move) {
        swap(board, move >> 9, move >> 1 & 255, (move >> 9) + (move & 1), (move >> 1 & 255) + 1 - (move & 1));
        return cascade();
    }

    private int cascade() {
        int score = 0;
        while (markLines()) {
            score += collapse();
        }
        return score;
    }

    private boolean markLines() {
        boolean any = false;
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < n; x++) {
                int colour = board[y][x];
                if (x + 2 < n && board[y][x + 1] == colour && board[y][x + 2] == colour && colour > 0) {
                    any = gone[y][x] = gone[y][x + 1] = gone[y][x + 2] = true;
                }
                if (y + 2 < n && board[y + 1][x] == colour && board[y + 2][x] == colour && colour > 0) {
                    any = gone[y][x] = gone[y + 1][x] = gone[y + 2][x] = true;
                }
            }
        }
        return any;
    }

    private int collapse() {
        int vanished = 0;
        for (int x = 0; x < n; x++) {
            int to = n - 1;
            for (int y = n - 1; y >= 0; y--) {
                if (!gone[y][x]) {
                    board[to--][x] = board[y][x];
                }
                gone[y][x] = false;
            }
            for (; to >= 0; to--, vanished++) {
                board[to][x] = refill ? 1 + random.nextInt(6) : 0;
            }
        }
        return vanished;
    }
}
