package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.View;
import dev.bestmove.rummy.ViewInternals;
import dev.bestmove.rummy.games.IndianGame;
import dev.bestmove.rummy.referee.PublicState;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wrong declaration in Indian rummy. {@link RandomDealsTest} also compares it with the twin. */
class MisdeclareTest {
    /** A deal in which seat 0 holds the king of diamonds. */
    private static Deal deal(Rules rules, int players) {
        return Deal.builder(rules, players).deck("KD").build();
    }

    @Test
    void theCardIsDiscardedAndTheOthersPlayOn() {
        Deal drawn = deal(Rules.INDIAN, 3).after("draw");
        assertThat(drawn.legal()).noneMatch(action -> action.kind() == Action.Kind.MISDECLARE);
        Deal deal = drawn.after("misdeclare KD");
        View view = deal.view();
        assertThat(view.seat()).isEqualTo(1);
        assertThat(view.pile()).last().hasToString("KD");
        assertThat(view.dropped()).containsExactly(0);
        assertThat(view.misdeclared()).containsExactly(0);
        assertThat(view.owed()).containsExactly(80, 0, 0);
        assertThat(deal.view(2).turn()).hasValue(1);
        assertThat(deal.after("drop").view().owed()).containsExactly(80, 20, 0);
        assertThat(deal.after("drop").view().turn()).isEmpty();
        assertThat(view.log()).containsExactly("0 draw", "0 misdeclare KD");
        assertThat(deal.after("drop").scores()).containsExactly(-80, -20, 100);
    }

    @ParameterizedTest
    @CsvSource({"indian, 80, 80", "indian, 55, 55", "pool101, 80, 0"})
    void theLastPlayerLeftWins(String preset, int cap, int won) {
        Deal deal = deal(Rules.named(preset).toBuilder().cap(cap).build(), 2).after(List.of("draw", "misdeclare KD"));
        assertThat(deal.ending()).isEqualTo(Deal.Ending.MISDECLARED);
        assertThat(deal.scores()).containsExactly(-cap, won);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            indian | 80 | misdeclare KD             | a turn begins with draw or take
            indian | 80 | draw, misdeclare          | misdeclare needs a card
            indian | 80 | draw, misdeclare KD KS    | found "KD KS"; expected one card
            indian |  0 | draw, misdeclare KD       | these rules have no cap
            gin    | 80 | take, misdeclare KD       | a turn ends with discard or knock
            """)
    void itIsRefusedWhereItCannotHappen(String preset, int cap, String actions, String cause) {
        Deal deal = deal(Rules.named(preset).toBuilder().cap(cap).build(), 2);
        assertThatThrownBy(() -> deal.after(List.of(actions.split(", ")))).hasMessageContaining(cause);
    }

    /** Six players, with no log. The pile has the first upcard, and one card for each draw from the stock. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2H 3H 4H          | 3 |   |    | 20
            2H 3H 4H 5H       | 3 |   |    | 40
            2H 3H 4H 5H       | 2 | 3 |    | 20
            2H 3H 4H 5H 6H    | 2 | 3 |    | 40
            2H 3H 4H 5H 6H 8H | 0 |   |    | 20
            2H 3H 4H          | 0 |   | KS | 40
            """)
    void theCostOfADropIsWorkedOutFromWhoHasHadATurn(
            String pile, int drops, Integer misdeclarer, String drawn, int cost) {
        View view = View.builder(Rules.POOL_101, 0, "A-KS")
                .cut("7D")
                .players(6)
                .pile(pile)
                .dropped(IntStream.rangeClosed(1, drops).boxed().toList())
                .misdeclared(misdeclarer == null ? List.of() : List.of(misdeclarer))
                .drawn(drawn == null ? "" : drawn)
                .build();
        PublicState state = ViewInternals.seatView(view).state();
        assertThat(((IndianGame) state.setup.rules.game).dropCost(state, 0)).isEqualTo(cost);
    }

    @Test
    void aViewWithNoLogMayNameTheSeatOnce() {
        View.Builder view =
                View.builder(Rules.INDIAN, 0, "A-KS").cut("7D").pile("2H").players(3);
        assertThat(view.misdeclared(List.of(2)).build().dropped()).containsExactly(2);
        assertThatThrownBy(() -> view.dropped(List.of(1)).build()).hasMessageContaining("must still be playing");
        assertThatThrownBy(() -> View.builder(Rules.GIN, 0, "A-10S")
                        .pile("2H")
                        .misdeclared(List.of(1))
                        .build())
                .hasMessageContaining("nobody leaves a deal for a wrong declaration");
    }
}
