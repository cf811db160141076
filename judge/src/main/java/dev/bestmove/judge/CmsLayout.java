package dev.bestmove.judge;

import dev.bestmove.judge.typeset.Pdf;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes and reads a package for the CMS judge, in the format of its {@code italy_yaml} loader. */
final class CmsLayout implements Layout {
    private static final String GROUP_FILE = "gen/GEN";

    @Override
    public String descriptor() {
        return "task.yaml";
    }

    @Override
    public String tests() {
        return "input";
    }

    private static String inputFile(int number) {
        return "input/input" + number + ".txt";
    }

    private static String answerFile(int number) {
        return "output/output" + number + ".txt";
    }

    @Override
    public void write(PackageContents contents) {
        Problem problem = contents.problem;
        String title = new StatementText(problem, Language.ENGLISH).title();
        // Only the examples are public. Contestants see the checker's message on a public test, and that message can
        // reveal the right answer.
        String examples = IntStream.range(0, contents.examples().size())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(","));
        contents.put(descriptor(), """
                name: %s
                title: %s
                primary_language: en
                time_limit: %s
                memory_limit: %s
                infile: ""
                outfile: ""
                n_input: %s
                public_testcases: "%s"
                score_mode: max_subtask
                token_mode: disabled
                """.formatted(
                        problem.name, title, problem.seconds, Problem.MEMORY_MIB, writeTests(contents), examples));
        List<String> statements = new ArrayList<>();
        for (Language language : problem.languages) {
            String markdown = new StatementText(problem, language).markdown();
            statements.add(markdown);
            contents.put("statement/statement." + language.code + ".md", markdown);
        }
        // Put both languages in one PDF, because every version of the loader accepts that.
        contents.files.put("statement/statement.pdf", Pdf.of(title, statements));
        for (PackageContents.Test example : contents.examples()) {
            contents.put("att/" + example.name() + ".in", example.input());
            contents.put("att/" + example.name() + ".out", example.answer());
        }
        contents.putProgram("check/checker.cpp", "checker.cpp", "CMS");
        contents.putProgram("gen/validator.cpp", "validator.cpp", "CMS");
        contents.put("Makefile", """
                # CMS runs the checker in a sandbox with no libraries, so it must be static.
                all: check/checker gen/validator

                %: %.cpp
                \t$(CXX) -std=c++17 -O2 -static -o $@ $<
                """);
        contents.putRest(
                Format.CMS, solution -> "sol/" + PackageContents.folder(solution.verdict()) + "/" + solution.file());
    }

    /** Adds the test files and the list of groups, and returns the number of tests. */
    private static int writeTests(PackageContents contents) {
        StringBuilder list = new StringBuilder("# The groups and their points, with a line for each test in input/.\n");
        int number = 0;
        for (PackageContents.Group group : contents.groups) {
            list.append("\n# ST: " + group.points() + "\n# STNAME: " + group.name() + "\n");
            for (PackageContents.Test test : group.tests()) {
                list.append(test.name()).append('\n');
                contents.put(inputFile(number), test.input());
                contents.put(answerFile(number++), test.answer());
            }
        }
        contents.put(GROUP_FILE, list.toString());
        return number;
    }

    @Override
    public Suite read(Path folder) throws IOException {
        SettingsFile task = new SettingsFile(folder.resolve(descriptor()));
        Map<?, ?> yaml = task.yaml();
        if (yaml.containsKey("score_type")) {
            throw task.otherScoring("score_type takes the place of " + GROUP_FILE);
        }
        List<Suite.Group> groups = groups(folder);
        int tests = groups.stream().mapToInt(group -> group.parts().size()).sum();
        if (yaml.containsKey("n_input")
                && task.number("n_input", yaml.get("n_input")).intValue() != tests) {
            throw task.fault(
                    "n_input is " + yaml.get("n_input") + ", but " + GROUP_FILE + " lists " + tests + " tests");
        }
        return Suite.sumOf(groups, runSettings(task, yaml), true);
    }

    /**
     * Reads the limits and file names. The loader accepts two keys for each limit. It assumes that programs use files,
     * unless the file names are set to empty strings.
     */
    private static RunSettings runSettings(SettingsFile task, Map<?, ?> yaml) throws IOException {
        String time = yaml.containsKey("time_limit") ? "time_limit" : "timeout";
        String memory = yaml.containsKey("memory_limit") ? "memory_limit" : "memlimit";
        return new RunSettings(
                yaml.containsKey(time) ? Optional.of(task.time(time, yaml.get(time), 1000)) : Optional.empty(),
                task.mebibytes(memory, yaml.get(memory)),
                Optional.empty(),
                yaml.containsKey("infile") ? Objects.toString(yaml.get("infile"), "") : "input.txt",
                yaml.containsKey("outfile") ? Objects.toString(yaml.get("outfile"), "") : "output.txt");
    }

    private static List<Suite.Group> groups(Path folder) throws IOException {
        SettingsFile list = new SettingsFile(folder.resolve(GROUP_FILE));
        List<Suite.Group> groups = new ArrayList<>();
        int tests = 0;
        int number = 0;
        for (String line : list.lines()) {
            String place = "line " + ++number + ": ";
            String[] parts = line.split("#", 2);
            String comment = parts.length == 1 ? "" : parts[1].strip();
            int last = groups.size() - 1;
            if (comment.startsWith("ST:")) {
                BigDecimal points = list.number(place + "the group's score", comment.substring("ST:".length()));
                groups.add(new Suite.Group("group-" + groups.size(), Grader.allOrNothing(points), new ArrayList<>()));
            } else if (comment.startsWith("STNAME:") && last >= 0) {
                Suite.Group group = groups.get(last);
                groups.set(
                        last,
                        new Suite.Group(comment.substring("STNAME:".length()).strip(), group.grader(), group.parts()));
            } else if (!parts[0].isBlank() || comment.startsWith("COPY:")) {
                if (last < 0) {
                    throw list.otherScoring(place + "this test is in no group");
                }
                Suite.Group group = groups.get(last);
                String name = (group.name() + "/" + tests + " " + parts[0].strip()).strip();
                group.parts()
                        .add(new Suite.Test(name, folder.resolve(inputFile(tests)), folder.resolve(answerFile(tests))));
                tests++;
            }
        }
        return groups;
    }
}
