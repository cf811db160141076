package dev.bestmove.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.judge.StatementText.Part;
import dev.bestmove.judge.typeset.Latex;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The Kattis problem package format, in its {@code legacy} version, which is the one that problemtools fully supports. */
final class KattisLayout implements Layout {
    private static final String GROUP_FILE = "testdata.yaml";
    private static final String TIME_FILE = ".timelimit";

    @Override
    public String descriptor() {
        return "problem.yaml";
    }

    @Override
    public String tests() {
        return "data";
    }

    @Override
    public void write(Draft draft) {
        Problem problem = draft.problem;
        draft.put(descriptor(), """
                name: %s
                uuid: %s
                source: %s
                license: educational
                rights_owner: The bestmove authors
                type: scoring
                validation: custom
                grading:
                  show_test_data_groups: true
                limits:
                  time_multiplier: 3
                  memory: %s
                  output: 16
                """.formatted(
                        new StatementText(problem, Language.ENGLISH).title(),
                        UUID.nameUUIDFromBytes(("bestmove " + problem.name + " " + draft.seed).getBytes(UTF_8)),
                        problem.origin,
                        Problem.MEMORY_MIB));
        draft.put(TIME_FILE, problem.seconds + "\n");
        for (Language language : problem.languages) {
            draft.put("problem_statement/problem." + language.code + ".tex", tex(new StatementText(problem, language)));
        }
        writeTests(draft);
        draft.putProgram("input_validators/validator/validator.cpp", "validator.cpp", "KATTIS");
        draft.putProgram("output_validators/checker/checker.cpp", "checker.cpp", "KATTIS");
        // To Kattis, a solution that earns any points is accepted.
        draft.putRest(Format.KATTIS, solution -> {
            boolean partly = !solution.fails().isEmpty() && problem.points(solution) > 0;
            return "submissions/" + (partly ? "partially_accepted" : Draft.folder(solution.verdict())) + "/"
                    + solution.file();
        });
    }

    private static String tex(StatementText text) {
        StringBuilder tex = new StringBuilder();
        for (Part part : Part.values()) {
            tex.append(part == Part.LEGEND ? "\\problemname{" : "\n\\section*{")
                    .append(text.heading(part))
                    .append("}\n\n")
                    .append(Latex.of(text.body(part)));
        }
        return tex.toString();
    }

    private static void writeTests(Draft draft) {
        draft.put("data/" + GROUP_FILE, "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n");
        draft.put(
                "data/secret/" + GROUP_FILE,
                "on_reject: continue\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n");
        for (int g = 0; g < draft.groups.size(); g++) {
            Draft.Group group = draft.groups.get(g);
            String folder = g == 0 ? "data/sample/" : "data/secret/" + g + "-" + group.name() + "/";
            draft.put(folder + GROUP_FILE, """
                    on_reject: %s
                    accept_score: %2$s
                    range: 0 %2$s
                    grader_flags: min
                    input_validator_flags: --group %3$s
                    """.formatted(g == 0 ? "continue" : "break", group.points(), group.name()));
            int number = 0;
            for (Draft.Test test : group.tests()) {
                String stem = folder + Draft.twoDigits(++number) + "-" + test.name();
                draft.put(stem + ".in", test.input());
                draft.put(stem + ".ans", test.answer());
            }
        }
    }

    @Override
    public Suite read(Path folder) throws IOException {
        List<Suite.Group> groups = new ArrayList<>();
        Path sample = folder.resolve("data/sample");
        List<Suite.Test> examples = Files.isDirectory(sample) ? Suite.inFiles(sample, Draft.SAMPLE + "/") : List.of();
        if (!examples.isEmpty()) {
            groups.add(new Suite.Group(Draft.SAMPLE, BigDecimal.ZERO, examples));
        }
        Path secret = folder.resolve("data/secret");
        if (!Suite.inFiles(secret, "").isEmpty()) {
            throw new Settings(secret).otherScoring("a test here is in no group");
        }
        for (Path group : subfolders(secret)) {
            groups.add(group(group));
        }
        Settings time = new Settings(folder.resolve(TIME_FILE));
        Optional<Duration> limit = Files.exists(time.file())
                ? Optional.of(time.time("the time limit", String.join(" ", time.lines()), 1000))
                : Optional.empty();
        return new Suite(groups, limit, true);
    }

    private static Suite.Group group(Path folder) throws IOException {
        Settings settings = new Settings(folder.resolve(GROUP_FILE));
        Map<?, ?> yaml = settings.yaml();
        if (!"min".equals(yaml.get("grader_flags"))) {
            throw settings.otherScoring("grader_flags is not min");
        }
        if (!subfolders(folder).isEmpty()) {
            throw new Settings(folder).otherScoring("this group has groups within it");
        }
        String name = folder.getFileName().toString().replaceFirst("^[0-9]+-(?=.)", "");
        return new Suite.Group(
                name, settings.number("accept_score", yaml.get("accept_score")), Suite.inFiles(folder, name + "/"));
    }

    private static List<Path> subfolders(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(Files::isDirectory).sorted().toList();
        }
    }
}
