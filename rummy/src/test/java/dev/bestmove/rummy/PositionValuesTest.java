package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tests equals, hashCode, toString and toBuilder of hands, tables, positions, plays and advice. */
class PositionValuesTest {
    private static final Rules TILES = Rules.RUMMIKUB;

    private static void assertEqual(Object one, Object other) {
        assertThat(one).isNotSameAs(other).isEqualTo(other).hasSameHashCodeAs(other);
    }

    private static Position.Builder rummikub() {
        return Position.builder(TILES.hand("b7 k7 o1")).table(TILES.table("r4-7"));
    }

    @Test
    void handsAreEqualIfTheirRulesAndCardsAre() {
        Hand hand = TILES.hand("r1 r2 r3");
        assertEqual(hand, TILES.hand("red 1-3"));
        assertEqual(hand, Hand.of(TILES, hand.cards()));
        assertThat(List.of(hand, TILES.hand("r1 r3 r2"), TILES.hand("r1 r2"), Rules.OKEY.hand("r1 r2 r3")))
                .doesNotHaveDuplicates();
    }

    @Test
    void tablesAreEqualWhateverTheirSpacing() {
        Table table = TILES.table("r1 r2 J=r3 | b5 b6 b7");
        assertEqual(table, TILES.table("  r1 r2 J=r3\nb5-7"));
        assertThat(List.of(
                        table,
                        TILES.table("r1 r2 J | b5 b6 b7"),
                        TILES.table("r1 r2 J=r3 b5 b6 b7"),
                        Rules.OKEY.table("r1 r2 J=r3 | b5 b6 b7")))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyFieldOfAPositionCounts() {
        assertEqual(rummikub().seen("r1 b2").build(), rummikub().seen("b2 r1").build());
        Hand okey = Rules.OKEY.hand("r1-13 b1");
        Hand indian = Rules.INDIAN.hand("A-KS");
        List<Position> positions = List.of(
                rummikub().build(),
                rummikub().hand(TILES.hand("b7 k7")).build(),
                rummikub().table(TILES.table("r4-8")).build(),
                rummikub().goal(Goal.POINTS).build(),
                rummikub().opened(false).build(),
                rummikub().keepJokers(true).build(),
                rummikub().lookAhead(true).build(),
                rummikub().seen("r1").build(),
                Position.builder(okey).indicator("k5").build(),
                Position.builder(okey).indicator("k13").build(),
                Position.builder(okey).indicator("k13").seen("k13").build(),
                Position.builder(indian).wild(2).build(),
                Position.builder(indian).wild(3).build());
        assertThat(positions).doesNotHaveDuplicates();
        assertThat(positions).map(Position::toString).doesNotHaveDuplicates();
        positions.forEach(position -> assertEqual(position.toBuilder().build(), position));
    }

    @Test
    void aPositionPrintsTheFieldsThatWereChanged() {
        assertThat(rummikub().opened(false).seen("b2 r1").build())
                .hasToString("hand b7 k7 o1; table r4 r5 r6 r7; seen r1 b2; not opened");
        assertThat(Position.builder(Rules.OKEY.hand("r1-7 b1-7"))
                        .indicator("k13")
                        .build()
                        .toString())
                .endsWith("b7; indicator k13");
    }

    @Property(seed = "71", tries = 500)
    void aCopyOfAPositionIsEqualAndHasAnEqualPlay(@ForAll long seed) {
        Deals deals = new Deals(seed, 4);
        Position position = deals.position(deals.rules(), 9, 12, 4);
        Position copy = position.toBuilder().build();
        assertEqual(copy, position);
        assertEqual(Rummy.solve(copy), Rummy.solve(position));
    }

    @Test
    void aCopyKeepsALooseTableUntilItGetsAnother() {
        Position loose = rummikub().table(TILES.table("r1 b5 r2 b6 r3 b7")).build();
        assertThat(Rummy.solve(loose.toBuilder().hand(TILES.hand("r4")).build()).steps())
                .map(Step::action)
                .containsExactly(Step.Kind.ARRANGE, Step.Kind.ARRANGE, Step.Kind.ADD);
        assertEqual(
                loose.toBuilder().table(TILES.table("r4-7")).build(), rummikub().build());
    }

    @Test
    void aBuilderRefusesAHandOfOtherRules() {
        assertThatIllegalArgumentException().isThrownBy(() -> rummikub().hand(Rules.OKEY.hand("r1")));
    }

    @Test
    void playsAndAdviceAreValues() {
        Position position = rummikub().build();
        Position other = rummikub().hand(TILES.hand("b7 k7 o2")).build();
        assertEqual(Rummy.solve(position), Rummy.solve(position));
        assertThat(Rummy.solve(position)).isNotEqualTo(Rummy.solve(other)).hasToString("r4 r5 r6 | r7 b7 k7");
        assertEqual(Rummy.advise(position), Rummy.advise(position));
        assertThat(Rummy.advise(position)).isNotEqualTo(Rummy.advise(other));
    }
}
