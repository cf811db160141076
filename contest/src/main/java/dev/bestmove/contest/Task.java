package dev.bestmove.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * A contest task, with all that its solvers and judges need. Threads may share one. Every method that reads an input
 * throws {@link InputException} if it breaks the statement's rules. Only bestmove implements this; it may gain methods.
 */
public interface Task {
    /** All the tasks. */
    static List<Task> all() {
        return List.of(new SkaleTask(), new PuzzleTask(), new TablaTask());
    }

    /** The task {@code skale}, {@code puzzle} or {@code tabla}. */
    static Task named(String name) {
        List<String> names = new ArrayList<>();
        for (Task task : all()) {
            if (task.statement().name().equalsIgnoreCase(name.strip())) {
                return task;
            }
            names.add(task.statement().name());
        }
        throw InputException.invalid(Words.unknown("task", name, names)).in("task");
    }

    /** The task's name, files, verdict lines and sizes. */
    Statement statement();

    /** Writes the answer, with no verdict line. The input may be saved in any usual way. */
    void solve(InputStream input, OutputStream output) throws IOException;

    /** The answer to an input, with no verdict line. */
    default String solve(String input) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try {
            solve(SavedText.of(input), output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return output.toString(UTF_8);
    }

    /**
     * Returns whether a line has the form that {@code solve} gives that line of an answer. Use it to recognise an
     * answer file before replacing it. It does not tell whether the answer is right.
     *
     * @param index the line's position in the file, counted from 0
     * @param line the line, without its line end
     */
    boolean isAnswerLine(long index, String line);

    /** Shows why the answer is what it is. */
    Explanation explain(InputStream input);

    /** Reads an input as strictly as a judge, spacing and line ends included. */
    void validate(InputStream input);

    /**
     * Judges an output. It accepts every right answer, however it is spaced, and in either case. Where the statement
     * has a {@linkplain Statement#refused refusal}, that is the right output for an input that breaks the rules, so
     * this throws only for one that is past a limit.
     */
    Verdict check(InputStream input, InputStream output);

    /** Writes a valid input, the same for a seed on every machine. */
    void generate(long seed, int size, Appendable input) throws IOException;

    /** About twenty inputs by name, from the smallest to the largest, aimed at the usual mistakes. */
    Map<String, String> suite(long seed);

    /** Valid inputs that are smaller than a valid one, the boldest cuts first. */
    Iterator<String> smaller(String input);
}
