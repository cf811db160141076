package dev.bestmove.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.judge.StatementText.Part;
import dev.bestmove.judge.typeset.Latex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Writes and reads a package in the Kattis problem package format. It uses the {@code legacy} version, which is the one
 * that Kattis's problemtools fully support.
 */
final class KattisLayout implements Layout {
    @Override
    public String descriptor() {
        return KattisReader.PROBLEM_FILE;
    }

    @Override
    public String tests() {
        return "data";
    }

    @Override
    public void write(PackageContents contents) {
        Problem problem = contents.problem;
        contents.put(descriptor(), """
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
                        UUID.nameUUIDFromBytes(("bestmove " + problem.name + " " + contents.seed).getBytes(UTF_8)),
                        problem.origin,
                        Problem.MEMORY_MIB));
        contents.put(KattisReader.TIME_FILE, problem.seconds + "\n");
        for (Language language : problem.languages) {
            contents.put(
                    "problem_statement/problem." + language.code + ".tex", tex(new StatementText(problem, language)));
        }
        writeTests(contents);
        contents.putProgram("input_validators/validator/validator.cpp", "validator.cpp", "KATTIS");
        contents.putProgram("output_validators/checker/checker.cpp", "checker.cpp", "KATTIS");
        // Kattis treats any solution that earns points as accepted, so a partial solution has a folder of its own.
        contents.putRest(Format.KATTIS, solution -> {
            boolean partly = !solution.fails().isEmpty() && problem.points(solution) > 0;
            return "submissions/" + (partly ? "partially_accepted" : PackageContents.folder(solution.verdict())) + "/"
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

    private static void writeTests(PackageContents contents) {
        contents.put(
                "data/" + KattisReader.GROUP_FILE, "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n");
        contents.put(
                "data/secret/" + KattisReader.GROUP_FILE,
                "on_reject: continue\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n");
        for (int g = 0; g < contents.groups.size(); g++) {
            PackageContents.Group group = contents.groups.get(g);
            String folder = g == 0 ? "data/sample/" : "data/secret/" + g + "-" + group.name() + "/";
            contents.put(folder + KattisReader.GROUP_FILE, """
                    on_reject: %s
                    accept_score: %2$s
                    range: 0 %2$s
                    grader_flags: min
                    input_validator_flags: --group %3$s
                    """.formatted(
                            g == 0 ? "continue" : "break", group.points(), group.name()));
            int number = 0;
            for (PackageContents.Test test : group.tests()) {
                String stem = folder + PackageContents.twoDigits(++number) + "-" + test.name();
                contents.put(stem + ".in", test.input());
                contents.put(stem + ".ans", test.answer());
            }
        }
    }

    @Override
    public Suite read(Path folder) throws IOException {
        return KattisReader.read(folder);
    }
}
