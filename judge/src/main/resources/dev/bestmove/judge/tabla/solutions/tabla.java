import java.util.Scanner;

/** Makes each swap, scores the two pieces, and swaps them back. CMS wants the class to be named as the task is. */
public class tabla {
    static final int SIDE = 22;

    /** Row after row, within a border of zeros that ends every line. */
    static final int[] BOARD = new int[SIDE * SIDE];

    /** How many pieces of this one's colour follow it in a direction. */
    static int alike(int cell, int step) {
        return BOARD[cell + step] == BOARD[cell] ? 1 + alike(cell + step, step) : 0;
    }

    static int points(int cell) {
        int h = 1 + alike(cell, -1) + alike(cell, 1);
        int v = 1 + alike(cell, -SIDE) + alike(cell, SIDE);
        if (h >= 3 && v >= 3) {
            return 5 + (h - 3) + (v - 3);
        }
        return Math.max(h, v) >= 3 ? 1 + (Math.max(h, v) - 3) : 0;
    }

    static void swap(int a, int b) {
        int colour = BOARD[a];
        BOARD[a] = BOARD[b];
        BOARD[b] = colour;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, "US-ASCII");
        int n = in.nextInt();
        for (int i = 0; i < n * n; i++) {
            BOARD[(i / n + 1) * SIDE + i % n + 1] = in.nextInt();
        }
        int best = 0;
        for (int a = 0; a < BOARD.length; a++) {
            for (int b : new int[] {a + 1, a + SIDE}) {
                if (BOARD[a] != 0 && BOARD[b] != 0) {
                    swap(a, b);
                    best = Math.max(best, points(a) + points(b));
                    swap(a, b);
                }
            }
        }
        System.out.println(best);
    }
}
