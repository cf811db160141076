package dev.bestmove.judge;

import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.StatementText.Part;
import dev.bestmove.judge.typeset.Html;
import dev.bestmove.judge.typeset.Latex;
import dev.bestmove.judge.typeset.Pdf;
import java.util.List;
import java.util.StringJoiner;

/**
 * Writes one language's statement into a Polygon package. It writes every form that Polygon exports (LaTeX, sections,
 * JSON, HTML and PDF), because different importers read different ones.
 */
final class PolygonStatement {
    private final PackageContents contents;
    private final Problem problem;
    private final Language language;
    private final StatementText text;
    private final String folder;
    private final String sections;
    /** The editorial in LaTeX. It is empty for every language but English. */
    private final String tutorial;

    PolygonStatement(PackageContents contents, Language language) {
        this.contents = contents;
        this.language = language;
        problem = contents.problem;
        text = new StatementText(problem, language);
        folder = "statements/" + language.word() + "/";
        sections = "statement-sections/" + language.word() + "/";
        tutorial = language == Language.ENGLISH
                ? Latex.of(problem.text("editorial.md").split("\n", 2)[1])
                : "";
    }

    /** Adds the statement's files, and returns their elements for {@code problem.xml}. */
    String write() {
        String tex = folder + "problem.tex";
        String html = "statements/.html/" + language.word() + "/problem.html";
        String pdf = "statements/.pdf/" + language.word() + "/problem.pdf";
        String markdown = text.markdown();
        writeSections();
        contents.put(tex, tex());
        contents.put(folder + "problem-properties.json", properties());
        contents.put(html, Html.of(markdown, text.title(), language.code));
        contents.files.put(pdf, Pdf.of(text.title(), List.of(markdown)));
        return """
                <statement charset="UTF-8" language="%1$s" mathjax="true" path="%2$s" type="application/x-tex"/>
                <statement charset="UTF-8" language="%1$s" mathjax="true" path="%3$s" type="text/html"/>
                <statement language="%1$s" path="%4$s" type="application/pdf"/>
                """.formatted(language.word(), tex, html, pdf);
    }

    private String latex(Part part) {
        return Latex.of(text.body(part));
    }

    private static String exampleFile(int index) {
        return "example." + PackageContents.twoDigits(index + 1);
    }

    private void writeSections() {
        contents.put(sections + "name.tex", text.title());
        for (Part part : Part.values()) {
            contents.put(sections + Words.name(part) + ".tex", latex(part));
        }
        for (int i = 0; i < contents.examples().size(); i++) {
            for (String place : List.of(folder, sections)) {
                contents.put(place + exampleFile(i), contents.examples().get(i).input());
                contents.put(
                        place + exampleFile(i) + ".a",
                        contents.examples().get(i).answer());
            }
        }
        if (!tutorial.isEmpty()) {
            contents.put(sections + "tutorial.tex", tutorial);
            contents.put(
                    folder + "tutorial.tex",
                    "\\begin{tutorial}{" + text.title() + "}\n\n" + tutorial + "\n\\end{tutorial}\n");
        }
    }

    private String tex() {
        StringBuilder examples = new StringBuilder();
        for (int i = 0; i < contents.examples().size(); i++) {
            examples.append("\\exmpfile{" + exampleFile(i) + "}{" + exampleFile(i) + ".a}%\n");
        }
        return """
                \\begin{problem}{%s}{standard input}{standard output}{%s seconds}{%s megabytes}

                %s
                \\InputFile
                %s
                \\OutputFile
                %s
                \\Scoring
                %s
                \\Examples

                \\begin{example}
                %s\\end{example}

                \\Note
                %s
                \\end{problem}
                """.formatted(
                        text.title(),
                        problem.seconds,
                        Problem.MEMORY_MIB,
                        latex(Part.LEGEND),
                        latex(Part.INPUT),
                        latex(Part.OUTPUT),
                        latex(Part.SCORING),
                        examples,
                        latex(Part.NOTES));
    }

    private String properties() {
        StringJoiner examples = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < contents.examples().size(); i++) {
            PackageContents.Test example = contents.examples().get(i);
            examples.add("{"
                    + String.join(
                            ", ",
                            field("input", example.input()),
                            field("output", example.answer()),
                            field("inputFile", exampleFile(i)),
                            field("outputFile", exampleFile(i) + ".a"))
                    + "}");
        }
        StringJoiner fields = new StringJoiner(",\n  ", "{\n  ", "\n}\n")
                .add(field("name", text.title()))
                .add(field("language", language.word()))
                .add("\"timeLimit\": " + 1000 * problem.seconds)
                .add("\"memoryLimit\": " + (Problem.MEMORY_MIB << 20))
                .add(field("inputFile", "stdin"))
                .add(field("outputFile", "stdout"));
        for (Part part : Part.values()) {
            fields.add(field(Words.name(part), latex(part)));
        }
        return fields.add("\"interaction\": null")
                .add(field("tutorial", tutorial))
                .add("\"sampleTests\": " + examples)
                .toString();
    }

    /** Formats a JSON string field. The texts are bestmove's own, and their only control character is the line feed. */
    private static String field(String name, String text) {
        return "\"" + name + "\": \"" + text.replaceAll("[\\\\\"]", "\\\\$0").replace("\n", "\\n") + "\"";
    }
}
