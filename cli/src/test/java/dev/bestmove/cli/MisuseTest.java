package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the messages for a flag or a field that is mistyped, or that would have no effect. */
class MisuseTest {
    private static final String COUNTED = "{\"pieces\":[{\"shape\":\"##\",\"count\":2}],\"board\":\"2x2\"}";
    private static final String LEVEL = "'board':'1121','rules':'plain','moves':2,'goals':{'score':3}";

    private static Run run(String input, String command) {
        return Run.of(input, (Object[]) command.split(" ", -1));
    }

    private static String ask(String fields) {
        return Run.of(("{" + fields.replace("LEVEL", LEVEL) + "}").replace('\'', '"'), "batch")
                .out();
    }

    @ParameterizedTest
    @CsvSource({
        "peices pack, pieces",
        "pieces pakc, pack",
        "match3 sim, simulate",
        "pieces pack --cuont, --count",
        "pieces pack --timelimit=3, --time-limit",
        "match3 moves --no-refil, --no-refill",
        "checkers,",
        "pieces spin,",
        "match3 replace,",
        "pieces pack --colour,",
        "pieces pack a.json b.json,"
    })
    void onlyATypoGetsASuggestion(String command, String meant) {
        Run run = run("", command);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()
                        .lines()
                        .filter(line -> line.startsWith("Did you mean"))
                        .findAny()
                        .orElse(null))
                .isEqualTo(meant == null ? null : "Did you mean " + meant + "?");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "pieces pack --no-distinct | add --count",
                "pieces pack --all --seed 3 | choose --all or --seed",
                "pieces pack --all --threads 0 | threads is 0",
                "pieces pack --use any | every piece in the file has one",
                "pieces hint - --board 2x1x2 --no-flip | --no-flip has no effect in three dimensions",
                "pieces pairs --disjoint | add --list",
                "match3 report --json --title Pack | add -o FILE",
                "match3 report --json --quick | add -o FILE",
                "match3 design | give the wanted win rate",
                "match3 design --win-rate 0.5 --curve c.csv | not both",
                "match3 design --curve c.csv --count 2 | leave --count out",
                "match3 causes --region 5 | expected a cell, such as 5,4",
                "match3 simulate --games 1.5 | '1.5' is not a whole number",
                "match3 plan --depth 99999999999 | '99999999999' is out of range",
                "match3 moves --time-limit soon | 'soon' is not a number"
            })
    void aFlagThatWouldDoNothingOrIsMistypedIsRefused(String command, String cause) {
        Run run = run(COUNTED, command);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'skill':'0.5' | a number, without quotes",
                "'skill':true | a number",
                "'games':'5' | a whole number, without quotes",
                "'games':1.5 | a whole number",
                "'threads':3000000000 | a whole number from -2,147,483,648 to 2,147,483,647",
                "'bot':[] | a string"
            })
    void aValueIsToldItsOwnType(String field, String expected) {
        assertThat(ask("'op':'match3.simulate','level':{LEVEL}," + field)).contains("; expected " + expected + "\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'op':'pieces.pairs','pieces':'1','mirror':'true' | expected true or false, without quotes",
                "'op':'match3.calibrate','levels':[],'winRates':['0.5'] | an array of numbers, without quotes",
                "'op':'pieces.pack','pieces':'11 11','board':'2x2','distinct':true | \"tilings\":2,\"distinct\":1",
                "'op':'pieces.pack','pieces':'11','board':'1x2','random':false,'seed':2 | but random is false",
                "'op':'pieces.pack','pieces':'11','board':'2x1x1','flip':false | no effect in three dimensions",
                "'op':'match3.plan','rules':'plain','board':'1121','depth':1,'samples':0 | {\"score\":3,",
                "'op':'match3.plan','rules':'classic','board':'1121','depth':1,'samples':0 | samples is 0",
                "'op':'match3.plan','rules':'plain','board':'1121','depth':1,'samples':9 | no samples were taken",
                "'op':'match3.moves','rules':'plain','board':'1121','samples':9 | no samples were taken",
                "'op':'match3.moves','rules':{'preset':'plain','spawners':true},'board':'1121' | spawners has no effect",
                "'op':'match3.start','level':{LEVEL,'exits':[[1,1]]} | its exits have no effect",
                "'op':'match3.start','level':{LEVEL,'jelly':'1...'} | No goal asks for the jelly",
                "'op':'match3.survey','level':{LEVEL,'weights':[1,2]} | the weights have no effect"
            })
    void aFieldHasAnEffectOrTheReplySaysWhyNot(String fields, String words) {
        assertThat(ask(fields)).contains(words);
    }
}
