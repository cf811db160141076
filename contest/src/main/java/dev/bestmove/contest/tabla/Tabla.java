package dev.bestmove.contest.tabla;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.Explanation;
import dev.bestmove.contest.Statement;
import dev.bestmove.contest.Verdict;
import dev.bestmove.contest.kit.Graded;
import dev.bestmove.contest.kit.Input;
import dev.bestmove.contest.kit.NumberChecker;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Cell;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The tabla task. */
public final class Tabla implements Graded {
    static final int LARGEST = 20;
    static final int COLOURS = 5;

    private static final Statement STATEMENT = new Statement(
            "tabla",
            "tabla.txt",
            "tabla.txt",
            "Datele introduse corespund restrictiilor impuse",
            "Datele introduse nu corespund restrictiilor impuse",
            1,
            8,
            LARGEST);

    @Override
    public Statement statement() {
        return STATEMENT;
    }

    static int[][] read(Input input) {
        TextScanner items = input.items;
        items.require("n, the board's side");
        int n = items.number("n, the board's side", 1, LARGEST);
        int[][] board = new int[n][n];

        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                if (!items.next()) {
                    throw items.ended("the colour in " + new Cell(row + 1, column + 1));
                }
                input.placed(column == 0);
                // The count may be right while a piece has slipped into the wrong row.
                if (items.breaks() > 0 && column != 0) {
                    throw items.invalid("the line before this ends after " + Words.count(column, "colour")
                            + " of a row; expected " + n);
                }
                board[row][column] = items.number("a colour", 1, COLOURS);
                if (Boards.endsLine(board, row, column)) {
                    throw items.invalid(new Cell(row + 1, column + 1) + " is the third piece of its colour in a line");
                }
            }
        }
        if (items.next()) {
            throw items.expected("the end of the input after " + Words.count(n, "row"));
        }
        return board;
    }

    private static Game game(InputStream input) {
        return Game.of(Rules.TABLA, Board.of(read(Input.lenient(input))), 0);
    }

    @Override
    public void solve(InputStream input, OutputStream output) throws IOException {
        output.write((Match3.bestScore(game(input)) + "\n").getBytes(UTF_8));
    }

    @Override
    public Explanation explain(InputStream input) {
        return SwapFigures.explain(game(input));
    }

    @Override
    public void validate(InputStream input) {
        read(Input.strict(input));
    }

    @Override
    public Verdict check(InputStream input, InputStream output) {
        return new NumberChecker(STATEMENT, "the best score").check(() -> Match3.bestScore(game(input)), output);
    }

    @Override
    public void generate(long seed, int size, Appendable input) throws IOException {
        Dice dice = new Dice(seed);
        input.append(Boards.random(dice, Bounds.check("size", size, 1, LARGEST), dice.between(3, COLOURS)));
    }

    @Override
    public Map<String, String> suite(long seed) {
        return Boards.suite(new Dice(seed));
    }

    @Override
    public List<String> examples() {
        return Boards.examples();
    }

    @Override
    public List<Group> groups() {
        return Boards.GROUPS;
    }

    @Override
    public List<String> fullSizeTests() {
        return List.of(
                "highest-score-0",
                "highest-score-1",
                "t-shape-2",
                "t-shape-3",
                "largest-last-corner",
                "first-corner",
                "largest-no-move");
    }

    @Override
    public Map<String, String> tests(long seed) {
        return Boards.tests(new Dice(seed));
    }

    @Override
    public Iterator<String> smaller(String input) {
        return Boards.smaller(read(Input.of(input)));
    }
}
