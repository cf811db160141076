package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that {@code rummy solve}, {@code advise} and {@code choose} take the same flags, with the same meanings. */
class PositionFlagsTest {
    private static final List<String> COMMANDS = List.of("solve", "advise", "choose --samples 2");

    /** In a command, _ stands for a space inside a word, and a word in capitals for a position. */
    private static Run run(String command) {
        return Run.words(
                "",
                "rummy "
                        + command.replace("GIN10", "--rules gin --hand A-3S,7H,7D,9C,10C,4H,5H,2D")
                                .replace("GIN11", "--rules gin --hand A-3S,7H,7D,9C,10C,4H,5H,2D,KD")
                                .replace("INDIAN", "--rules indian --hand 2S,5S,9S,QS,3H,6H,10H,KH,4D,8D,JD,AC,9C")
                                .replace(
                                        "RACK",
                                        "--rules rummikub --hand r9,r1,r3,b1,b5,b8,b13,k2,k4,k7,k11,o3,o6,o12"));
    }

    private static Set<String> flags(String command) {
        return Pattern.compile("(?m)^ {2,6}(?:-\\w, )?(--[a-z-]+)")
                .matcher(run(command + " --help").out())
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Test
    void onlyTheFlagsThatTuneTheSearchDiffer() {
        Set<String> shared = flags("advise");
        shared.remove("--keep-jokers");
        assertThat(shared).contains("--hand", "--pile", "--upcard", "--known", "--wild", "--cut", "--log", "--goal");
        assertThat(flags("solve")).containsAll(shared);
        assertThat(flags("choose")).containsAll(shared);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            GIN10 --pile KS,QH,6H;                    GIN10 --pile KS,QH --upcard 6H
            GIN10 --pile KS,QH,6H;                    GIN10 --pile KS,QH,6H --upcard 6H
            GIN10 --pile KS,QH,6H;                    GIN10 --seen KS,QH --upcard 6H
            GIN10 --first-upcard 6H --log 0_pass,1_take,1_discard_8C; GIN10 --upcard 6H --log 0_pass,1_take,1_discard_8C
            GIN11 --pile QH --goal score;             GIN11 --pile QH --goal Points
            INDIAN --upcard 4C --cut 7S;              INDIAN --upcard 4C --cut 7S --wild 7
            RACK --table r10-12 --opened false;       RACK --table r10-12 --not-opened
            RACK --table r10-12 --opened 1 --sizes 14,11; RACK --table r10-12 --no-opened --sizes 14,11
            RACK --table r10-12 --opened 1 --sizes 14,11; RACK --table r10-12 --sizes 14,11
            """)
    void twoWaysToSayOneThingGiveOneAnswer(String one, String other) {
        for (String command : COMMANDS) {
            Run first = run(command + " --json " + one);
            assertThat(first.code()).as("%s: %s", command, first.err()).isZero();
            assertThat(run(command + " --json " + other).out()).as(command).isEqualTo(first.out());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            solve RACK --table r10-12;                                  Lay 1 tile
            solve RACK --table r10-12 --opened 1 --seat 1;              Lay 1 tile
            solve RACK --table r10-12 --opened 1;                       Nothing can be laid
            choose RACK --table r10-12 --goal cards --opened;           Best: lay r9
            choose RACK --table r10-12 --goal cards --not-opened;       Best: draw
            advise GIN10 --pile KS,6H;                                  1. take the upcard
            advise GIN10 --first-upcard KS --log 0_pass,1_take,1_discard_6H; 1. take the upcard
            advise GIN11 --pile KS,QH --known 6H,3H;                    Unseen: 37 cards
            advise INDIAN --cut 7S --upcard 4C;                         Unseen: 91 cards
            choose GIN10 --first-upcard KS;                             told: pass
            choose GIN10 --upcard KS --log 0_pass,1_pass;               told: draw
            choose INDIAN --wild 9 --upcard 4C --bot simple;            The choice of simple
            """)
    void aFlagChangesTheAnswer(String command, String answer) {
        Run run = run(command + (command.startsWith("choose") ? " --samples 2" : ""));
        assertThat(run.out()).as(run.err()).contains(answer);
    }

    @Test
    void noCommandDiscardsTheCardJustTaken() {
        for (String command : COMMANDS) {
            assertThat(run(command + " GIN11 --pile QH").out()).contains("discard KD");
            assertThat(run(command + " GIN11 --pile QH --taken KD").out())
                    .contains("discard ")
                    .doesNotContain("discard KD");
        }
    }

    @Test
    void knownCardsBelongToTheNextSeatWhereverYouSit() {
        String position =
                "choose --rules okey --seat 2 --players 4 --indicator o5 --hand r1-5,b1-3,k9-13,k2,o9 --samples 2 --json --known ";
        assertThat(run(position + "o8,o10|k1,k3").out())
                .isEqualTo(Run.of("""
                        {"op":"rummy.choose","rules":"okey","samples":2,"view":{"seat":2,"players":4,"indicator":"o5",\
                        "hand":"r1-5 b1-3 k9-13 k2 o9","known":["k1 k3","","","o8 o10"]}}""", "batch").out())
                .contains("\"action\"")
                .isNotEqualTo(run(position + "k1,k3|o8,o10").out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            solve GIN11 --totals 0,70 --deal 2 --deals 3;     0; ignores --totals, --deal, --deals
            advise GIN11 --players 2 --seat 1 --sizes 11,10;  0; ignores --players, --seat, --sizes
            advise INDIAN --wild 7 --dropped 1 --misdeclared 2; 0; ignores --dropped, --misdeclared
            solve GIN11 --opened;                             0; no opening
            advise GIN11 --not-opened;                        0; no opening
            choose GIN11 --opened;                            0; no opening
            choose GIN11 --deal 2;                            0; --deal has no effect
            choose GIN10 --upcard 6H;                         0; give the card as --first-upcard
            choose GIN11 --json --alternatives 2;             0; --alternatives has no effect
            choose GIN10 --upcard KS --pile KS,QH;            2; goes under --first-upcard
            advise GIN10 --upcard KS,QH;                      2; --upcard is one card
            choose GIN10 --seen KS;                           2; give the top of the pile with --upcard
            choose GIN10 --upcard KS --first-upcard QH --log 0_pass; 2; leave --upcard out
            choose GIN11 --pile KX;                           2; --pile
            choose GIN11 --totals 0,x;                        2; whole numbers in --totals
            choose GIN11 --goal cards;                        2; expected win or score
            solve GIN11 --goal win;                           2; use rummy choose
            choose RACK --opened maybe;                       2; true, false or seats
            choose RACK --seen r2;                            2; under --known
            choose INDIAN --upcard 4C --wild 7 --cut 8S;      2; give only one
            """)
    void aFlagWithNoEffectGetsAWarningOrAnError(String command, int code, String message) {
        Run run = run(command + (command.startsWith("choose") ? " --samples 2" : ""));
        assertThat(run.err()).contains(message);
        assertThat(run.code()).isEqualTo(code);
    }
}
