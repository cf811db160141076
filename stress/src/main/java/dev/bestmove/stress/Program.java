package dev.bestmove.stress;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A user's program, and how to run it. A program that reads or writes a named file runs in a temporary directory.
 *
 * @param command the executable and its arguments
 * @param timeLimit the limit for one run
 * @param inputName the file that it reads, or "" for standard input
 * @param outputName the file that it writes, or "" for standard output
 * @param confinement the sandbox, if this is a student's submission. A submission always runs in a temporary directory,
 *     so its command must have no relative path
 */
public record Program(
        List<String> command,
        Duration timeLimit,
        String inputName,
        String outputName,
        Optional<Confinement> confinement) {
    public Program {
        command = List.copyOf(command);
        checkName("input-name", inputName);
        checkName("output-name", outputName);
    }

    /** Describes the user's own program, which runs without a sandbox. */
    public Program(List<String> command, Duration timeLimit, String inputName, String outputName) {
        this(command, timeLimit, inputName, outputName, Optional.empty());
    }

    private static void checkName(String field, String name) {
        if (name.contains("/") || name.contains("\\") || name.equals(".") || name.equals("..")) {
            throw InputException.invalid("found " + Words.quote(name) + "; expected a file name with no directory")
                    .in(field);
        }
    }

    /** Returns a sandboxed program with another command, but with this program's time limit and file names. */
    Program confined(List<String> other, Confinement limits) {
        return new Program(other, timeLimit, inputName, outputName, Optional.of(limits));
    }

    boolean usesFiles() {
        return !inputName.isEmpty() || !outputName.isEmpty();
    }

    /** Returns the command with its relative paths made absolute, so that it also runs from another directory. */
    List<String> portable() {
        int javaClass = javaClass();
        List<String> words = new ArrayList<>();
        for (String word : command) {
            boolean searched = words.isEmpty() && !word.contains("/") && !word.contains(File.separator);
            int value = word.startsWith("-") ? word.indexOf('=') + 1 : 0;
            words.add(
                    searched || words.size() == javaClass
                            ? word
                            : word.substring(0, value)
                                    + Arrays.stream(word.substring(value).split(File.pathSeparator, -1))
                                            .map(this::absolute)
                                            .collect(Collectors.joining(File.pathSeparator)));
        }
        return words;
    }

    /**
     * Returns the index of the class name in a {@code java} command, or -1. That word must not be turned into a path,
     * although a directory may have the same name, such as the package {@code tabla}. The words after it are the
     * program's arguments, and may be paths.
     */
    private int javaClass() {
        boolean java = new File(command.get(0)).getName().matches("java(\\.exe)?");
        for (int i = 1; java && i < command.size(); i++) {
            if (!command.get(i).startsWith("-")
                    && !command.get(i - 1).matches("-cp|-classpath|--class-path|-p|--module-path")) {
                return command.get(i).matches("[\\w$]+") ? i : -1;
            }
        }
        return -1;
    }

    private String absolute(String path) {
        boolean own = path.isEmpty() || path.equals(inputName) || path.equals(outputName);
        return own || !new File(path.endsWith("/*") ? path.substring(0, path.length() - 1) : path).exists()
                ? path
                : new File(path).getAbsolutePath();
    }
}
