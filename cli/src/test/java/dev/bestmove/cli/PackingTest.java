package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

/** Tests packing from the outside: through the JSON protocol, puzzle files and the commands. */
class PackingTest {
    private static final String CALENDAR = "../examples/puzzles/calendar.json";

    @TempDir
    Path folder;

    private static JsonNode ask(String op, String fields) throws IOException {
        String request = ("{'op':'pieces." + op + "'," + fields + "}").replace('\'', '"');
        return new ObjectMapper().readTree(Run.of(request, "batch").out());
    }

    private static Run run(String file, String command) {
        return Run.of(file.replace('\'', '"'), (Object[]) ("pieces " + command).split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'pieces':11,'use':'any','board':'2x100'|573147844013817084101",
                "'pieces':[11,11,'11'],'board':'2x3'|3",
                "'pieces':[{'shape':'##','count':3.0}],'board':'2x3'|3",
                "'pieces':[{'shape':'##','count':[1,'any']},{'shape':'#','count':[0,2]}],'board':'2x2'|6",
                "'pieces':[{'shape':['#','--','#'],'count':'any'}],'board':'2x2x2'|9",
                "'pieces':['##','#.',{'name':'dot','shape':1}],'use':'some','board':'#?/??'|8",
                "'pieces':[{'shape':'trominoes','count':[0,2]}],'board':'2x3','placed':'LL./L..'|1"
            })
    void everyFormOfPiecesIsCounted(String fields, BigInteger tilings) throws IOException {
        JsonNode reply = ask("pack", fields + ",'count':true,'distinct':false");
        assertThat(reply.path("tilings").bigIntegerValue()).as(reply.toString()).isEqualTo(tilings);
        assertThat(reply.has("distinct")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'shape':'#','count':'many'}|pieces[1].count|any",
                "{'shape':'#','count':[1]}|pieces[1].count|two numbers",
                "{'shape':'#','count':-1}|pieces[1].count|expected 0 to",
                "{'shape':'#','count':1.5}|pieces[1].count|whole number",
                "{'shape':'#o'}|pieces[1].shape|for a square",
                "{'name':'a'}|pieces[1].shape|is missing",
                "{'name':'A','shape':'#'}|pieces[1].name|two pieces",
                "{'shape':'#','cuont':1}|pieces[1].cuont|did you mean",
                "true|pieces[1]|expected a string"
            })
    void aFaultNamesItsPieceAndItsLineInAFile(String second, String field, String cause) throws IOException {
        String pieces = "'pieces':[{'name':'A','shape':'##','count':1}," + second + "],'board':'1x3'";
        JsonNode error = ask("pack", pieces).path("error");
        assertThat(error.path("field").asText()).isEqualTo(field);
        assertThat(error.path("message").asText()).contains(cause);
        Run run = run("{" + pieces.replace("1},", "1},\n\n").replace("],'board", "\n],'board") + "}", "pack");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("line 3", cause);
    }

    @ParameterizedTest
    @CsvSource({"chessboard, 520", "soma, 11520", "beads, 3"})
    void anOpenedPuzzleIsARequest(String name, int tilings) throws IOException {
        String text = Files.readString(Path.of("../examples/puzzles/" + name + ".json"));
        ObjectMapper json = new ObjectMapper();
        ObjectNode open = json.createObjectNode().put("op", "pieces.puzzle").put("file", text);
        ObjectNode reply =
                (ObjectNode) json.readTree(Run.of(open.toString(), "batch").out());
        for (ObjectNode request : List.of(reply.deepCopy(), (ObjectNode) reply.get("puzzle"))) {
            request.put("op", "pieces.pack").put("count", true);
            assertThat(Run.of(request.toString(), "batch").out()).contains("\"tilings\":" + tilings + ",");
        }
    }

    @Test
    void piecesInLettersThatEndLikeAFilesNameAreStillADrawing() {
        assertThat(Run.of("", "pieces", "pack", "--pieces", "B//AAAAA/A.AAA", "--board", "2x5")
                        .out())
                .contains("B");
    }

    @Test
    void aFieldBesideAPuzzleTakesThePlaceOfItsOwn() throws IOException {
        String puzzle = "'puzzle':{'pieces':'##','use':'any','board':['##','##']";
        assertThat(ask("hint", puzzle + "},'board':'2x3'").path("ways").asInt()).isEqualTo(3);
        assertThat(ask("pack", puzzle + ",'count':true}").at("/error/field").asText())
                .isEqualTo("puzzle.count");
        assertThat(ask("pack", puzzle + "},'format':2").at("/error/field").asText())
                .isEqualTo("format");
    }

    @Test
    void aSavedPuzzleWithAnUnclearBlankLineOpensButIsNotSolved() throws IOException {
        String file = "{'format':1,'pieces':'##','use':'any','board':['###','###','','###','###']}";
        assertThat(ask("puzzle", "'file':'" + file.replace("'", "\\'") + "'").at("/puzzle/board"))
                .hasSize(5);
        Run run = run(file, "pack --count");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("standard input, in board, line 4, column 1", "write -- there");
        assertThat(run(file, "pack - --count --board 2x2x3").out()).contains("32 tilings");
    }

    @Test
    void aHintIsFlushedBeforeTheWaysAreCounted() {
        List<String> writes = new ArrayList<>();
        OutputStream out = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int from, int length) {
                writes.add(new String(bytes, from, length, UTF_8));
            }
        };
        Main.run(
                new Console(InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), false, false),
                "pieces hint --pieces ## --use any --board 2x3".split(" "));
        assertThat(writes).hasSize(2).endsWith("Before this hint, you had 3 ways to finish.\n");
        assertThat(writes.get(0)).startsWith("It can be finished.\nLay A next:\n");
    }

    @Test
    void aNumberIsThatOfTheListing() throws IOException {
        String puzzle = "'pieces':'##','use':'any','board':'2x100',";
        JsonNode page = ask("solutions", puzzle + "'skip':573147844013817084099");
        assertThat(page.path("solutions")).hasSize(2);
        assertThat(ask("pack", puzzle + "'number':573147844013817084101").path("solution"))
                .isEqualTo(page.path("solutions").get(1));
        JsonNode past = ask("pack", puzzle + "'number':573147844013817084102,'count':true");
        assertThat(past.path("reason").asText()).isEqualTo("the puzzle has only 573,147,844,013,817,084,101 solutions");
        assertThat(past.path("tilings").asText()).isEqualTo("573147844013817084101");
        assertThat(ask("solutions", puzzle + "'skip':573147844013817084101").has("reason"))
                .isFalse();
        assertThat(ask("pack", puzzle + "'seed':2").path("solution"))
                .isNotEqualTo(ask("pack", puzzle + "'random':true").path("solution"));
    }

    @Test
    void followingHintsFinishesAPuzzle() throws IOException {
        String puzzle = "'pieces':'soma','board':'3x3x3','count':false,'placed':";
        JsonNode hint = ask("hint", puzzle + "''");
        int laid = 0;
        for (; hint.has("next"); laid++) {
            hint = ask("hint", puzzle + hint.get("placed"));
            assertThat(hint.path("finishable").asBoolean()).isTrue();
        }
        assertThat(laid).isEqualTo(7);
        assertThat(ask("hint", puzzle + "'','timeLimitMs':0").path("finishable").isNull())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "--pieces soma --board 3x3x3, '', 7",
        "../examples/puzzles/beads.json, GCJJJJ...../GCCCC.KK.../GGGHH.KK.../AAADHH...../ADDDDH....., 7",
        "--pieces 1x2 --use any --board 2x4, A:1 A:1 . ./. . . ., 3"
    })
    void aHintsWholeOutputIsTheNextPosition(String puzzle, String start, int hints) throws IOException {
        Path file = Files.writeString(folder.resolve("placed.txt"), start);
        for (int hint = 0; hint < hints; hint++) {
            String printed = run("", "hint " + puzzle + " --placed " + file).out();
            assertThat(printed).startsWith("It can");
            Files.writeString(file, hint % 2 == 0 ? printed : printed.replace("\n", "\r\n"));
        }
        assertThat(run("", "hint " + puzzle + " --placed " + file).out()).isEqualTo("It is finished.\n");
    }

    @Test
    void aPlacedFileThatHasNoDrawingIsPointedOut() throws IOException {
        Path file = Files.writeString(folder.resolve("placed.txt"), "");
        String command = "hint --pieces soma --board 3x3x3 --placed ";
        assertThat(run("", command + file).err()).contains("is empty, so no piece is placed");
        Files.writeString(file, "It is finished.\n");
        assertThat(run("", command + file).err()).contains("placed.txt", "this hint has no drawing");
        assertThat(run("", command + "src/step9").err()).contains("names no file");
    }

    @Test
    void aHintTellsWhichOfSeveralAlikeToTakeBack() {
        assertThat(run("", "hint --pieces ## --use any --board 1x6 --placed AA.AA.")
                        .out())
                .contains("Take back the A at row 1, column 4, which leaves:\nA A . . . .");
        assertThat(run("", "hint --pieces ## --use any --board 1x5 --placed AA...")
                        .out())
                .contains("the empty board has no solution");
    }

    @Test
    void flagsAreReadAsPeopleTypeThem() {
        assertThat(run("", "hint --pieces trominoes --use any --board 2x6 --placed L...../LL.III")
                        .code())
                .isZero();
        assertThat(run("", "pack --pieces # --use any --board X.XXX").code()).isZero();
        assertThat(run("", "pack --pieces # --board 1x1 --placed lost.txt").err())
                .contains("no such file");
        assertThat(run("", "pack --pieces soma --board 3x3x3 --number 11,520").out())
                .contains("--");
        assertThat(run("", "pack " + CALENDAR + " --leave oct,06 --count").out())
                .contains("\n7 tilings");
        assertThat(run("", "pack " + CALENDAR).err()).contains("--leave");
    }

    @Test
    void datesIgnoreTheDateThatIsLeftAndCountNoneUnderAPiece() throws IOException {
        String placed = "OOO..../OOO..../......./......./......./......./.......";
        JsonNode year = new ObjectMapper()
                .readTree(run("", "dates " + CALENDAR + " --json --leave Dec,25 --placed " + placed)
                        .out());
        assertThat(year.path("dates")).hasSize(366);
        assertThat(year.at("/dates/0/tilings").asInt()).isZero();
        assertThat(run("", "pack " + CALENDAR + " --count --leave dec,31 --placed " + placed)
                        .out())
                .contains("\n" + year.at("/dates/365/tilings") + " tilings");
        assertThat(run("", "dates " + CALENDAR + " --time-limit 0.0001").out()).startsWith("The time ran out");
        assertThat(run("", "dates --pieces soma --board 3x3x3").err()).contains("no cell is labelled Jan");
    }

    @ParameterizedTest
    @CsvSource({"1x3, <b>&x . .", "3x1x1, <b>&x/--/./--/."})
    void aLabelStaysTextInAPicture(String board, String labels) throws Exception {
        Path picture = folder.resolve("a.svg");
        run(
                "{'pieces':'##','board':'" + board + "','labels':'" + labels + "','leave':['<b>&x']}",
                "pack --svg " + picture);
        Document svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(picture.toFile());
        assertThat(svg.getDocumentElement().getTextContent()).contains("<b>&x");
    }
}
