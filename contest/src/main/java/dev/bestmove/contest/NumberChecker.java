package dev.bestmove.contest;

import dev.bestmove.contest.kit.Output;
import dev.bestmove.core.InputException;
import java.io.InputStream;
import java.util.function.LongSupplier;

/**
 * Checks the output of a task whose answer is one number. For a valid input, the output is that number, which may come
 * after the {@link Statement#accepted} line. For an invalid input, the output is the {@link Statement#refused} line.
 * The judge packages have the same logic in C++, in {@code number.h}.
 *
 * @param meaning what the number means, for messages, such as "the best score"
 */
record NumberChecker(Statement statement, String meaning) {
    /** Whether a line has the form of a numeric answer: it is the first line, and a number of at most ten digits. */
    static boolean isAnswerLine(long index, String line) {
        return index == 0 && line.matches("0|[1-9][0-9]{0,9}");
    }

    /**
     * Checks an output. {@code solver} reads the input and returns the right answer, or throws if the input is invalid.
     */
    Verdict check(LongSupplier solver, InputStream written) {
        try {
            return new Verdict(Verdict.Kind.RIGHT, judge(solver, new Output(written)));
        } catch (Output.Rejection rejection) {
            return Verdict.of(rejection, "");
        }
    }

    private String judge(LongSupplier solver, Output output) {
        long answer;
        try {
            answer = solver.getAsLong();
        } catch (InputException e) {
            // Exceeding one of bestmove's limits does not make the input invalid under the task's rules.
            if (e.kind() != InputException.Kind.INVALID) {
                throw e;
            }
            return checkRefusal(output, e);
        }
        return checkNumber(output, answer);
    }

    private String checkRefusal(Output output, InputException fault) {
        if (!refuses(output)) {
            throw Output.wrong("the input breaks the rules, so the output must be \"" + statement.refused() + "\" ("
                    + fault.describe() + ")");
        }
        output.end();
        return "the input breaks the rules, and the output says so";
    }

    private String checkNumber(Output output, long answer) {
        if (refuses(output)) {
            throw Output.wrong("the output refuses the input, but the input is valid");
        }
        String number = output.number(meaning);
        output.end();
        if (!number.equals(Long.toString(answer))) {
            boolean overflow = number.equals(Integer.toString((int) answer))
                    || number.equals(Integer.toUnsignedString((int) answer));
            throw Output.wrong(meaning + " is " + answer + ", not "
                    + (number.length() > 20 ? Output.quote(number) : number)
                    + (overflow ? "; it does not fit in 32 bits" : ""));
        }
        return meaning + " is " + answer;
    }

    /**
     * Reads the verdict line, if there is one, and returns whether it is the refusal. The two possible lines may start
     * with the same words.
     */
    private boolean refuses(Output output) {
        String[] refusal = statement.refused().split(" ", -1);
        String[] acceptance = statement.accepted().split(" ", -1);
        int shared = 0;
        while (shared < acceptance.length && acceptance[shared].equals(refusal[shared])) {
            shared++;
        }
        if (!refusal[0].equalsIgnoreCase(output.peek())) {
            return false;
        }
        require(output, refusal, 0, shared);
        boolean refuses = refusal[shared].equalsIgnoreCase(output.peek());
        String[] line = refuses ? refusal : acceptance;
        require(output, line, shared, line.length);
        return refuses;
    }

    private static void require(Output output, String[] line, int from, int to) {
        for (int i = from; i < to; i++) {
            String expected = "\"" + line[i] + "\" in the verdict line";
            String found = output.word(expected);
            if (!line[i].equalsIgnoreCase(found)) {
                throw Output.unreadable("found " + Output.quote(found) + "; expected " + expected);
            }
        }
    }
}
