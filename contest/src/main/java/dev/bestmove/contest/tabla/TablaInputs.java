package dev.bestmove.contest.tabla;

import dev.bestmove.contest.kit.Graded;
import dev.bestmove.contest.kit.Input;
import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Generates tabla's examples and test inputs, and shrinks a failing input. */
public final class TablaInputs {
    /**
     * The number of random boards at the end of each of the two smaller groups. The other tests in those groups are the
     * same for every seed. A small board has few possible answers, so several are needed to make guessing fail.
     */
    private static final int SECRET_BOARDS = 8;

    public static final List<Graded.Group> GROUPS = List.of(
            withSecretBoards(
                    "tiny",
                    20,
                    "one-cell",
                    "two-by-two",
                    "tiny-no-move",
                    "tiny-row",
                    "tiny-two-rows",
                    "tiny-two-columns"),
            withSecretBoards(
                    "small",
                    30,
                    "no-move",
                    "row-of-three",
                    "column-of-three",
                    "line-of-four",
                    "t-shape",
                    "line-of-five",
                    "long-t",
                    "both-pieces-score",
                    "highest-score",
                    "random-6"),
            new Graded.Group(
                    "full",
                    50,
                    List.of(
                            "random-9",
                            "random-12",
                            "largest-no-move",
                            "largest-last-corner",
                            "largest-three-colours",
                            "largest-five-colours",
                            "highest-score-0",
                            "highest-score-1",
                            "t-shape-2",
                            "t-shape-3",
                            "first-corner")));

    private static final String[] HIGHEST_SCORE = {"..1..", "..1..", "11211", "22122", "..2..", "..2.."};
    private static final String[] T_SHAPE = {".1.", ".1.", "1.1", ".1."};

    private TablaInputs() {}

    private static Graded.Group withSecretBoards(String name, int points, String... tests) {
        List<String> all = new ArrayList<>(List.of(tests));
        for (int i = 1; i <= SECRET_BOARDS; i++) {
            all.add(name + "-random-" + i);
        }
        return new Graded.Group(name, points, List.copyOf(all));
    }

    private static String input(int n, IntBinaryOperator colour) {
        StringBuilder input = new StringBuilder(n + "\n");
        for (int cell = 0; cell < n * n; cell++) {
            input.append(colour.applyAsInt(cell / n, cell % n)).append(cell % n == n - 1 ? '\n' : ' ');
        }
        return input.toString();
    }

    public static String random(SeededRandom random, int n, int colours) {
        int[][] board = new int[n][n];
        return input(n, (row, column) -> {
            do {
                board[row][column] = random.between(1, colours);
            } while (BoardReader.endsLine(board, row, column));
            return board[row][column];
        });
    }

    /** Returns a board with a pattern in its bottom right corner, on a background that has no scoring swap. */
    private static String planted(int n, String... pattern) {
        return input(n, (row, column) -> {
            int y = row - (n - pattern.length);
            int x = column - (n - pattern[0].length());
            return y >= 0 && x >= 0 && pattern[y].charAt(x) != '.'
                    ? pattern[y].charAt(x) - '0'
                    : 3 + (row + column) % 3;
        });
    }

    public static List<String> examples() {
        return List.of(planted(3, "112", "221", "345"), planted(4, "1..", "1..", ".11", "1.."));
    }

    public static Map<String, String> suite(SeededRandom random) {
        Map<String, String> suite = new LinkedHashMap<>();
        suite.put("one-cell", planted(1, "1"));
        suite.put("two-by-two", planted(2, "12", "21"));
        suite.put("example", examples().get(0));
        suite.put("no-move", planted(4, "."));
        suite.put("row-of-three", planted(4, "11.1"));
        suite.put("column-of-three", planted(4, "1", ".", "1", "1"));
        suite.put("line-of-four", planted(4, "..1.", "11.1"));
        suite.put("l-shape", examples().get(1));
        suite.put("t-shape", planted(4, T_SHAPE));
        suite.put("line-of-five", planted(5, "..1..", "11.11"));
        suite.put("long-t", planted(5, "..1..", "..1..", "11.11", "..1.."));
        suite.put("both-pieces-score", planted(5, "11211", "22122"));
        suite.put("highest-score", planted(6, HIGHEST_SCORE));
        for (int n : new int[] {6, 9, 12}) {
            suite.put("random-" + n, random(random, n, 4));
        }
        suite.put("largest-no-move", planted(BoardReader.MAX_SIDE, "."));
        suite.put("largest-last-corner", planted(BoardReader.MAX_SIDE, "11.1"));
        suite.put("largest-three-colours", random(random, BoardReader.MAX_SIDE, 3));
        suite.put("largest-five-colours", random(random, BoardReader.MAX_SIDE, BoardReader.COLOURS));
        return suite;
    }

    public static Map<String, String> tests(SeededRandom random) {
        Map<String, String> tests = suite(random);
        tests.put("tiny-no-move", planted(3, "."));
        tests.put("tiny-row", planted(3, "..1", "11."));
        tests.put("tiny-two-rows", planted(3, "121", "212"));
        tests.put("tiny-two-columns", planted(3, "12", "21", "12"));
        for (int turns = 0; turns < 2; turns++) {
            tests.put("highest-score-" + turns, turned(planted(BoardReader.MAX_SIDE, HIGHEST_SCORE), turns));
            tests.put("t-shape-" + (turns + 2), turned(planted(BoardReader.MAX_SIDE, T_SHAPE), turns + 2));
        }
        tests.put("first-corner", turned(planted(BoardReader.MAX_SIDE, "11.1"), 2));
        addSecretBoards(tests, "tiny", () -> random(random, 3, 3));
        addSecretBoards(tests, "small", () -> random(random, random.between(4, 6), 3));
        return tests;
    }

    /**
     * Adds a group's random boards. Judges refuse duplicate tests, so a board that is already used is generated again.
     */
    private static void addSecretBoards(Map<String, String> tests, String group, Supplier<String> board) {
        for (int i = 1; i <= SECRET_BOARDS; i++) {
            tests.put(
                    group + "-random-" + i,
                    Stream.generate(board)
                            .filter(drawn -> !tests.containsValue(drawn))
                            .findFirst()
                            .orElseThrow());
        }
    }

    /** Returns the board rotated by a number of quarter turns. */
    private static String turned(String input, int turns) {
        int[][] board = BoardReader.read(Input.of(input));
        int n = board.length;
        return turns == 0 ? input : turned(input(n, (row, column) -> board[n - 1 - column][row]), turns - 1);
    }

    /**
     * Returns the squares in the board's four corners: first of half its side, and then of its side minus one. Any
     * square part of a valid board is valid.
     */
    public static Iterator<String> smaller(int[][] board) {
        Set<String> parts = new LinkedHashSet<>();
        for (int n : new int[] {board.length / 2, board.length - 1}) {
            int step = board.length - n;
            for (int corner = 0; corner < 4 && n > 0; corner++) {
                int top = corner / 2 * step;
                int left = corner % 2 * step;
                parts.add(input(n, (row, column) -> board[top + row][left + column]));
            }
        }
        return parts.iterator();
    }
}
