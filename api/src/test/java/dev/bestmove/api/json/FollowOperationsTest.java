package dev.bestmove.api.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.api.rummy.SeatView;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code rummy.follow} and {@code rummy.tally} against the referee of the deal that the notes are about. */
class FollowOperationsTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String GIN = "`rules`:`gin`,`hand`:`A-3S 7H 7D 9-10C 4-5H KD`";
    private static final int MAX_ACTIONS = 300;

    private static JsonNode ask(String op, Object request) throws IOException {
        String body = request instanceof String fields ? "{" + fields.replace('`', '"') + "}" : request.toString();
        return JSON.readTree(
                Reply.to(op, body.getBytes(UTF_8), Allowance.UNLIMITED).json());
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }

    private static View viewIn(JsonNode reply, String game) {
        assertThat(reply.has("view")).as(reply::toString).isTrue();
        return Binder.bind(reply.get("view").deepCopy(), SeatView.class).under(new RummyRules.Preset(game));
    }

    /** What seat 0 writes down during a deal. */
    private static final class Notes {
        final List<String> log = new ArrayList<>();
        final List<String> pile = new ArrayList<>();

        Notes(View start) {
            start.upcard().ifPresent(card -> pile.add(card.toString()));
        }

        void add(Deal before, Action action) {
            List<?> real = before.view().pile();
            String card = action.kind() == Kind.TAKE
                    ? real.get(real.size() - 1).toString()
                    : action.card().map(Object::toString).orElse("");
            log.add(before.turn() + " " + Words.name(action.kind()) + " " + card);
            if (action.kind() == Kind.TAKE && pile.contains(card)) {
                pile.remove(pile.lastIndexOf(card));
            } else if (action.kind() == Kind.DISCARD) {
                pile.add(card);
            }
        }

        ObjectNode request(String game, Deal deal) {
            View view = deal.view(0);
            ObjectNode request = JSON.createObjectNode()
                    .put("rules", game)
                    .put("players", view.sizes().size())
                    .put("first", deal.first())
                    .put("turn", deal.turn())
                    .put("hand", Words.spaced(view.hand()));
            // A draw is noted together with the discard that follows it.
            boolean drawn = view.phase() == Deal.Phase.DISCARD && view.taken().isEmpty();
            request.set("log", JSON.valueToTree(log.subList(0, log.size() - (drawn ? 1 : 0))));
            if (view.hasTable()) {
                request.set(
                        "racks",
                        JSON.valueToTree(view.sizes().subList(1, view.sizes().size())));
                String table = view.table().stream().map(Object::toString).collect(Collectors.joining(" | "));
                return request.put("table", table).put("opened", view.opened().contains(0));
            }
            view.cut().ifPresent(card -> request.put(game.equals("okey") ? "indicator" : "cut", card.toString()));
            view.upcard().ifPresent(card -> request.put("firstUpcard", card.toString()));
            boolean hasTop = view.taken().isEmpty() && !view.pile().isEmpty();
            String top = hasTop ? view.pile().get(view.pile().size() - 1).toString() : "";
            boolean isNoted = !pile.isEmpty() && pile.get(pile.size() - 1).equals(top);
            return request.put("seen", Words.spaced(pile.subList(0, pile.size() - (isNoted ? 1 : 0))))
                    .put("upcard", top);
        }
    }

    /** A random action that keeps the deal going, so that it reaches the end of the stock. Rummikub is played by a bot. */
    private static Action action(Deal deal, Random random) {
        if (deal.view().hasTable()) {
            return Strategy.named("simple", 1).choose(deal.view());
        }
        boolean drops = deal.turn() == 2 && random.nextInt(5) == 0;
        List<Action> legal = deal.legal().stream()
                .filter(action -> action.kind() != Kind.KNOCK && action.kind() != Kind.DECLARE)
                .filter(action -> action.kind() != Kind.DROP || drops)
                .toList();
        return legal.get(random.nextInt(legal.size()));
    }

    private static Deal start(String game, int players, int seed) {
        return Deal.builder(Rules.named(game), players)
                .seed(seed)
                .first(seed % players)
                .build();
    }

    @ParameterizedTest
    @CsvSource({"gin, 2", "oklahoma, 2", "okey, 4", "indian, 6", "pool201, 3", "rummikub, 2", "rummikub, 4"})
    void fullNotesGiveTheRefereesView(String game, int players) throws IOException {
        for (int seed = 1; seed <= 2; seed++) {
            Random random = new Random(seed);
            Deal deal = start(game, players, seed);
            Notes notes = new Notes(deal.view());
            while (!deal.isOver() && notes.log.size() < MAX_ACTIONS) {
                View real = deal.view();
                boolean hidden = deal.turn() > 0 && real.phase() == Deal.Phase.DISCARD;
                Action action = action(deal, random);
                if (!hidden) {
                    JsonNode reply = ask("rummy.follow", notes.request(game, deal));
                    assertThat(reply.path("complete").asBoolean())
                            .as("%s %s", notes.log, reply)
                            .isTrue();
                    assertThat(reply.has("note") || reply.get("over").asBoolean())
                            .isFalse();
                    assertThat(texts(reply.get("verbs"))).contains(Words.name(action.kind()));
                    assertThat(reply.has("view")).isEqualTo(deal.turn() == 0);
                    if (deal.turn() == 0) {
                        assertThat(knowledge(viewIn(reply, game))).isEqualTo(knowledge(real));
                    } else if (real.hasPile()) {
                        assertThat(texts(reply.get("verbs")).stream()
                                        .filter(verb -> verb.matches("take|draw|pass|drop")))
                                .containsExactlyElementsOf(real.legal().stream()
                                        .map(Object::toString)
                                        .toList());
                    }
                }
                notes.add(deal, action);
                deal = deal.after(action);
            }
        }
    }

    private static String knowledge(View view) {
        return List.of(
                        view.phase(),
                        view.hand(),
                        view.pile(),
                        view.taken(),
                        view.table(),
                        view.stock(),
                        view.sizes(),
                        view.known(),
                        view.opened(),
                        view.dropped(),
                        view.hasPile() ? view.log() : "")
                .toString();
    }

    /** The player misses a third of the opponents' actions, or never notes a take. The top card is always right. */
    @ParameterizedTest
    @CsvSource({"gin, 2", "oklahoma, 2", "okey, 4", "indian, 2", "pool101, 6"})
    void notesWithSlipsStillGiveAViewWithOnlyLegalDiscards(String game, int players) throws IOException {
        int incomplete = 0;
        for (int seed = 1; seed <= 4; seed++) {
            Random random = new Random(seed);
            Deal deal = start(game, players, seed);
            Notes notes = new Notes(deal.view());
            for (int made = 0; !deal.isOver() && made < MAX_ACTIONS; made++) {
                View real = deal.view();
                if (deal.turn() == 0) {
                    JsonNode reply = ask("rummy.follow", notes.request(game, deal));
                    View view = viewIn(reply, game);
                    incomplete += reply.has("note") ? 1 : 0;
                    assertThat(view.hand()).isEqualTo(real.hand());
                    assertThat(view.taken()).isEqualTo(real.taken());
                    if (real.phase() == Deal.Phase.DISCARD) {
                        assertThat(view.legal()).hasToString(real.legal().toString());
                    }
                }
                Action action = action(deal, random);
                boolean missed = seed % 2 == 0 ? action.kind() == Kind.TAKE : random.nextInt(3) == 0;
                if (deal.turn() == 0 || !missed) {
                    notes.add(deal, action);
                }
                deal = deal.after(action);
            }
        }
        assertThat(incomplete).isGreaterThan(20);
    }

    @Test
    void aTableThatSkipsTheOfferOfTheFirstUpcardStillHasItsLog() throws IOException {
        JsonNode reply = ask(
                "rummy.follow",
                GIN + ",`first`:1,`firstUpcard`:`QS`,`seen`:`QS`,`upcard`:`6H`,`log`:[`1: Draw`,`1 discard 6h`]");
        assertThat(texts(reply.at("/view/log"))).containsExactly("1 pass", "0 pass", "1 draw", "1 discard 6H");
    }

    @Test
    void aLateJoinerKeepsWhatWasTakenAndLosesWhatCannotBe() throws IOException {
        JsonNode reply = ask(
                "rummy.follow",
                GIN + ",`seen`:`2C KD 6H 3C 2C`,`upcard`:`6H`,`log`:[`1 take QS`,`1 take JS`,`1 discard JS`]");
        assertThat(reply.at("/view/pile").asText()).isEqualTo("3C 2C 6H");
        assertThat(texts(reply.at("/view/known"))).containsExactly("", "QS");
        assertThat(reply.get("note").asText()).startsWith("Not every turn has been noted");
    }

    @Test
    void racksThatCannotBeAreLeftOut() throws IOException {
        String position = "`rules`:`rummikub`,`hand`:`r1-13 J`,`opened`:false,`table`:`b1-13`,`racks`:";
        JsonNode fits = ask("rummy.follow", position + "[1]");
        assertThat(fits.at("/view/sizes")).hasToString("[14,1]");
        assertThat(fits.at("/view/opened")).hasToString("[1]");
        JsonNode misfit = ask("rummy.follow", position + "[90]");
        assertThat(misfit.get("view").has("sizes")).isFalse();
        assertThat(misfit.get("note").asText()).contains("do not fit the table");
    }

    @Test
    void aDealEndsWhenOneSeatIsLeftAndEachDropHasItsPrice() throws IOException {
        JsonNode reply = ask(
                "rummy.follow",
                "`rules`:`pool101`,`players`:4,`first`:1,`hand`:`A-KS`,`cut`:`2C`,`firstUpcard`:`KD`,`seen`:`KD 5H`,"
                        + "`upcard`:`6H`,`turn`:0,"
                        + "`log`:[`1 draw`,`1 misdeclare 5H`,`2 drop`,`3 draw`,`3 discard 6H`,`0 drop`]");
        assertThat(reply.get("over").asBoolean()).isTrue();
        assertThat(reply.get("winner").asInt()).isEqualTo(3);
        assertThat(reply.get("owed")).hasToString("[20,80,20,0]");
        assertThat(reply.has("view")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            `upcard`:`KD`                        | hand        | one KD too many
            `seen`:`2C`                          | upcard      | the top card of the pile is missing
            `upcard`:`2C 3C`                     | upcard      | the upcard is one card
            `upcard`:`2C`,`seen`:`3C 15C`        | seen        | 15
            `upcard`:`2C`,`log`:[`2 draw`]       | log         | entry 1 of the log: expected a seat from 0 to 1
            `upcard`:`2C`,`log`:[`1 take`]       | log         | take names one card
            `upcard`:`2C`,`log`:[`1 draw 3C`]    | log         | draw names no card
            `upcard`:`2C`,`log`:[`1 knock 3C`]   | log         | ends before
            `upcard`:`2C`,`log`:[`1 play`]       | log         | no play
            `upcard`:`2C`,`turn`:2               | turn        | turn is 2
            `upcard`:`2C`,`racks`:[3]            | racks       | these rules take no racks
            `upcard`:`2C`,`table`:`3-5C`         | table       | these rules take no table
            `upcard`:`2C`,`indicator`:`3C`       | indicator   | these rules take no indicator
            `upcard`:`2C`,`players`:3            | players     | for 2 players, not 3
            """)
    void aMistakeNamesItsField(String fields, String field, String message) throws IOException {
        JsonNode error = ask("rummy.follow", GIN + "," + fields).path("error");
        assertThat(error.path("message").asText()).contains(message);
        assertThat(error.path("field").asText()).isEqualTo(field);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            `gin`,`totals`:[40,25],`winner`:1,`points`:[0,30]         | {`totals`:[40,55],`out`:[],`next`:{`first`:1,`deal`:2}}
            `gin`,`totals`:[40,25],`points`:[0,0]                     | {`totals`:[40,25],`out`:[],`next`:{`first`:0,`deal`:2}}
            `gin`,`totals`:[90,25],`winner`:0,`points`:[10,0]         | {`totals`:[100,25],`out`:[],`matchWinner`:0}
            `pool101`,`totals`:[0,81,9],`winner`:2,`points`:[7,20,0]  | {`totals`:[7,101,9],`out`:[1],`next`:{`first`:2,`deal`:2}}
            {`preset`:`rummikub`,`deals`:2},`deal`:2,`totals`:[5,-5],`winner`:1,`points`:[30,0] | {`totals`:[-25,25],`out`:[],`matchWinner`:1}
            """)
    void aResultIsAddedToItsMatch(String fields, String reply) throws IOException {
        assertThat(ask("rummy.tally", "`rules`:" + fields)).hasToString(reply.replace('`', '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gin      | {`dealt`:10,`maxPlayers`:2,`pile`:true,`upcard`:true,`scoring`:`winner`}
            okey     | {`dealt`:14,`maxPlayers`:4,`pile`:true,`upcard`:false}
            pool101  | {`dealt`:13,`maxPlayers`:6,`pile`:true,`upcard`:true,`scoring`:`each`}
            rummikub | {`dealt`:14,`maxPlayers`:6,`pile`:false,`upcard`:false}
            skale    | ''
            """)
    void readTellsHowADealIsSetUp(String game, String deal) throws IOException {
        assertThat(ask("rummy.read", "`rules`:`" + game + "`").path("wholeDeal"))
                .hasToString(deal.replace('`', '"'));
    }
}
