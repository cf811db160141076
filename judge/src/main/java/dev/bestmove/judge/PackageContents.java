package dev.bestmove.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.kit.Graded;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The contents of a problem package while it is being built. It holds the test groups, which do not depend on the
 * format, and the files that a {@link Layout} has added so far.
 */
final class PackageContents {
    static final String SAMPLE = "sample";

    record Test(String name, String input, String answer) {}

    record Group(String name, int points, List<Test> tests) {}

    final Problem problem;
    final long seed;
    /** The test groups. The first holds the statement's examples and earns no points, and the rest are scored. */
    final List<Group> groups = new ArrayList<>();

    final SortedMap<String, byte[]> files = new TreeMap<>();

    PackageContents(Problem problem, long seed) {
        this.problem = problem;
        this.seed = seed;
        List<Test> examples = new ArrayList<>();
        problem.graded.examples().forEach(input -> examples.add(test("example-" + (examples.size() + 1), input)));
        groups.add(new Group(SAMPLE, 0, examples));
        Map<String, String> inputs = problem.graded.tests(seed);
        for (Graded.Group group : problem.graded.groups()) {
            groups.add(new Group(
                    group.name(),
                    group.points(),
                    group.tests().stream()
                            .map(name -> test(name, Objects.requireNonNull(inputs.get(name), name)))
                            .toList()));
        }
    }

    private Test test(String name, String input) {
        return new Test(name, input, problem.task.solve(input));
    }

    static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }

    static String folder(Solution.Verdict verdict) {
        return verdict.name().toLowerCase(Locale.ROOT);
    }

    List<Test> examples() {
        return groups.get(0).tests();
    }

    void put(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    /**
     * Adds the C++ checker or validator as one self-contained file. {@code macro} selects a judge's calling convention
     * in {@code judge.h}, and an empty string selects testlib's.
     */
    void putProgram(String path, String source, String macro) {
        put(path, Resources.standAlone(problem.name + "/" + source, macro.isEmpty() ? "" : "#define " + macro + "\n"));
    }

    /** Adds the solutions, the editorial, and a README that begins with the upload steps for this format. */
    void putRest(Format format, Function<Solution, String> solutionPath) {
        StringBuilder readme = new StringBuilder(Resources.text("readme/" + Words.name(format) + ".md")
                .replace("{task}", problem.name)
                .replace("{seed}", Long.toString(seed)));
        readme.append("\n## Groups\n\n| group | points | tests |\n| --- | --- | --- |\n");
        groups.forEach(group ->
                readme.append(row(group.name(), group.points(), group.tests().size())));
        readme.append("\n## Solutions\n\n| file | points | verdict |\n| --- | --- | --- |\n");
        for (Solution solution : problem.solutions()) {
            put(solutionPath.apply(solution), problem.text("solutions/" + solution.file()));
            readme.append(row(
                    "`" + solutionPath.apply(solution) + "`",
                    problem.points(solution),
                    folder(solution.verdict()).replace('_', ' ')
                            + (solution.fails().isEmpty() ? "" : " in " + String.join(", ", solution.fails()))));
        }
        put("README.md", readme.toString());
        put("editorial.md", problem.text("editorial.md"));
    }

    private static String row(String name, int points, Object more) {
        return "| " + name + " | " + points + " | " + more + " |\n";
    }
}
