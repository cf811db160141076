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
 * A programming-contest task. It can solve an input, explain the answer, check a contestant's output and generate
 * tests. Tasks are thread-safe.
 *
 * <p>A method that reads an input throws {@link InputException} if the input breaks the rules of the task's statement.
 * Do not implement this interface, because later releases may add methods.
 */
public interface Task {
    /** Returns all the tasks. */
    static List<Task> all() {
        return List.of(new SkaleTask(), new PuzzleTask(), new TablaTask());
    }

    /**
     * Returns the task {@code skale}, {@code puzzle} or {@code tabla}, ignoring case.
     *
     * @throws InputException if no task has this name
     */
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

    /** Returns the task's name, file names, verdict lines and input sizes. */
    Statement statement();

    /**
     * Solves an input and writes the answer, without the verdict line that says whether the input is valid. The input
     * is read leniently, so any common encoding, line ending and spacing is accepted.
     */
    void solve(InputStream input, OutputStream output) throws IOException;

    /** Solves an input and returns the answer, without the statement's verdict line. */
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
     * Returns whether a line has the format that {@code solve} writes at this position in an answer. Use it to
     * recognise an answer file before replacing it. It does not tell whether the answer is right.
     *
     * @param index the line's position in the file, counted from 0
     * @param line the line, without its line end
     */
    boolean isAnswerLine(long index, String line);

    /** Solves an input and explains the answer, with figures. */
    Explanation explain(InputStream input);

    /** Checks an input as strictly as a contest judge does, including its spacing and line endings. */
    void validate(InputStream input);

    /**
     * Checks a contestant's output for an input. Every right answer is accepted, whatever its spacing or letter case.
     *
     * <p>Some statements require a {@linkplain Statement#refused fixed line} as the output for an invalid input. For
     * such a task, this method throws only if the input exceeds one of bestmove's own limits.
     */
    Verdict check(InputStream input, InputStream output);

    /**
     * Writes a random valid input. The same seed and size give the same input on every machine.
     *
     * @param seed the seed of the random numbers
     * @param size the size of the input, within the limits in the {@link #statement}
     * @param input where to write it
     */
    void generate(long seed, int size, Appendable input) throws IOException;

    /**
     * Returns about twenty test inputs, keyed by name and ordered from smallest to largest. They aim to catch common
     * mistakes.
     */
    Map<String, String> suite(long seed);

    /**
     * Returns smaller valid inputs made from a valid one, to shrink a failing test. The largest reductions come first.
     */
    Iterator<String> smaller(String input);
}
