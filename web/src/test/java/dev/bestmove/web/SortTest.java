package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the Sort button in the Rummy view and in Play. */
@Tag("browser")
class SortTest {
    @RegisterExtension
    final Visits visits = new Visits();

    private static List<String> groups(Person me) {
        me.rest();
        return me.browser.value("""
                [...document.querySelectorAll("[aria-label='your hand'] > .meld")].map((group) =>
                  [...group.children].map((card) => card.dataset.card).join(" "))""");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rummikub", "gin", "okey", "okey101", "rummy500", "indian"})
    void bothViewsShowTheEnginesGroups(String game) {
        Person me = visits.by(MOUSE);
        for (String view : List.of("rummy", "play")) {
            me.open(view + "&rules=" + game);
            me.press("Sort");
            JsonNode reply = PlayedDeals.reply("rummy.arrange", PlayedDeals.lastRequest(me, "rummy.arrange"));
            assertThat(groups(me))
                    .hasSizeGreaterThan(1)
                    .isEqualTo(reply.get("groups")
                            .valueStream()
                            .map(group -> group.toString()
                                    .replaceAll("=\\w+|[\\[\\]\"]", "")
                                    .replace(',', ' '))
                            .toList());
        }
    }

    @Test
    void theGroupsStayWhileTilesComeAndGo() {
        Person me = visits.by(TOUCH);
        me.open("rummy&hand=k9+r1+b5+r3+b6+r2");
        me.press("Sort");
        assertThat(groups(me)).containsExactly("r1 r2 r3", "b5 b6", "k9");
        me.pressIn(".rack", "r2");
        me.press("Remove", "Add r9");
        me.reload();
        assertThat(groups(me)).containsExactly("r1 r3", "b5 b6", "k9", "r9");
        me.hasField("hand", "k9 r1 b5 r3 b6 r9");
        me.press("Undo", "Undo", "Undo");
        assertThat(groups(me)).isEmpty();
    }
}
