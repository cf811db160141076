package dev.bestmove.api.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.api.operation.Allowance;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the fields of rummy requests and replies that concern matches, and the advice for one turn. */
class RummyRepliesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static JsonNode ask(String op, String request) throws IOException {
        return JSON.readTree(Reply.to(op, request.replace('`', '"').getBytes(UTF_8), Allowance.UNLIMITED)
                .json());
    }

    @Test
    void aPoolIsPlayedToItsEndFromNextAloneWhenSeatZeroIsOut() throws IOException {
        ObjectNode record =
                (ObjectNode) JSON.readTree("{\"rules\":\"pool101\",\"bot\":\"simple\",\"totals\":[120,0,0,0]}");
        JsonNode end = ask("rummy.play", record.toString()).get("end");
        for (int deal = 2; end.has("next"); deal++) {
            assertThat(end.has("matchWinner")).isFalse();
            assertThat(end.at("/next/deal").asInt()).isEqualTo(deal);
            assertThat(end.at("/next/totals")).isEqualTo(end.get("totals"));
            JsonNode reply = ask(
                    "rummy.play", record.setAll((ObjectNode) end.get("next")).toString());
            assertThat(reply.at("/view/out")).isEqualTo(end.get("out"));
            assertThat(reply.get("hands")).hasSize(4);
            end = reply.get("end");
        }
        assertThat(end.get("out")).hasSize(3);
        assertThat(end.get("totals").get(end.get("matchWinner").asInt()).asInt())
                .isLessThan(101);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            `pool101`,`totals`:[90,0]    # /matchWinner # 1
            `pool101`,`totals`:[90,0]    # /totals      # [110,0]
            `pool101`,`totals`:[90,0]    # /out         # [0]
            `pool201`,`totals`:[90,0]    # /next/totals # [115,0]
            `indian`,`totals`:[90,-90]   # /note        # The totals have no effect
            """)
    void theRefereeSaysWhereADealLeavesTheMatch(String fields, String pointer, String expected) throws IOException {
        JsonNode reply = ask("rummy.game", "{`actions`:[`drop`],`rules`:" + fields + "}");
        assertThat(reply.at(pointer).toString()).contains(expected);
    }

    @Test
    void theViewOfAPoolCanBePassedOnUnchanged() throws IOException {
        ObjectNode view = (ObjectNode) ask(
                        "rummy.game",
                        "{`rules`:`pool101`,`totals`:[101,5,0,9],`deal`:3,`deck`:`KD`,`actions`:[`draw`,`misdeclare KD`]}")
                .get("view");
        assertThat(view.get("misdeclared")).hasToString("[1]");
        assertThat(view.get("deal").asInt()).isEqualTo(3);
        String choose = "{`rules`:`pool101`,`bot`:`simple`,`samples`:2,`view`:";
        assertThat(ask("rummy.choose", choose + view + "}").has("action")).isTrue();
        view.putArray("out").add(2);
        assertThat(ask("rummy.choose", choose + view + "}").at("/error/field").asText())
                .isEqualTo("view.out");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '~', textBlock = """
            advise # `gin`,`hand`:`A-10S`                                # /note # already complete, but a turn must begin with a draw. Then knock
            advise # `indian`,`wild`:`7`,`hand`:`A-KS`                   # /note # Then declare
            advise # `gin`,`hand`:`A-9S 4H`,`upcard`:`KD`                # /note # You may knock in this turn whatever you draw
            advise # `gin`,`hand`:`A-JS`                                 # /note # discard nothing
            advise # `gin`,`hand`:`A-9S 4H`,`table`:`5-7D`               # /note # you do not draw again
            advise # `rummikub`,`hand`:`r1-3`                            # /note # do not draw
            advise # `gin`,`hand`:`A-9S 4H KD`                           # /choices/0/knock # true
            advise # {`preset`:`gin`,`copies`:2,`pairs`:true},`hand`:`KS KS QH QH 9D 9D 7C 7C AS 2H JD` # /choices/0/knock # false
            advise # `gin`,`hand`:`A-9S 4H KD`,`taken`:`KD`              # /choices/0/card # 4H
            solve  # `gin`,`hand`:`A-9S 4H KD`,`taken`:`KD`              # /discard # 4H
            solve  # `okey`,`indicator`:`k5`,`hand`:`r1-3 b5 b5 b11 b11 k2 k2 k9 k9 o7 o7 o12 o12` # /verdict # one pair short
            advise # `okey`,`indicator`:`k5`,`hand`:`r1-3 b5 b5 b11 b11 k2 k2 k9 k9 o7 o7 o12 o12` # /choices/0/byPairs # true
            advise # `gin`,`hand`:`A-10S`,`pile`:`KD QD`,`upcard`:`KD`   # /error/message # the last card of the pile, which is QD
            advise # `gin`,`hand`:`A-10S`,`pile`:`KD AS`                 # /error/field # pile
            advise # `gin`,`hand`:`A-10S`,`known`:`AS`                   # /error/field # known
            solve  # `rummikub`,`hand`:`r1`,`pile`:`r2`                  # /error/field # pile
            solve  # `gin`,`hand`:`A-10S`,`cut`:`7D`                     # /error/field # cut
            solve  # `indian`,`hand`:`A-KS`,`cut`:`7D`,`wild`:`8`        # /error/message # makes the rank 7 wild, but wild is 8
            """)
    void aTurnIsAnswered(String op, String fields, String pointer, String expected) throws IOException {
        assertThat(ask("rummy." + op, "{`rules`:" + fields + "}").at(pointer).asText())
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            `cut`:`7D`                                # `wild`:`7`,`seen`:`7D`
            `cut`:`J`                                 # `wild`:`A`,`seen`:`J`
            `wild`:`7`,`pile`:`2C 4D`,`known`:`9H 9H` # `wild`:`7`,`seen`:`2C 9H 9H`,`upcard`:`4D`
            """)
    void theFieldsOfAViewSayTheSameAsSeenAndUpcard(String asInAView, String plain) throws IOException {
        String hand = "{`rules`:`indian`,`hand`:`4-6H 9S 10S 7C KD KC KS 2D 3D AH 8C`,";
        JsonNode reply = ask("rummy.advise", hand + asInAView + "}");
        assertThat(reply.get("choices")).isNotEmpty();
        assertThat(reply).isEqualTo(ask("rummy.advise", hand + plain + "}"));
    }
}
