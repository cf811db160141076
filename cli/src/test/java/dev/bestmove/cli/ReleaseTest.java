package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestmove.api.json.OpenApi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/**
 * Holds the program to what 98789f4 released. That commit wrote the files in src/test/resources/released, so they are
 * never edited to make a test pass: a later release may add to what they list, and take nothing away.
 */
class ReleaseTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");
    private static final ObjectMapper JSON = new ObjectMapper();

    private static List<String> lines(String file) throws IOException {
        return Files.readAllLines(RELEASED.resolve(file));
    }

    static List<String> replies() throws IOException {
        return lines("replies.jsonl");
    }

    static List<String> runs() throws IOException {
        return lines("runs.jsonl");
    }

    /** Objects may have gained fields; all else is as it was. */
    private static void assertKept(String path, JsonNode now, JsonNode then) {
        assertThat(now.getNodeType()).as(path).isEqualTo(then.getNodeType());
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertKept(path + "." + field.getKey(), now.path(field.getKey()), field.getValue()));
        } else if (then.isArray()) {
            assertThat(now.size()).as(path).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(i -> assertKept(path + "." + i, now.get(i), then.get(i)));
        } else {
            assertThat(now).as(path).isEqualTo(then);
        }
    }

    @ParameterizedTest(name = "line {index}")
    @MethodSource("replies")
    void aRequestGetsTheSameReply(String line) throws IOException {
        JsonNode pinned = JSON.readTree(line);
        Run run = Run.of(pinned.get("request").toString(), "batch");
        assertKept("reply", JSON.readTree(run.out()), pinned.get("reply"));
    }

    @ParameterizedTest(name = "line {index}")
    @MethodSource("runs")
    void aCommandReadsTheSameFilesAndEndsTheSameWay(String line) throws IOException {
        JsonNode pinned = JSON.readTree(line);
        String command = pinned.get("command").asText().replace("FILES", RELEASED + "/files");
        Run run = Run.of(pinned.get("input").asText(), (Object[]) command.split(" ", -1));
        assertThat(run.code())
                .as(command + run.err())
                .isEqualTo(pinned.get("exit").asInt());
        if (pinned.has("json")) {
            assertKept(command, JSON.readTree(run.out()), pinned.get("json"));
        }
        if (pinned.has("output")) {
            // A table may gain columns on its right.
            assertThat(run.out().lines().toList())
                    .as(command)
                    .zipSatisfy(
                            pinned.get("output").asText().lines().toList(),
                            (now, then) -> assertThat(now + ",").startsWith(then + ","));
        }
    }

    private static Stream<String> flags(CommandLine command) {
        String name = command.getCommandSpec().qualifiedName();
        List<String> lines = new ArrayList<>(List.of(name));
        for (CommandLine.Model.OptionSpec option : command.getCommandSpec().options()) {
            for (String flag : option.names()) {
                lines.add(name + " " + flag + " " + option.arity() + (option.required() ? " required" : "")
                        + (option.negatable() ? " negatable" : ""));
            }
        }
        command.getCommandSpec()
                .positionalParameters()
                .forEach(p -> lines.add(name + " #" + p.index() + " " + p.arity() + (p.required() ? " required" : "")));
        return Stream.concat(
                lines.stream(), command.getSubcommands().values().stream().flatMap(ReleaseTest::flags));
    }

    /** A deal's table is the solver's choice among equal plays. The sum is that of the release's own replies. */
    @Test
    void everySeedDealsTheSameRummikubTable() {
        String requests = IntStream.range(0, 500)
                .mapToObj(seed -> "{\"op\":\"rummy.deal\",\"rules\":\"rummikub\",\"seed\":" + seed + "}\n")
                .collect(Collectors.joining());
        CRC32 sum = new CRC32();
        sum.update(Run.of(requests, "batch").out().getBytes(UTF_8));
        assertThat(sum.getValue()).isEqualTo(4045815671L);
    }

    @Test
    void everyCommandKeepsItsFlagsAndRequiresNoMore() throws IOException {
        List<String> then = lines("commands.txt");
        List<String> now = flags(Bestmove.parser("")).toList();
        assertThat(then).allMatch(old -> now.stream().anyMatch(line -> takesAllThat(line, old)));
        assertThat(now)
                .filteredOn(line -> line.contains(" required") && then.contains(line.replaceAll(" [-#].*", "")))
                .allMatch(line -> then.stream().anyMatch(old -> takesAllThat(line, old)));
    }

    /** A list of parameters may need fewer words than it did; all else is as it was. */
    private static boolean takesAllThat(String now, String then) {
        Pattern list = Pattern.compile("(.* #\\S+) (\\d)\\.\\.\\*( required)?");
        Matcher a = list.matcher(now);
        Matcher b = list.matcher(then);
        return a.matches() && b.matches()
                ? a.group(1).equals(b.group(1)) && a.group(2).compareTo(b.group(2)) <= 0
                : now.equals(then);
    }

    private static void fields(JsonNode document, String prefix, JsonNode reference, List<String> into) {
        JsonNode schema = document.at(reference.get("$ref").asText().substring(1));
        for (Map.Entry<String, JsonNode> field : schema.path("properties").properties()) {
            String name = prefix + field.getKey();
            JsonNode type = field.getValue();
            for (; type.path("type").asText().equals("array"); type = type.get("items")) {
                name += "[]";
            }
            boolean required = schema.path("required").toString().contains('"' + field.getKey() + '"');
            JsonNode target =
                    type.has("$ref") ? document.at(type.get("$ref").asText().substring(1)) : type;
            for (JsonNode form : target.has("anyOf") ? target.get("anyOf") : List.of(type)) {
                for (JsonNode kind : form.path("type").isArray() ? form.get("type") : List.of(form.path("type"))) {
                    into.add(name + " " + kind.asText(form.has("$ref") ? "object" : "any")
                            + (required ? " required" : ""));
                }
                if (form.has("$ref")) {
                    fields(document, name + ".", form, into);
                }
            }
        }
    }

    @Test
    void everyRouteKeepsItsFieldsAndRequiresNoMore() throws IOException {
        JsonNode document = JSON.readTree(OpenApi.json());
        List<String> now = new ArrayList<>();
        Map.of("request", "/requestBody", "reply", "/responses/200", "failure", "/responses/default")
                .forEach((part, at) -> document.get("paths")
                        .properties()
                        .forEach(route -> fields(
                                document,
                                route.getKey() + " " + part + " ",
                                route.getValue().at("/post" + at + "/content/application~1json/schema"),
                                now)));
        // The release described a level as a string or an object, but neither took nor gave a string.
        List<String> then = lines("fields.txt").stream()
                .filter(line -> !line.endsWith(" level string required"))
                .toList();
        List<String> routes =
                then.stream().map(line -> line.replaceAll(" .*", "")).toList();
        // A request field that was required may have become optional.
        assertThat(then)
                .filteredOn(line -> !now.contains(line))
                .allMatch(line -> line.contains(" request ") && now.contains(line.replaceAll(" required$", "")));
        assertThat(now)
                .filteredOn(line ->
                        line.matches("\\S+ request \\w+ \\w+ required") && routes.contains(line.replaceAll(" .*", "")))
                // A required field may take more forms than it did.
                .map(line -> line.replaceAll(" \\w+ required$", " required"))
                .isSubsetOf(then.stream()
                        .map(line -> line.replaceAll(" \\w+ required$", " required"))
                        .toList());
    }
}
