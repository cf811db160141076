package dev.bestmove.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.kit.Graded;
import dev.bestmove.contest.kit.Input;
import dev.bestmove.contest.tabla.BoardReader;
import dev.bestmove.contest.tabla.TablaInputs;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The tabla task: find the highest score of one swap on a match-3 board. */
final class TablaTask implements Task, Graded {
    private static final Statement STATEMENT = new Statement(
            "tabla",
            "tabla.txt",
            "tabla.txt",
            "Datele introduse corespund restrictiilor impuse",
            "Datele introduse nu corespund restrictiilor impuse",
            1,
            8,
            BoardReader.MAX_SIDE);

    @Override
    public Statement statement() {
        return STATEMENT;
    }

    private static Game game(InputStream input) {
        return Game.of(Rules.TABLA, Board.of(BoardReader.read(Input.lenient(input))), 0);
    }

    @Override
    public void solve(InputStream input, OutputStream output) throws IOException {
        output.write((Match3.bestScore(game(input)) + "\n").getBytes(UTF_8));
    }

    @Override
    public boolean isAnswerLine(long index, String line) {
        return NumberChecker.isAnswerLine(index, line);
    }

    @Override
    public Explanation explain(InputStream input) {
        return SwapFigures.explain(game(input));
    }

    @Override
    public void validate(InputStream input) {
        BoardReader.read(Input.strict(input));
    }

    @Override
    public Verdict check(InputStream input, InputStream output) {
        return new NumberChecker(STATEMENT, "the best score").check(() -> Match3.bestScore(game(input)), output);
    }

    @Override
    public void generate(long seed, int size, Appendable input) throws IOException {
        SeededRandom random = new SeededRandom(seed);
        input.append(TablaInputs.random(
                random, Bounds.check("size", size, 1, BoardReader.MAX_SIDE), random.between(3, BoardReader.COLOURS)));
    }

    @Override
    public Map<String, String> suite(long seed) {
        return TablaInputs.suite(new SeededRandom(seed));
    }

    @Override
    public List<String> examples() {
        return TablaInputs.examples();
    }

    @Override
    public List<Group> groups() {
        return TablaInputs.GROUPS;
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
        return TablaInputs.tests(new SeededRandom(seed));
    }

    @Override
    public Iterator<String> smaller(String input) {
        return TablaInputs.smaller(BoardReader.read(Input.of(input)));
    }
}
