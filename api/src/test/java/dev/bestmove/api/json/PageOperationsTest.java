package dev.bestmove.api.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.pieces.PairIndex;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the operations that the web page relies on, so that it needs no game rules of its own. */
class PageOperationsTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static JsonNode ask(String op, Object request) throws IOException {
        byte[] body = request instanceof String text
                ? text.replace('`', '"').getBytes(UTF_8)
                : JSON.writeValueAsBytes(request);
        return JSON.readTree(Reply.to(op, body, Allowance.UNLIMITED).json());
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }

    @ParameterizedTest
    @CsvSource({"gin, 2", "oklahoma, 2", "rummikub, 3", "okey, 4", "indian, 3"})
    void aSittingIsTheDealThatTheLibraryPlaysAndHidesTheOtherHands(String game, int players) throws IOException {
        for (long seed = 1; seed <= 3; seed++) {
            Strategy bot = Strategy.named("simple", seed);
            Deal deal = Deal.of(Rules.named(game), players, seed);
            List<String> actions = new ArrayList<>();
            JsonNode reply;
            while (true) {
                reply = ask(
                        "rummy.play",
                        Map.of("rules", game, "players", players, "seed", seed, "bot", "simple", "actions", actions));
                while (!deal.isOver() && deal.turn() != 0) {
                    deal = deal.after(bot.choose(deal.view()));
                }
                actions = new ArrayList<>(texts(reply.get("actions")));
                assertThat(actions).hasToString(deal.actions().toString());
                assertThat(reply.get("hands")).hasSize(deal.isOver() ? players : 1);
                assertThat(reply.get("told")
                                .valueStream()
                                .filter(told -> told.get("action").asText().equals("draw")))
                        .allMatch(told ->
                                told.get("cards").size() == (told.get("seat").asInt() == 0 ? 1 : 0));
                JsonNode hand = reply.at("/hands/0");
                assertThat(Stream.concat(hand.get("melds").valueStream(), Stream.of(hand.get("loose")))
                                .flatMap(group -> texts(group).stream())
                                .map(card -> card.replaceAll("=.*", "")))
                        .containsExactlyInAnyOrderElementsOf(deal.view(0).hand().stream()
                                .map(Object::toString)
                                .toList());
                if (deal.isOver()) {
                    break;
                }
                actions.add(bot.choose(deal.view()).toString());
                deal = deal.after(actions.get(actions.size() - 1));
            }
            assertThat(texts(reply.at("/end/scores"))).hasToString(deal.scores().toString());
            assertThat(reply.get("end").has("totals")).isEqualTo(game.equals("gin") || game.equals("oklahoma"));
        }
    }

    @Test
    void aMatchGoesOnUntilATotalDecidesIt() throws IOException {
        String deal = "{`rules`:`gin`,`seed`:17,`bot`:`simple`,`actions`:[`pass`],`totals`:";
        assertThat(ask("rummy.play", deal + "[99,0]}").at("/end/next/first").asInt())
                .isEqualTo(1);
        JsonNode end = ask("rummy.play", deal + "[0,99]}").get("end");
        assertThat(end.at("/totals/1").asInt())
                .isEqualTo(99 + end.at("/scores/1").asInt());
        assertThat(end.has("next")).isFalse();
    }

    @Test
    void aSittingThatRunsOutOfTimeOffersNoAction() throws IOException {
        JsonNode reply = ask("rummy.play", "{`rules`:`gin`,`first`:1,`timeLimitMs`:0}");
        assertThat(reply.get("optimal").asBoolean()).isFalse();
        assertThat(reply.at("/view/legal")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            rummy.read    # {`rules`:`rummikub`}                    # /wilds # [`J`]
            rummy.read    # {`rules`:`gin`}                         # /wilds # []
            rummy.read    # {`rules`:`okey`}                        # /wilds # []
            rummy.read    # {`rules`:`okey`,`indicator`:`r1`}       # /wilds # [`r2`]
            rummy.read    # {`rules`:`okey`,`indicator`:`y13`}      # /wilds # [`o1`]
            rummy.read    # {`rules`:`okey`,`indicator`:`x`}        # /error/field # `indicator`
            rummy.read    # {`rules`:`indian`,`wild`:`J`}           # /wilds # [`JS`,`JH`,`JD`,`JC`,`J`]
            match3.read   # {`board`:`[[1,1,1],[2,3,2]]`}           # /board # `1 1 1\\n2 3 2`
            pieces.read   # {`pieces`:`11`,`board`:`X?/X.`}         # /board # `\\u0023?\\n\\u0023.`
            pieces.read   # {`pieces`:`1`,`board`:`1x2`,`use`:`any`} # /pieces # [{`name`:`A`,`shape`:`\\u0023`,`least`:0}]
            pieces.read   # {`pieces`:`1`,`board`:`1x2`,`placed`:`.A`} # /placed # `. A`
            pieces.puzzle # {`file`:`{\\`pieces\\`:\\`soma\\`, /* a cube */ \\`board\\`:\\`3x3x3\\`,}`} # /puzzle/board # `3x3x3`
            pieces.fits   # {`pieces`:`12 21`,`skip`:-1}            # /error/field # `skip`
            """)
    void whatWasTypedIsRead(String op, String request, String path, String expected) throws IOException {
        assertThat(ask(op, request).at(path)).isEqualTo(JSON.readTree(expected.replace('`', '"')));
    }

    @Test
    void thePagesOfPairsHoldEachPairOnce() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            String pieces = Stream.generate(() ->
                            random.ints(3, 1, 4).mapToObj(Integer::toString).collect(Collectors.joining()))
                    .limit(1 + random.nextInt(40))
                    .collect(Collectors.joining(" "));
            boolean mirror = random.nextBoolean();
            List<String> expected = new ArrayList<>();
            PairIndex.read(new ByteArrayInputStream(pieces.getBytes(UTF_8)), mirror)
                    .forEachPair((first, second) -> expected.add(first + " " + second));
            List<String> listed = new ArrayList<>();
            for (int skip = 0; skip <= expected.size(); skip += 7) {
                ask("pieces.fits", Map.of("pieces", pieces, "mirror", mirror, "skip", skip, "limit", 7))
                        .findValuesAsText("caption")
                        .forEach(caption -> listed.add(
                                Stream.of(caption.replaceAll("\\(.*?\\)", "").split("\\D+"))
                                        .filter(number -> !number.isEmpty())
                                        .mapToInt(Integer::parseInt)
                                        .sorted()
                                        .mapToObj(Integer::toString)
                                        .collect(Collectors.joining(" "))));
            }
            assertThat(listed).as(pieces).containsExactlyInAnyOrderElementsOf(expected);
        }
    }
}
