package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests what the commands tell someone who has the puzzle in their hands: steps, hints and challenge cards. */
class BuildingTest {
    @TempDir
    Path folder;

    private static String example(String name) {
        return "../examples/puzzles/" + name + ".json";
    }

    private static JsonNode json(Object... args) throws IOException {
        return new ObjectMapper().readTree(Run.of("", args).out());
    }

    @Test
    void theStepsAreTheMovesInReverse() throws IOException {
        JsonNode reply = json("pieces", "pack", example("burr"), "--json");
        assertThat(reply.path("level").asInt()).isEqualTo(7);
        List<JsonNode> moves = reply.path("moves").valueStream().toList();
        List<JsonNode> slides = reply.path("steps")
                .valueStream()
                .filter(step -> step.path("text").asText().startsWith("Slide"))
                .toList();
        assertThat(slides).hasSameSizeAs(moves);
        for (int i = 0; i < moves.size(); i++) {
            JsonNode move = moves.get(moves.size() - 1 - i);
            assertThat(slides.get(i).path("pieces")).isEqualTo(move.path("pieces"));
            assertThat(slides.get(i).has("onto")).isEqualTo(move.path("frees").asBoolean());
            for (int axis = 0; axis < 3; axis++) {
                assertThat(slides.get(i).path("by").get(axis).asInt())
                        .isEqualTo(-move.path("by").get(axis).asInt());
            }
        }
    }

    @Test
    void onlyASolidOfCubesOrTrianglesHasAVerdict() throws IOException {
        assertThat(json("pieces", "pack", example("hexagons"), "--json").has("comesApart"))
                .isFalse();
        assertThat(json("pieces", "pack", example("pyramid"), "--json").has("comesApart"))
                .isFalse();
        assertThat(Run.of("", "pieces", "pack", example("pyramid"), "--apart").err())
                .contains("made of balls");
        assertThat(Run.of("", "pieces", "pack", example("burr"), "--all").out().lines())
                .filteredOn("This one does not come apart."::equals)
                .hasSize(84);
        JsonNode late =
                json("pieces", "pack", "--pieces", "hexominoes", "--board", "5x6x7", "--time-limit", "0.001", "--json");
        assertThat(late.path("comesApart").isNull()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"burr", "pyramid", "hexagons", "soma"})
    void eachOutputCanBeGivenBackAsPlaced(String name) throws IOException {
        Path printed = folder.resolve("printed.txt");
        Files.writeString(
                printed, Run.of("", "pieces", "pack", example(name), "--count").out());
        assertThat(Run.of("", "pieces", "hint", example(name), "--placed", printed)
                        .out())
                .startsWith("It is finished.");
        String out = name.equals("burr")
                ? ""
                : Run.of("", "pieces", "challenges", example(name), "--cards", "1")
                        .out();

        for (int hints = 0; !out.startsWith("It is finished."); hints++) {
            Files.writeString(printed, out);
            Run hint =
                    Run.of("", "pieces", "hint", example(name), "--placed", printed, "--svg", folder.resolve("a.svg"));
            out = hint.out();
            assertThat(out).as(hint.err()).matches("(?s)It (can be|is) finished.*");
            assertThat(hints).isLessThan(13);
        }
    }

    @Test
    void theBookletHasTheCardsAndThenTheAnswers() throws IOException {
        Path puzzle = Files.writeString(
                folder.resolve("a.json"), "{\"name\": \"<b>Mine\", \"pieces\": \"kanoodle\", \"board\": \"5x11\"}");
        Path booklet = folder.resolve("booklet.html");
        JsonNode reply = json("pieces", "challenges", puzzle, "--cards", "5", "--html", booklet, "--json");
        assertThat(reply.path("cards").findValuesAsText("grade")).containsExactly("1", "2", "3", "4", "5");
        assertThat(Files.readString(booklet))
                .containsSubsequence("&lt;b&gt;Mine", "Card 1", "★☆☆☆☆", "Card 5", "★★★★★", "Answer 1", "Answer 5")
                .doesNotContain("<b>");
    }
}
