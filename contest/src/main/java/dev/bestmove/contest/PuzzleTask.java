package dev.bestmove.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.kit.Graded;
import dev.bestmove.contest.kit.Input;
import dev.bestmove.contest.puzzle.PieceListReader;
import dev.bestmove.contest.puzzle.PuzzleInputs;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.pieces.PairCounter;
import dev.bestmove.pieces.PairIndex;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The puzzle task: count the pairs of skyline pieces that make a rectangle. */
final class PuzzleTask implements Task, Graded {
    private static final Statement STATEMENT = new Statement(
            "puzzle",
            "input.txt",
            "output.txt",
            "",
            "Input-ul nu convine conditiilor",
            2,
            10,
            PieceListReader.MAX_PIECES);

    @Override
    public Statement statement() {
        return STATEMENT;
    }

    private static long count(Input input) {
        PairCounter counter = new PairCounter(false);
        PieceListReader.read(input, items -> counter.add(items.bytes(), items.start(), items.length()));
        return counter.pairs().pairs();
    }

    @Override
    public void solve(InputStream input, OutputStream output) throws IOException {
        output.write((count(Input.lenient(input)) + "\n").getBytes(UTF_8));
    }

    @Override
    public boolean isAnswerLine(long index, String line) {
        return NumberChecker.isAnswerLine(index, line);
    }

    @Override
    public Explanation explain(InputStream input) {
        PairIndex index = new PairIndex(false);
        PieceListReader.read(Input.lenient(input), items -> index.add(items.bytes(), items.start(), items.length()));
        return PairFigures.explain(index);
    }

    @Override
    public void validate(InputStream input) {
        count(Input.strict(input));
    }

    @Override
    public Verdict check(InputStream input, InputStream output) {
        return new NumberChecker(STATEMENT, "the number of pairs").check(() -> count(Input.lenient(input)), output);
    }

    @Override
    public void generate(long seed, int size, Appendable input) throws IOException {
        SeededRandom random = new SeededRandom(seed);
        input.append(PuzzleInputs.related(
                random, Bounds.check("size", size, 2, PieceListReader.MAX_PIECES), random.between(1, 5)));
    }

    @Override
    public Map<String, String> suite(long seed) {
        return PuzzleInputs.suite(new SeededRandom(seed));
    }

    @Override
    public List<String> examples() {
        return PuzzleInputs.examples();
    }

    @Override
    public List<Group> groups() {
        return PuzzleInputs.GROUPS;
    }

    @Override
    public List<String> fullSizeTests() {
        return List.of("past-32-bits", "largest-related", "widest", "many-wide", "past-31-bits");
    }

    @Override
    public Map<String, String> tests(long seed) {
        return PuzzleInputs.tests(new SeededRandom(seed));
    }

    @Override
    public Iterator<String> smaller(String input) {
        return PuzzleInputs.smaller(input);
    }
}
