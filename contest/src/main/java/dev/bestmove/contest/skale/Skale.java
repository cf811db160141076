package dev.bestmove.contest.skale;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.Explanation;
import dev.bestmove.contest.Statement;
import dev.bestmove.contest.Verdict;
import dev.bestmove.contest.kit.Graded;
import dev.bestmove.contest.kit.Input;
import dev.bestmove.contest.kit.Output;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Dice;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The skale task. */
public final class Skale implements Graded {
    private static final Statement STATEMENT = new Statement("skale", "", "", "", "", 1, 10, DealReader.MAX_DEALS);
    private static final int LONGEST_LINE = 256;

    @Override
    public Statement statement() {
        return STATEMENT;
    }

    @Override
    public void solve(InputStream input, OutputStream output) throws IOException {
        DealReader deals = new DealReader(Input.lenient(input));
        byte[] buffer = new byte[1 << 14];
        int end = 0;
        try {
            while (deals.hasNext()) {
                end = write(deals.next().laid(), buffer, end);
                if (end > buffer.length - LONGEST_LINE) {
                    output.write(buffer, 0, end);
                    end = 0;
                }
            }
        } catch (InputException e) {
            output.write(buffer, 0, end);
            throw e;
        }
        output.write(buffer, 0, end);
    }

    /** Writes an answer line, and returns where it ends. */
    static int write(long laid, byte[] line, int at) {
        at = number(Long.bitCount(laid), line, at);
        for (long rest = laid; rest != 0; rest &= rest - 1) {
            int card = Long.numberOfTrailingZeros(rest);
            if (rest != laid && (laid >>> card - 1 & 1) == 0) {
                line[at++] = ' ';
                line[at++] = '|';
            }
            line[at++] = ' ';
            at = number(Deal.rank(card), line, at);
            line[at++] = (byte) Deal.suit(card);
        }
        line[at] = '\n';
        return at + 1;
    }

    static String answer(long laid) {
        byte[] line = new byte[LONGEST_LINE];
        return new String(line, 0, write(laid, line, 0) - 1, UTF_8);
    }

    private static int number(int value, byte[] line, int at) {
        if (value >= 10) {
            line[at++] = (byte) ('0' + value / 10);
        }
        line[at] = (byte) ('0' + value % 10);
        return at + 1;
    }

    @Override
    public Explanation explain(InputStream input) {
        return DealFigures.explain(new DealReader(Input.lenient(input)));
    }

    @Override
    public void validate(InputStream input) {
        for (DealReader deals = new DealReader(Input.strict(input)); deals.hasNext(); ) {
            deals.next();
        }
    }

    @Override
    public Verdict check(InputStream input, InputStream output) {
        return DealChecker.check(new DealReader(Input.lenient(input)), new Output(output));
    }

    @Override
    public void generate(long seed, int size, Appendable input) throws IOException {
        Dice dice = new Dice(seed);
        input.append(Bounds.check("size", size, 1, DealReader.MAX_DEALS) + "\n");
        for (int i = 0; i < size; i++) {
            input.append(Deals.line(Deals.random(dice)));
        }
    }

    @Override
    public Map<String, String> suite(long seed) {
        return Deals.suite(new Dice(seed));
    }

    @Override
    public List<String> examples() {
        return Deals.examples();
    }

    @Override
    public List<Group> groups() {
        return Deals.GROUPS;
    }

    @Override
    public List<String> fullSizeTests() {
        return List.of("many-deals", "many-jokers", "largest-hands");
    }

    @Override
    public Map<String, String> tests(long seed) {
        return Deals.tests(new Dice(seed));
    }

    @Override
    public Iterator<String> smaller(String input) {
        return Deals.smaller(input);
    }
}
