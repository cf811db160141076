package dev.bestmove.contest.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.Explanation;
import dev.bestmove.contest.Statement;
import dev.bestmove.contest.Verdict;
import dev.bestmove.contest.kit.Graded;
import dev.bestmove.contest.kit.Input;
import dev.bestmove.contest.kit.NumberChecker;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.pieces.PairCounter;
import dev.bestmove.pieces.PairIndex;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The puzzle task. */
public final class Puzzle implements Graded {
    static final int MAX_PIECES = 100_000;

    private static final Statement STATEMENT = new Statement(
            "puzzle", "input.txt", "output.txt", "", "Input-ul nu convine conditiilor", 2, 10, MAX_PIECES);

    @Override
    public Statement statement() {
        return STATEMENT;
    }

    /** Gives each piece to the consumer, as the scanner's current item. */
    static void read(Input input, Consumer<TextScanner> piece) {
        TextScanner items = input.items;
        items.require("N, the number of pieces");
        int count = items.number("N, the number of pieces", 2, MAX_PIECES);
        for (int i = 1; i <= count; i++) {
            if (!items.next()) {
                throw items.ended("piece " + i + " of " + count);
            }
            if (i == 1) {
                input.placed(true);
            }
            try {
                piece.accept(items);
            } catch (InputException e) {
                throw items.place(e);
            }
        }
        if (items.next()) {
            throw items.expected("the end of the input after " + count + " pieces");
        }
    }

    private static long count(Input input) {
        PairCounter counter = new PairCounter(false);
        read(input, items -> counter.add(items.bytes(), items.start(), items.length()));
        return counter.pairs().pairs();
    }

    @Override
    public void solve(InputStream input, OutputStream output) throws IOException {
        output.write((count(Input.lenient(input)) + "\n").getBytes(UTF_8));
    }

    @Override
    public Explanation explain(InputStream input) {
        PairIndex index = new PairIndex(false);
        read(Input.lenient(input), items -> index.add(items.bytes(), items.start(), items.length()));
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
        Dice dice = new Dice(seed);
        input.append(PieceLists.related(dice, Bounds.check("size", size, 2, MAX_PIECES), dice.between(1, 5)));
    }

    @Override
    public Map<String, String> suite(long seed) {
        return PieceLists.suite(new Dice(seed));
    }

    @Override
    public List<String> examples() {
        return PieceLists.examples();
    }

    @Override
    public List<Group> groups() {
        return PieceLists.GROUPS;
    }

    @Override
    public List<String> fullSizeTests() {
        return List.of("past-32-bits", "largest-related", "widest", "many-wide", "past-31-bits");
    }

    @Override
    public Map<String, String> tests(long seed) {
        return PieceLists.tests(new Dice(seed));
    }

    @Override
    public Iterator<String> smaller(String input) {
        return PieceLists.smaller(input);
    }
}
