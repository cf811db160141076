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
 * A user's program, and how it is run. It reads the file {@code inputName} and writes {@code outputName}, in a scratch
 * directory; an empty name stands for the standard stream.
 *
 * @param confinement present for a student's submission, which always runs in a scratch directory; its command then has
 *     no relative path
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

    public Program(List<String> command, Duration timeLimit, String inputName, String outputName) {
        this(command, timeLimit, inputName, outputName, Optional.empty());
    }

    private static void checkName(String field, String name) {
        if (name.contains("/") || name.contains("\\") || name.equals(".") || name.equals("..")) {
            throw InputException.invalid("found " + Words.quote(name) + "; expected a file name with no directory")
                    .in(field);
        }
    }

    /** Someone else's program, with the same limit and files. */
    Program confined(List<String> other, Confinement limits) {
        return new Program(other, timeLimit, inputName, outputName, Optional.of(limits));
    }

    boolean usesFiles() {
        return !inputName.isEmpty() || !outputName.isEmpty();
    }

    /** The command with its relative paths made absolute, so that it runs from another directory. */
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
     * Where a {@code java} command names its class, or -1. A class may share its name with a directory, as {@code tabla}
     * does with its package. What follows it is the program's own, and may be a path.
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
