package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelCommandsTest {
    private static final String CLEAN = "level,win rate\nOne,0.8\n\"Two, too\",0.455\nThree,0.1\n";

    @TempDir
    Path folder;

    private final List<Path> levels = new ArrayList<>();

    private Path level(String file, String fields) throws IOException {
        return Files.writeString(folder.resolve(file), ("{" + fields + "}").replace('\'', '"'));
    }

    @BeforeEach
    void writeLevels() throws IOException {
        for (String name : List.of("One", "Two, too", "Three")) {
            int number = levels.size() + 1;
            levels.add(level(
                    "0" + number + "-x.json",
                    "'name':'" + name + "','board':'????/????/????/????','moves':2,'goals':{'score':" + 4 * number
                            + "}"));
        }
    }

    private static JsonNode json(Run run) throws IOException {
        assertThat(run.err()).isEmpty();
        return new ObjectMapper().readTree(run.out());
    }

    private Run calibrate(String sheet) {
        return Run.of(
                sheet,
                Stream.of(List.of("match3", "calibrate", "-", "--games", "4"), levels)
                        .flatMap(List::stream)
                        .toArray());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF\"Level\",\"Win Rate\"\r\n\"one\",\"80%\"\r\n\"Two, too\",\"45.5%\"\r\n\"THREE\",\"10%\"\r\n,\r\n",
                "sep=;\nLevel;Win rate\nOne;0,8\nTwo, too;0,455\nThree;0,1",
                "Level\tWin %\tPlayers\nOne\t80\t1,200\nTwo, too\t45,5\t900\n\nThree\t10\t7\n",
                "Test of May;;\n;;\n;win_rate;level\n;80\u00A0%;Level 1\n;45,5 %;2\n;10 %;3\n",
                "Level,Name,Win rate\n11,One,80%\n12,\"Two, too\",45.5%\n13,Three,10%\n",
                "Level,Name,Win rate\n3,One,80%\n1,\"Two, too\",45.5%\n2,Three,10%\n",
                "Level,Name,Win rate\n1,One,80%\n2,,45.5%\n3,An old name,10%\n",
                "01-x.json, .8\r02-x, 4.55E-01\r03-x.json , 0.10\r",
                "level,\"a note;\nlong\",winRate\nOne,,80\n\"Two, too\",x,45.5\nThree,,10\n"
            })
    void aSheetGivesTheSameFitHoweverItWasSaved(String sheet) {
        assertThat(calibrate(sheet))
                .isEqualTo(calibrate(CLEAN))
                .extracting(Run::out)
                .asString()
                .contains("45.5%");
    }

    private void rename(String... files) throws IOException {
        for (int i = 0; i < files.length; i++) {
            levels.set(i, Files.move(levels.get(i), folder.resolve(files[i])));
        }
    }

    @Test
    void aNumberMatchesAFileOnlyIfItCanMeanNoOther() throws IOException {
        String numbered = "level,win rate\n1,0.8\n2,0.455\n3,0.1\n";
        Run clean = calibrate(CLEAN);
        rename("match3-level1.json", "match3-level2.json", "match3-level3.json");
        assertThat(calibrate(numbered)).isEqualTo(clean);
        rename("w1-l3.json", "w2-l1.json", "w3-l2.json");
        assertThat(calibrate(numbered).err()).contains("line 2, column 1: \"1\" could be", "w1-l3.json", "w2-l1.json");
        assertThat(calibrate(CLEAN)).isEqualTo(clean);
        assertThat(calibrate("level,name,rate\n1,Oen,0.8").err()).contains("has the name \"Oen\"");
        rename("w1-l7.json", "w2-l8.json", "w3-l9.json");
        assertThat(calibrate(numbered).err()).contains("w1-l7.json, whose name has several numbers");
    }

    @Test
    void aColumnThatAFlagNamesMustExist() {
        assertThat(Run.of("1,0.8\n2,0.5\n3,0.1", "match3", "calibrate", "--rate-column", "Quote")
                        .err())
                .contains("found no row with the headers");
    }

    @ParameterizedTest
    @ValueSource(strings = {"40%", "40 %", "0,4", ".4", "40.0%"})
    void aShareMayBeAPercentage(String share) {
        Run plain = Run.of("", "match3", "tune", levels.get(2), "--games", 8, "--win-rate", 0.4, "--skill", 0.4);
        assertThat(plain.code()).isZero();
        assertThat(Run.of("", "match3", "tune", levels.get(2), "--games", 8, "--win-rate", share, "--skill", share))
                .isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(strings = {"40", "140%", "-1", "NaN", "%"})
    void anyOtherShareIsRefused(String share) {
        assertThat(Run.of("", "match3", "tune", levels.get(0), "--win-rate", share)
                        .err())
                .contains("--win-rate is \"" + share + "\"; expected a share");
    }

    @Test
    void aSheetMayGivePathsAndOtherHeads() throws IOException {
        Path sheet = Files.writeString(
                folder.resolve("sheet.csv"), "Stufe;Quote\n01-x.json;0,8\n02-x;0,455\n03-x.json;0,1\n", UTF_16);
        assertThat(Run.of(
                        "",
                        "match3",
                        "calibrate",
                        sheet,
                        "--games",
                        4,
                        "--level-column",
                        "stufe",
                        "--rate-column",
                        "Quote"))
                .isEqualTo(calibrate(CLEAN));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "level,win rate/1,80/2,0.5/3,10 | line 3, column 2: 0.5 could be 0.5% or 50%, since line 2 has",
                "level,win rate/1,80%/2,1/3,10% | line 3, column 2: 1 could be 1% or 100%",
                "level,win %/1,0.8/2,0.5/3,0.1 | line 2, column 2: 0.8 could be",
                "level,win rate/1,0,8/2,0,5/3,0,1 | line 2, column 3: this row has more columns",
                "level,win rate/1,0.8/2/3,0.1 | line 3, column 2: found nothing",
                "level,win rate/1,0.8/2,#N!A/3,0.1 | line 3, column 2: found \"#N!A\"",
                "level,win rate/1,80/2,120/3,10 | line 3, column 2: the win rate 120 is above 100%",
                "level,win rate/1,0.8/One,0.5/3,0.1 | line 3, column 1: \"One\" has a row already",
                "level,win rate/1,0.8/2,0.5/Mean,0.1 | line 4, column 1: none of the level files",
                "level,win rate/1,0.8/\"2,0.5/3,0.1 | line 3, column 1: a quotation mark",
                "level,rate,rate/1,0.8,0.8 | line 1, column 3: two columns",
                "level,name,rate/2,One,0.8/1,Three,0.5/2,Tow,0.1 | line 4, column 2: none of the level files",
                "file,name,rate/01-x,Three,0.8 | line 2, column 2: \"Three\" is",
                "level,win/1,5 | --rate-column",
                "level,win rate/1,0.8/2,0.5 | each of 3 levels or more"
            })
    void aFaultInASheetIsPlaced(String sheet, String message) {
        Run run = calibrate(sheet.replace('/', '\n'));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).startsWith("bestmove: standard input").contains(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'exits':[[9,1]] | row 9, column 1 is off the board",
                "'exits':[3,1] | exits[0] is \"3\"; expected an array of whole numbers",
                "'spawners':[[1]] | spawners[0] has 1 number; expected a row and a column",
                "'portals':[[[3,1]]] | portals[0] has 1 cell; expected a way in and a way out",
                "'portals':[[[3,1],[1,1]]] | the portals form a loop",
                "'stars':[1,2] | stars has 2 scores; expected three",
                "'rules':{'preset':'modern','fall':'diagonally'} | diagonal"
            })
    void aFaultInALevelIsPlaced(String field, String message) throws IOException {
        Path level = level("bad.json", "'board':'???/???/???','moves':2,'goals':{'score':9},\n" + field);
        assertThat(Run.of("", "match3", "start", level).err()).contains("bad.json, line 2, column", message);
    }

    @Test
    void aGameIsPlayedInAFileThatAMistakeLeavesAlone() throws IOException {
        Path level = level(
                "row.json",
                "'board':'$ . . . / 1 1 2 1','rules':'plain','moves':2,'goals':{'items':1},'stars':[1,3,9]");
        Path game = folder.resolve("game.txt");
        assertThat(Run.of("", "match3", "start", level, "--save", level).err()).contains("also the input");
        assertThat(Run.of("", "match3", "start", level, "--save", game).out())
                .contains("1 item: 1 to go", "Legal swaps: 2,3-2,4");
        String dealt = Files.readString(game);
        assertThat(Run.of("", "match3", "step", game, "--from", "2,1", "--to", "2,2")
                        .err())
                .contains("makes no line");
        assertThat(Run.of("", "match3", "step", level, "--from", "2,3", "--to", "2,4")
                        .err())
                .contains("row.json: this is no state");
        assertThat(game).hasContent(dealt);
        assertThat(Run.of("", "match3", "step", game, "--from", "2,3", "--to", "2,4")
                        .out())
                .contains("an item leaves at 2,1", "Won, with 2 stars and 1 move to spare.");
        assertThat(Run.of("", "match3", "step", game, "--from", "2,3", "--to", "2,4")
                        .err())
                .contains("the game is over");
    }

    @Test
    void manyGamesGoOnRestartOrWaitInOneRequest() throws IOException {
        String start =
                "{\"op\":\"match3.games\",\"seeds\":[1,2,3,4],\"level\":{\"board\":\"1121\",\"rules\":\"plain\",\"moves\":2,\"goals\":{\"score\":3}}}";
        String state = "{\"op\":\"match3.games\",\"state\":"
                + json(Run.of(start, "batch")).get("state");
        JsonNode seen = json(Run.of(state + ",\"actions\":[4,0,-1,-2],\"seeds\":[5]}", "batch"));
        assertThat(seen.get("won")).hasToString("[true,false,false,false]");
        assertThat(seen.get("illegal")).hasToString("[false,true,false,false]");
        assertThat(seen.get("mask").binaryValue()).containsExactly(0, 16, 16, 16);
        assertThat(Run.of(state + ",\"actions\":[4,0,-1,-2]}", "batch").out())
                .contains("seeds has 0 numbers for 1 restart");
        assertThat(Run.of(state + ",\"actions\":[4]}", "batch").out()).contains("actions has 1 number for 4 games");
        assertThat(Run.of(state + ",\"actions\":[4,0,8,0]}", "batch").out()).contains("\"invalid\"", "action is 8");
    }

    @Test
    void aReportWarnsAndKeepsNamesAsText() throws IOException {
        Path shut =
                level("shut.json", "'name':'<script>&%s','board':'$#???/##???/?????','moves':2,'goals':{'items':true}");
        Path page = folder.resolve("pack.html");
        Run run = Run.of("", "match3", "report", levels.get(0), shut, "--games", 20, "--title", "<b>", "-o", page);
        assertThat(run.err()).contains("the item at row 1, column 1 has no way to an exit");
        assertThat(page)
                .content()
                .contains(
                        "2. &lt;script&gt;&amp;%s",
                        "<h1>&lt;b&gt;</h1>", "no way to an exit", "row 1, column 1: 20 lost games")
                .doesNotContain("<script");
        String before = Files.readString(shut);
        assertThat(Run.of("", "match3", "report", "-o", shut, levels.get(0)).code())
                .isEqualTo(2);
        assertThat(shut).hasContent(before);
    }

    private Path levelCalled(String name) throws IOException {
        ObjectNode level =
                (ObjectNode) new ObjectMapper().readTree(levels.get(0).toFile());
        return Files.writeString(
                folder.resolve("named.json"), level.put("name", name).toString());
    }

    @Test
    void aHostileNameStaysTextEverywhereInAReport() throws IOException {
        String name = "</title><img src=x onerror=\"go('{{title}}')\">\u202E";
        String escaped = "&lt;/title&gt;&lt;img src&#x3D;x onerror&#x3D;&quot;go(&#39;{{title}}&#39;)&quot;&gt;\\u202e";
        assertThat(Run.of("", "match3", "report", levelCalled(name), "--games", 4, "--title", name)
                        .out())
                .contains(
                        "<title>" + escaped + "</title>",
                        "<h1>" + escaped + "</h1>",
                        "<title>" + escaped + ": ",
                        "1. " + escaped + "</a>",
                        "<h3>1. " + escaped + "</h3>")
                .doesNotContain("<img", "\u202E");
    }

    @Test
    void aReportHasDashesForALevelWithNoFinishedGame() throws IOException {
        assertThat(Run.of("", "match3", "report", levelWithEndlessGames(), "--time-limit", 0.001)
                        .out())
                .contains("<td>–<td>–<td>–<td>–\n<td>–<td>–<td>–", "before any game was finished")
                .doesNotContain("</title></circle>", "class=\"series");
    }

    private Path levelWithEndlessGames() throws IOException {
        String row = "?".repeat(64) + "/";
        return level(
                "long.json",
                "'board':'" + row.repeat(63) + "?".repeat(64) + "','moves':1000,'goals':{'score':1000000000}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "Plain | \"Plain\"",
                "a, \"b\" | \"a, \"\"b\"\"\"",
                "=1+1 | \"'=1+1\"",
                "+1 | \"'+1\"",
                "-1 | \"'-1\"",
                "` @SUM(A1)` | \"' @SUM(A1)\""
            })
    void aNameStaysTextInCsv(String name, String field) throws IOException {
        assertThat(Run.of("", "match3", "simulate", levelCalled(name), "--games", 4, "--csv")
                        .out()
                        .lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith(field + ",4,");
    }

    @Test
    void theModernExamplesGoFromEasyToHardAndCanBeWon() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../examples/levels"))) {
            Object[] args = Stream.concat(
                            Stream.of("match3", "simulate", "--json"),
                            files.filter(file -> file.getFileName().toString().startsWith("modern"))
                                    .sorted())
                    .toArray();
            List<JsonNode> runs = new ObjectMapper()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(Run.of("", args).out())
                    .readAll();
            assertThat(runs)
                    .hasSize(10)
                    .noneMatch(run -> run.has("note") || run.get("wins").asInt() == 0);
            assertThat(runs.stream().map(run -> -run.get("wins").asInt())).isSorted();
        }
    }
}
