package dev.bestmove.contest.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.Statement;
import dev.bestmove.contest.Verdict;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A contestant's output, line by line, without trailing blanks. */
public final class Output {
    private static final int LONGEST_LINE = 1000;

    private final InputStream in;

    /** Ends the judging of an output that is not right. */
    public static final class Rejection extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final Verdict.Kind kind;

        private Rejection(Verdict.Kind kind, String message) {
            super(message, null, false, false);
            this.kind = kind;
        }

        /** The verdict, with the place, such as "deal 3: ", in front of its message. */
        public Verdict verdict(String place) {
            return new Verdict(kind, place + getMessage());
        }
    }

    public Output(InputStream in) {
        try {
            this.in = new BufferedInputStream(SavedText.utf8(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Rejection wrong(String message) {
        return new Rejection(Verdict.Kind.WRONG, message);
    }

    public static Rejection unreadable(String message) {
        return new Rejection(Verdict.Kind.UNREADABLE, message);
    }

    /** Judges an output that is one number, after an optional verdict line. */
    public static Verdict checkNumber(InputStream in, Statement statement, long answer, String meaning) {
        try {
            Output output = new Output(in);
            String line = output.line(meaning);
            if (line.equals(statement.refused())) {
                throw wrong("the output refuses the input, but the input is valid");
            }
            line = !line.isEmpty() && line.equals(statement.accepted()) ? output.line(meaning) : line;
            checkNumber(line, meaning);
            output.end();
            if (!line.equals(Long.toString(answer))) {
                boolean overflow = line.equals(Integer.toString((int) answer))
                        || line.equals(Integer.toUnsignedString((int) answer));
                throw wrong(meaning + " is " + answer + ", not " + (line.length() > 24 ? Words.quote(line) : line)
                        + (overflow ? "; it does not fit in 32 bits" : ""));
            }
            return new Verdict(Verdict.Kind.RIGHT, meaning + " is " + answer);
        } catch (Rejection rejection) {
            return rejection.verdict("");
        }
    }

    public static void checkNumber(String text, String meaning) {
        if (!text.matches("0|-?[1-9][0-9]*")) {
            throw unreadable("found " + Words.quote(text) + "; expected " + meaning);
        }
    }

    /** The next line, which must be there. */
    public String line(String expected) {
        String line = next();
        if (line == null) {
            throw unreadable("the output ends; expected " + expected);
        }
        return line;
    }

    /** Checks that only blank lines are left. */
    public void end() {
        for (String line = next(); line != null; line = next()) {
            if (!line.isEmpty()) {
                throw unreadable("found " + Words.quote(line) + " after the end of the answer");
            }
        }
    }

    private @Nullable String next() {
        try {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            int b = in.read();
            if (b < 0) {
                return null;
            }
            for (; b >= 0 && b != '\n'; b = in.read()) {
                if (line.size() < LONGEST_LINE) {
                    line.write(b);
                } else if (!Character.isWhitespace(b)) {
                    throw unreadable("the line " + Words.quote(line.toString(UTF_8)) + " is longer than any answer");
                }
            }
            return line.toString(UTF_8).stripTrailing();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
