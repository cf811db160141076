package dev.bestmove.judge;

import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Writes and reads a package in the form of Polygon's "full" export, which has a file for every test and answer. */
final class PolygonLayout implements Layout {
    @Override
    public String descriptor() {
        return "problem.xml";
    }

    @Override
    public String tests() {
        return "tests";
    }

    private static String inputFile(int number) {
        return "tests/" + PackageContents.twoDigits(number);
    }

    private static String solutionFile(Solution solution) {
        return "solutions/" + solution.file();
    }

    @Override
    public void write(PackageContents contents) {
        Problem problem = contents.problem;
        StringBuilder names = new StringBuilder();
        StringBuilder statements = new StringBuilder();
        for (Language language : problem.languages) {
            names.append("<name language=\"%s\" value=\"%s\"/>\n"
                    .formatted(language.word(), new StatementText(problem, language).title()));
            statements.append(new PolygonStatement(contents, language).write());
        }
        contents.put(descriptor(), """
                <?xml version="1.0" encoding="utf-8" standalone="no"?>
                <problem revision="1" short-name="%s">
                  <names>
                %s  </names>
                  <statements>
                %s  </statements>
                  <tutorials>
                    <tutorial charset="UTF-8" language="english" mathjax="true" path="statements/english/tutorial.tex" \
                type="application/x-tex"/>
                  </tutorials>
                  <judging input-file="" output-file="" run-count="1">
                %s  </judging>
                  <files>
                    <resources/>
                    <executables>
                      <executable><source path="files/check.cpp" type="cpp.g++17"/></executable>
                      <executable><source path="files/validator.cpp" type="cpp.g++17"/></executable>
                    </executables>
                  </files>
                  <assets>
                    <checker type="testlib">
                      <source path="files/check.cpp" type="cpp.g++17"/>
                      <copy path="check.cpp"/>
                    </checker>
                    <validators>
                      <validator><source path="files/validator.cpp" type="cpp.g++17"/></validator>
                    </validators>
                    <solutions>
                %s    </solutions>
                  </assets>
                  <properties>
                    <property name="tests-wellformed" value="true"/>
                  </properties>
                </problem>
                """.formatted(
                        problem.name,
                        names.toString().indent(4),
                        statements.toString().indent(4),
                        writeTests(contents).indent(4),
                        writeTags(contents).indent(6)));
        contents.putProgram("check.cpp", "checker.cpp", "");
        contents.putProgram("files/check.cpp", "checker.cpp", "");
        contents.putProgram("files/validator.cpp", "validator.cpp", "");
        contents.putRest(Format.POLYGON, PolygonLayout::solutionFile);
    }

    /** Adds the test files, and returns the {@code testset} element of {@code problem.xml}. */
    private static String writeTests(PackageContents contents) {
        StringBuilder tests = new StringBuilder();
        StringBuilder groups = new StringBuilder();
        int number = 0;
        for (PackageContents.Group group : contents.groups) {
            boolean sample = group.name().equals(PackageContents.SAMPLE);
            groups.append(
                    "<group feedback-policy=\"%s\" name=\"%s\" points=\"%s.0\" points-policy=\"complete-group\"/>\n"
                            .formatted(sample ? "complete" : "icpc", group.name(), group.points()));
            // Polygon computes a group's points as the sum of its tests' points, so the first test gets them all.
            int points = group.points();
            for (PackageContents.Test test : group.tests()) {
                contents.put(inputFile(++number), test.input());
                contents.put(inputFile(number) + ".a", test.answer());
                tests.append("<test description=\"%s\" group=\"%s\" method=\"manual\" points=\"%s.0\"%s/>\n"
                        .formatted(test.name(), group.name(), points, sample ? " sample=\"true\"" : ""));
                points = 0;
            }
        }
        return """
                <testset name="tests">
                  <time-limit>%s</time-limit>
                  <memory-limit>%s</memory-limit>
                  <test-count>%s</test-count>
                  <input-path-pattern>tests/%%02d</input-path-pattern>
                  <answer-path-pattern>tests/%%02d.a</answer-path-pattern>
                  <tests>
                %s  </tests>
                  <groups>
                %s  </groups>
                </testset>
                """.formatted(
                        1000 * contents.problem.seconds,
                        Problem.MEMORY_MIB << 20,
                        number,
                        tests.toString().indent(4),
                        groups.toString().indent(4));
    }

    /** Adds a description file for each solution, and returns the {@code solution} elements of {@code problem.xml}. */
    private static String writeTags(PackageContents contents) {
        StringBuilder elements = new StringBuilder();
        for (Solution solution : contents.problem.solutions()) {
            // Polygon has no tag for a run-time error, so that becomes the general "rejected".
            String tag = switch (solution.verdict()) {
                case ACCEPTED -> elements.isEmpty() ? "main" : "accepted";
                case WRONG_ANSWER -> "wrong-answer";
                case TIME_LIMIT_EXCEEDED -> "time-limit-exceeded";
                case RUN_TIME_ERROR -> "rejected";
            };
            String file = solution.file();
            String type = file.endsWith(".cpp") ? "cpp.g++17" : file.endsWith(".py") ? "python.3" : "java11";
            elements.append("<solution tag=\"%s\"><source path=\"%s\" type=\"%s\"/></solution>\n"
                    .formatted(tag, solutionFile(solution), type));
            contents.put(
                    solutionFile(solution) + ".desc",
                    "File name: " + file + "\nTag: "
                            + tag.toUpperCase(Locale.ROOT).replace('-', '_') + "\n");
        }
        return elements.toString();
    }

    @Override
    public Suite read(Path folder) throws IOException {
        SettingsFile settings = new SettingsFile(folder.resolve(descriptor()));
        Element problem = parse(settings);
        Element set = below(problem, "testset").stream()
                .filter(element -> element.getAttribute("name").equals("tests"))
                .findFirst()
                .orElseThrow(() -> settings.fault("there is no testset named \"tests\""));
        Map<String, Suite.Group> groups = new LinkedHashMap<>();
        for (Element group : below(set, "group")) {
            String name = group.getAttribute("name");
            if (!group.getAttribute("points-policy").equals("complete-group")
                    || !below(group, "dependency").isEmpty()) {
                throw settings.otherScoring("the group " + name + " has dependencies or another points-policy");
            }
            BigDecimal points = settings.number("the score of the group " + name, group.getAttribute("points"));
            groups.put(name, new Suite.Group(name, Grader.allOrNothing(points), new ArrayList<>()));
        }
        int number = 0;
        for (Element test : below(set, "test")) {
            Suite.Group group = groups.get(test.getAttribute("group"));
            String file = inputFile(++number);
            if (group == null) {
                throw settings.otherScoring("test " + number + " is in no group");
            }
            String name = (group.name() + "/" + PackageContents.twoDigits(number) + " "
                            + test.getAttribute("description"))
                    .strip();
            group.parts().add(new Suite.Test(name, folder.resolve(file), folder.resolve(file + ".a")));
        }
        return Suite.sumOf(List.copyOf(groups.values()), runSettings(settings, problem, set), true);
    }

    private static RunSettings runSettings(SettingsFile settings, Element problem, Element set) throws IOException {
        Optional<String> memory = text(set, "memory-limit");
        if (memory.isPresent() && !memory.get().matches("[1-9][0-9]{6,14}")) {
            throw settings.fault("memory-limit is " + Words.quote(memory.get())
                    + "; expected a number of bytes, such as 268435456 for 256 MiB");
        }
        Optional<Element> judging = below(problem, "judging").stream().findFirst();
        return new RunSettings(
                Optional.of(settings.time("time-limit", text(set, "time-limit").orElse(""), 1)),
                memory.map(Long::valueOf),
                Optional.empty(),
                judging.map(element -> element.getAttribute("input-file").replaceFirst("^stdin$", ""))
                        .orElse(""),
                judging.map(element -> element.getAttribute("output-file").replaceFirst("^stdout$", ""))
                        .orElse(""));
    }

    private static Optional<String> text(Element parent, String tag) {
        return below(parent, tag).stream()
                .map(element -> element.getTextContent().strip())
                .findFirst();
    }

    private static Element parse(SettingsFile settings) throws IOException {
        try (InputStream in = Files.newInputStream(settings.file())) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new InputSource(SavedText.reader(in))).getDocumentElement();
        } catch (SAXParseException e) {
            throw settings.fault("line " + e.getLineNumber() + ": " + e.getMessage());
        } catch (SAXException | ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Element> below(Element parent, String tag) {
        NodeList nodes = parent.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }
}
