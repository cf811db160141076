package dev.bestmove.rummy;

import static dev.bestmove.rummy.Deals.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert;
import org.junit.jupiter.api.Test;

/** Tests the errors for rules that contradict themselves, and for cards that the deck does not have. */
class RefusalsTest {
    private static void refused(String field, String cause, ThrowableAssert.ThrowingCallable call) {
        assertThatThrownBy(call)
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.field()).isEqualTo(field));
    }

    @Test
    void aContradictionNamesItsField() {
        Map.of(
                        "largestSet", Rules.RUMMIKUB.toBuilder().largestSet(21),
                        "costs", Rules.RUMMIKUB.toBuilder().costs(List.of()),
                        "handLimit", Rules.GIN.toBuilder().handLimit(10),
                        "tableJokers", Rules.GIN.toBuilder().tableJokers(Rules.TableJokers.LOCKED))
                .forEach((field, rules) -> refused(field, field, rules::build));
    }

    @Test
    void theIndicatorAndTheUpcardComeFromTheSameDeck() {
        refused(
                "indicator",
                "k5 too many",
                () -> Position.of(Rules.OKEY.hand("k5 k5 r1-12"))
                        .indicator("k5")
                        .build());
        Position layingOff = typed(Rules.GIN, "A-9S KH", "5H 5D 5C").build();
        refused("upcard", "5D too many", () -> Rummy.advise(layingOff, "5D", Effort.FULL));
    }

    @Test
    void aFieldIsAskedForWhereTheAnswerDependsOnIt() {
        refused(
                "wild",
                "is missing",
                () -> Position.of(Rules.INDIAN.hand("A-KS")).build());
        refused("indicator", "is missing", () -> Rummy.check(Rules.OKEY.table("r1 r2 J")));
        assertThat(Rummy.check(Rules.OKEY.table("r1 r2 r3"))).isEmpty();
        assertThat(Rummy.check(Rules.INDIAN.table("AS 2S 3S"))).isEmpty();
    }

    @Test
    void aLooseJokerIsRefusedOnlyWhereItIsBound() {
        Rules bound = Rules.RUMMIKUB.toBuilder()
                .tableJokers(Rules.TableJokers.REPLACED)
                .build();
        String loose = "r1 r2 J k7 b7 o7";
        refused("table", "unknown what J stands for", () -> Rummy.solve(bound.hand("r4"), bound.table(loose)));
        assertThat(Rummy.solve(Rules.RUMMIKUB.hand("r4"), Rules.RUMMIKUB.table(loose))
                        .laid())
                .isEqualTo(1);
    }

    @Test
    void checkCountsCopiesAcrossMelds() {
        assertThat(Rummy.check(Rules.RUMMIKUB.table("r1-3 | r3-5 | r3 b3 k3")))
                .singleElement()
                .matches(fault -> fault.meld() == 3 && fault.reason().contains("r3 too many"));
    }
}
