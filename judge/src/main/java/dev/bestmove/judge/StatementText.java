package dev.bestmove.judge;

import dev.bestmove.contest.kit.Graded;
import java.util.Arrays;
import java.util.List;

/**
 * A task's statement in one language. Its resource is a Markdown file with the five {@link Part}s in order. That file
 * has no examples, which come from the task itself.
 */
final class StatementText {
    /**
     * The sections of a statement, with Polygon's names. The legend is the story, and its heading is the task's title.
     */
    enum Part {
        LEGEND,
        INPUT,
        OUTPUT,
        SCORING,
        NOTES
    }

    private final Problem problem;
    private final Language language;
    private final List<String> parts;

    StatementText(Problem problem, Language language) {
        this.problem = problem;
        this.language = language;
        String text = problem.text("statement." + language.code + ".md");
        for (Graded.Group group : problem.graded.groups()) {
            text = text.replace("{" + group.name() + "}", Integer.toString(group.points()));
        }
        parts = Arrays.stream(text.split("(?m)^##? ", -1)).skip(1).toList();
    }

    String title() {
        return heading(Part.LEGEND);
    }

    String heading(Part part) {
        return parts.get(part.ordinal()).split("\n", 2)[0];
    }

    String body(Part part) {
        return parts.get(part.ordinal()).split("\n", 2)[1].strip() + "\n";
    }

    /** Returns the whole statement, including the limits and examples. Kattis and Polygon add those two themselves. */
    String markdown() {
        return "# " + title() + " (" + problem.name + ")\n\n"
                + language.limits.formatted(problem.seconds, Problem.MEMORY_MIB) + "\n\n" + body(Part.LEGEND)
                + section(Part.INPUT) + section(Part.OUTPUT) + section(Part.SCORING) + examples() + section(Part.NOTES);
    }

    private String section(Part part) {
        return "\n## " + heading(part) + "\n\n" + body(part);
    }

    private String examples() {
        StringBuilder text = new StringBuilder();
        int number = 0;
        for (String input : problem.graded.examples()) {
            text.append("\n## %s %s\n\n%s:\n\n```\n%s```\n\n%s:\n\n```\n%s```\n"
                    .formatted(
                            language.example,
                            ++number,
                            language.input,
                            input,
                            language.output,
                            problem.task.solve(input)));
        }
        return text.toString();
    }
}
