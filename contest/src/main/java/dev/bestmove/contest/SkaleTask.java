package dev.bestmove.contest;

import dev.bestmove.contest.kit.Graded;
import dev.bestmove.contest.kit.Input;
import dev.bestmove.contest.kit.Output;
import dev.bestmove.contest.skale.AnswerWriter;
import dev.bestmove.contest.skale.Deal;
import dev.bestmove.contest.skale.DealChecker;
import dev.bestmove.contest.skale.DealReader;
import dev.bestmove.contest.skale.SkaleInputs;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The skale task: lay as many cards of a hand as possible in runs of four or more, with the help of jokers. */
final class SkaleTask implements Task, Graded {
    private static final Statement STATEMENT = new Statement("skale", "", "", "", "", 1, 10, DealReader.MAX_DEALS);

    /** Holds the pattern, so that it is compiled only when it is first used. */
    private static final class AnswerLine {
        static final Pattern FORM = Pattern.compile("0|[1-9][0-9]?(?:(?: \\|)?+(?: [1-9][0-9]?[KHTP]){4,13}+){1,13}+");
    }

    @Override
    public Statement statement() {
        return STATEMENT;
    }

    @Override
    public void solve(InputStream input, OutputStream output) throws IOException {
        AnswerWriter.writeAll(new DealReader(Input.lenient(input)), output);
    }

    @Override
    public boolean isAnswerLine(long index, String line) {
        return AnswerLine.FORM.matcher(line).matches();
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
        return check(new DealReader(Input.lenient(input)), new Output(output));
    }

    private static Verdict check(DealReader deals, Output output) {
        String place = "";
        try {
            while (deals.hasNext()) {
                Deal deal = deals.next();
                place = "deal " + deals.number() + ": ";
                DealChecker.check(deal, output);
            }
            place = "";
            output.end();
            return new Verdict(Verdict.Kind.RIGHT, Words.count(deals.total, "deal") + " answered");
        } catch (Output.Rejection rejection) {
            // An invalid input is the judge's mistake, so it is reported instead of a verdict, even if it comes later.
            while (deals.hasNext()) {
                deals.next();
            }
            return Verdict.of(rejection, place);
        }
    }

    @Override
    public void generate(long seed, int size, Appendable input) throws IOException {
        SeededRandom random = new SeededRandom(seed);
        input.append(Bounds.check("size", size, 1, DealReader.MAX_DEALS) + "\n");
        for (int i = 0; i < size; i++) {
            input.append(SkaleInputs.line(SkaleInputs.random(random)));
        }
    }

    @Override
    public Map<String, String> suite(long seed) {
        return SkaleInputs.suite(new SeededRandom(seed));
    }

    @Override
    public List<String> examples() {
        return SkaleInputs.examples();
    }

    @Override
    public List<Group> groups() {
        return SkaleInputs.GROUPS;
    }

    @Override
    public List<String> fullSizeTests() {
        return List.of("many-deals", "many-jokers", "largest-hands");
    }

    @Override
    public Map<String, String> tests(long seed) {
        return SkaleInputs.tests(new SeededRandom(seed));
    }

    @Override
    public Iterator<String> smaller(String input) {
        return SkaleInputs.smaller(input);
    }
}
