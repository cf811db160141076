package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the commands that work on a pack of levels and a curve: {@code design}, {@code tune} and {@code report}. */
class LevelPackTest {
    private static final String BOARD = "'board':'??????/??????/??????/??????/??@@??','moves':6";
    private static final String CURVE = "Level,Win rate\n1,80%\n2,55.5%\n3,30%\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeTemplates() throws IOException {
        level("a.json", BOARD + ",'goals':{'score':40}");
        level("b.json", BOARD + ",'name':'Boxes','goals':{'crates':true,'collect':{'2':5}}");
    }

    private void level(String file, String fields) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), ("{" + fields + "}").replace('\'', '"'));
    }

    /** An @ in the command stands for the test's folder. */
    private Run run(String input, String command) {
        return Run.of(
                input,
                Arrays.stream(("match3 " + command).split(" ", -1))
                        .map(word -> word.replace("@", folder.toString()))
                        .toArray());
    }

    private JsonNode read(String file) throws IOException {
        return new ObjectMapper().readTree(folder.resolve(file).toFile());
    }

    private static List<String> headings(Run report) {
        return Pattern.compile("<h3>\\d+\\. (?:.*/)?([^/<]*)</h3>")
                .matcher(report.out())
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void aCurveBecomesAPackThatItsReportFindsOnTheCurve() throws IOException {
        Run design = run(CURVE, "design @/a.json @/b.json --curve - -o @/pack");
        assertThat(design.out()).contains("Wrote 3 levels", "3 of 3").doesNotContain("missed");
        assertThat(folder.resolve("pack").toFile().list())
                .containsExactlyInAnyOrder("level-01.json", "level-02.json", "level-03.json", "contact-sheet.html");
        assertThat(read("pack/level-02.json").get("goals").fieldNames())
                .toIterable()
                .containsExactly("collect", "crates");
        assertThat(folder.resolve("pack/contact-sheet.html"))
                .content()
                .contains("Level 3", "wanted 55.5%", "href=\"#crate\" x=");
        Run report = run(CURVE, "report @/pack --curve - --games 3000");
        assertThat(report.err()).isEmpty();
        assertThat(report.out())
                .contains("<td>55.5%", "series wanted", "series weak", "series strong", "without the crates");
        assertThat(run(CURVE.replace("80", "20"), "report @/pack --curve - --quick")
                        .err())
                .contains("Level 1: The bot wins", "but the curve wants 20.0%");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Win rate\n80%\n55.5%\n30%\n",
                "0.8\n0.555\n0.3",
                "Target\r\n0,8\r\n0,555\r\n0,3\r\n",
                "\"0,8\"\n\"0,555\"\n\"0,3\"\n",
                "Target\n\nLevel,Target win rate (%)\nLevel 1,80\nLevel 2,55.5\nLevel 3,30\n",
                "\uFEFFWorld 1;;\n;;\nLevel;Win rate;Wanted\n1;12 %;80 %\n2;12 %;55,5 %\n3;12 %;30 %\n;;\n",
                "01\t.8\n02\t.555\n03\t.3\n",
                "level,target\n1.0,80\n2.0,55.5\n3.0,30\n",
                "1,80\n2,55.5\n3,30\n"
            })
    void aCurveGivesTheSameLevelsHoweverItWasSaved(String curve) {
        String command = "design @/a.json --curve - --games 20 --json";
        Run clean = run(CURVE, command);
        assertThat(clean.out().lines()).hasSize(3);
        assertThat(run(curve, command).out()).isEqualTo(clean.out());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "85,5%/80,5% | line 2, column 1: 80,5% could be one win rate, or a level and its rate",
                "0,85/0,8 | could be one win rate",
                "level,win rate | the curve has no row",
                "level,win rate/1,80%/2,70%/Boss,75% | line 4, column 1: this row has no level number",
                "name,win rate/Pond,80%/Average,80% | line 3, column 1: \"Average\" looks like a summary",
                "level,win rate/1,80%/01,70% | line 3, column 1: \"Level 1\" has a row already",
                "name,win rate/Pond,80%/pond,70% | line 3, column 1: \"pond\" has a row already",
                "level,win rate/1,80%/2, | line 3, column 2: found nothing",
                "level,win rate,template/1,80%,c | line 2, column 3: unknown template \"c\"",
                "level,difficulty/1,hard | --rate-column"
            })
    void aFaultInACurveIsPlacedAndNothingIsWritten(String curve, String message) {
        Run run = run(curve.replace('/', '\n'), "design @/a.json --curve - -o @/pack");
        assertThat(run.err()).startsWith("bestmove: standard input").contains(message);
        assertThat(folder.resolve("pack")).doesNotExist();
    }

    @Test
    void aRowMayNameItsLevelAndItsTemplate() throws IOException {
        String curve = "Level,Name,Win rate,Template\n31,\"../Café \"\"<b>\"\", 2\",50%,Boxes\n32,,50%,b\n";
        assertThat(run(curve, "design @/a.json @/b.json --curve - --games 100 -o @/pack")
                        .code())
                .isZero();
        assertThat(read("pack/level-31.json").get("name").asText()).isEqualTo("../Café \"<b>\", 2");
        assertThat(read("pack/level-31.json").get("goals").has("crates")).isTrue();
        assertThat(read("pack/level-32.json").get("goals").has("crates")).isTrue();
        assertThat(folder.resolve("pack/contact-sheet.html")).content().contains("&lt;b&gt;");
        assertThat(run(curve, "report @/pack --curve - --games 4 --quick").code())
                .isZero();
    }

    @Test
    void aFlagForTheNumbersKeepsTheNamesAndBothReachTheReport() throws IOException {
        String curve = "Stufe;Name;Tier;Ziel\n61;Splash;easy;70%\n62;Reef;hard;30%\n";
        String flags = " --curve - --level-column Stufe --rate-column Ziel --games 40";
        Run design = run(curve, "design @/a.json -o @/pack" + flags);
        assertThat(design.out()).contains("61. Splash");
        assertThat(design.err()).contains("are not used: \"Tier\"");
        assertThat(read("pack/level-62.json").get("name").asText()).isEqualTo("Reef");
        assertThat(run(curve, "report @/pack" + flags).out()).contains("<h3>62. Reef</h3>");
        Run part = run(curve, "tune @/pack/level-62.json -o @/tuned" + flags);
        assertThat(part.out()).contains("30.0%", "Wrote 1 level");
        assertThat(part.err()).contains("left out 1 row");
    }

    /** With 100 games, an exact level is measured within 3 points only about half of the time. */
    @Test
    void anUnluckyMeasurementIsNotTriedAgainUntilItPasses() {
        String table = run("", "design @/a.json @/b.json --win-rate 50% --count 30 --games 100 -o @/pack")
                .out();
        assertThat(table.lines().filter(line -> line.endsWith("missed"))).hasSizeBetween(8, 26);
    }

    @Test
    void tuningATunedPackChangesNothingAndStarsCanBeKept() throws IOException {
        run("", "design @/a.json --win-rate 50% --count 3 -o @/pack");
        run("", "tune @/pack --win-rate 50% --seed 9 -o @/same");
        for (String file : List.of("level-01.json", "level-02.json", "level-03.json")) {
            assertThat(read("same/" + file)).isEqualTo(read("pack/" + file));
        }
        assertThat(run("", "tune @/pack --win-rate 5%").out()).contains("Level 3", "Nothing was written");
        run("", "tune @/pack --win-rate 5% --keep-stars -o @/kept");
        assertThat(read("kept/level-01.json").get("moves").asInt()).isLessThan(6);
        assertThat(read("kept/level-01.json").get("stars"))
                .isEqualTo(read("pack/level-01.json").get("stars"));
    }

    @Test
    void anEarlierPackIsReplacedOnlyWithForceAndAnInputNever() throws IOException {
        run("", "design @/a.json --win-rate 50% --count 3 --games 20 -o @/pack");
        String before = Files.readString(folder.resolve("pack/level-02.json"));
        String again = "design @/a.json --win-rate 20% --count 2 -o @/pack --games ";
        assertThat(run("", again + "100000000").err()).contains("level-01.json: this and 2 more files already exist");
        assertThat(run("", "tune @/pack --win-rate 20% -o @/pack --force").err())
                .contains("also the input");
        assertThat(folder.resolve("pack/level-02.json")).hasContent(before);
        assertThat(run("", again + "20 --force").out())
                .contains("1 level file that this run did not write, such as level-03.json");
        assertThat(folder.resolve("pack/level-02.json")).content().isNotEqualTo(before);
    }

    @Test
    void oneLevelOfAPackIsMadeAgainAndTheOthersKeepTheirEdits() throws IOException {
        String command = "design @/a.json --curve - --games 200 -o @/pack";
        run(CURVE, command);
        level("pack/level-01.json", BOARD + ",'name':'Edited','goals':{'score':9000}");
        JsonNode edited = read("pack/level-01.json");
        JsonNode second = read("pack/level-02.json");
        assertThat(run(CURVE, command + " --only 2 --force").out())
                .contains("Wrote 1 level")
                .doesNotContain("did not write");
        assertThat(read("pack/level-01.json")).isEqualTo(edited);
        assertThat(read("pack/level-02.json")).isNotEqualTo(second);
        assertThat(read("pack/level-02.json").get("name").asText()).isEqualTo("Level 2");
        assertThat(folder.resolve("pack/contact-sheet.html"))
                .content()
                .contains("0.0% <small>wanted 80.0%</small> <b class=\"missed\">", "Level 3");
        assertThat(run(CURVE, command + " --only 4 --force").err()).contains("no level with that number");
    }

    @Test
    void oneLevelIsPrintedOrWrittenToAFile() {
        Run printed = run("", "design @/b.json --win-rate 0.5 --games 100");
        assertThat(printed.err()).contains("the bot wins");
        run("", "design @/b.json --win-rate 0.5 --games 100 -o @/level-01.json");
        assertThat(folder.resolve("level-01.json")).hasContent(printed.out());
        assertThat(run(printed.out(), "simulate").out()).contains("Level 1");
        assertThat(run("", "design @/a.json @/b.json --win-rate 0.5").err()).contains("name their folder with -o");
    }

    @Test
    void aRateOutOfReachTakesAnotherTemplateThenAnotherColourAndIsOtherwiseSaidToBeMissed() throws IOException {
        level(
                "hard.json",
                "'board':'?????/?????/??@??/?????/?????','colours':6,'moves':1,'goals':{'crates':true,'specials':1}");
        assertThat(run("", "design @/hard.json @/a.json --win-rate 95% --count 1 -o @/other")
                        .out())
                .contains("a.json", "1 of 1");
        assertThat(run("", "design @/hard.json --win-rate 99% --keep-colours -o @/same.json")
                        .out())
                .contains("missed", "Found no layout that comes within 3 points of 99.0%. The nearest wins", "0 of 1");
        assertThat(read("same.json").get("colours").asInt()).isEqualTo(6);
        assertThat(run("", "design @/hard.json --win-rate 99% -o @/fewer.json").out())
                .contains("It has 5 colours");
        assertThat(read("fewer.json").get("colours").asInt()).isEqualTo(5);
    }

    @Test
    void aTunedCopyDiffersOnlyInItsLimitAndStars() throws IOException {
        assertThat(run("level,target\nBoxes,99%\na,20%", "tune @/a.json @/b.json --curve - -o @/tuned")
                        .out())
                .contains("Wrote 2 levels");
        assertThat(read("tuned/a.json").get("moves").asInt()).isLessThan(6);
        assertThat(read("tuned/b.json").get("moves").asInt()).isGreaterThan(6);
        ObjectNode copy = (ObjectNode) read("tuned/b.json");
        assertThat(copy.get("stars")).hasSize(3);
        assertThat(copy.put("moves", 6).<JsonNode>without(List.of("stars", "format")))
                .isEqualTo(read("b.json"));
        assertThat(run("level,target\nBoxes,90%", "tune @/a.json @/b.json --curve - -o @/x")
                        .err())
                .contains("no row for", "a.json");
        assertThat(run("90%\n80%\n70%", "tune @/a.json @/b.json --curve - -o @/x")
                        .err())
                .contains("3 rows for 2 levels");
    }

    @Test
    void aLimitThatCannotComeNearIsSaidToBeMissed() throws IOException {
        level("one.json", BOARD + ",'goals':{'score':3}");
        assertThat(run("", "tune @/one.json --win-rate 60% -o @/tuned").out())
                .contains(
                        "missed", "Found no move limit that comes within 3 points of 60.0%. The nearest wins 100.0%.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "@/p/L1.json @/p/L10.json @/p/L2.json | L1 L2 L10",
                "@/p/L10.json @/p/L1.json @/p/L2.json | L1 L2 L10",
                "@/p | L1 L2 L10",
                "@/p/L2.json @/p/L10.json @/p/L1.json | L2 L10 L1",
                "@/p/L1.json @/p/L10.json @/p/L2.json --keep-order | L1 L10 L2",
                "@/p --curve - | L10 L1 L2"
            })
    void aReportOrdersLevelsByNumberUnlessTheUserChoseAnOrder(String arguments, String order) throws IOException {
        for (String name : List.of("L1", "L2", "L10")) {
            level("p/" + name + ".json", BOARD + ",'name':'" + name + "','goals':{'score':40}");
        }
        assertThat(headings(run("level,rate\nL10,50%\nL1,50%", "report --games 2 " + arguments)))
                .containsExactly(order.split(" ", -1));
    }

    @Test
    void causesArePrintedWithTheirRegionsAndCells() {
        assertThat(run("", "causes @/b.json --region 5,3-5,4 --cells --games 500")
                        .out())
                .contains(
                        "Boxes: the bot greedy wins",
                        "without the crates and their goal",
                        "without the goal \"5 of colour 2\"",
                        "with row 5, column 3 to row 5, column 4 cleared",
                        "with row 5, column 4 cleared");
    }
}
