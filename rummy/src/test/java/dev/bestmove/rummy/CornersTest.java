package dev.bestmove.rummy;

import static dev.bestmove.rummy.Deals.typed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests corner cases that random rules and deals seldom or never produce. */
class CornersTest {
    private final CrossCheck check = new CrossCheck();

    @ParameterizedTest
    @CsvSource({"6H 7H 8H 6H 8H J, 0", "6H 7H 8H 6H 8H 7H, 6", "5H 6H 7H 8H 9H 10H, 6", "5H 6H 7H 9S 10S JS 8H, 7"})
    void aWildCardPlaysAsItselfInOnePureRunOnly(String hand, int laid) {
        Rules rules = Rules.INDIAN.toBuilder()
                .handSize(0)
                .pureRuns(2)
                .furtherRun(false)
                .build();
        assertThat(check.withTwin(typed(rules, hand, "").wild("7").build()).laid())
                .isEqualTo(laid);
    }

    @Test
    void fourOfAKindSpareOneForARun() {
        assertThat(check.withTwin(typed(Rules.GIN, "7S 7H 7D 7C 8S 9S AH 3D JC KH", "")
                                .build())
                        .laid())
                .isEqualTo(6);
    }

    @Test
    void aWholeSuitIsCutInTwoToMakeRoomForAJoker() {
        assertThat(check.withTwin(typed(Rules.RUMMIKUB.toBuilder().ranks(5).build(), "r1-5 J", "")
                                .build())
                        .melds())
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "b1 k1; r1-5; take r1 from r1 r2 r3 r4 r5, lay r1 b1 k1",
                "r1; r1-5; add r1 to r1 r2 r3 r4 r5",
                "r3; r1 r2 J r4 r5; take J from r1 r2 J=r3 r4 r5, add r3 J=r1 to r1 r2 r4 r5",
                "b1 k1; r1-5 r1; take r1 from r1 r2 r3 r4 r5 r1, lay r1 b1 k1",
                "r3; r4 J r1; add r3 to r4 J=r5 r1"
            })
    void aRunMayHaveItsOneAtEitherEnd(String hand, String table, String steps) {
        assertThat(check.withTwin(typed(
                                        Rules.RUMMIKUB.toBuilder()
                                                .ranks(5)
                                                .aceHigh(true)
                                                .build(),
                                        hand,
                                        table)
                                .build())
                        .steps())
                .hasToString("[" + steps + "]");
    }

    @ParameterizedTest
    @CsvSource({"11K 12K 13K J, 4", "2K 3K 4K 11K 12K 13K J J, 8", "2K 3K 4K 5K 10K 11K 12K 13K J J, 10"})
    void aMissingOneMayBeStoodInForAtEitherEnd(String hand, int laid) {
        assertThat(check.withTwin(typed(Rules.SKALE.toBuilder().aceHigh(true).build(), hand, "")
                                .build())
                        .laid())
                .isEqualTo(laid);
    }

    @Property(seed = "71", tries = 400)
    void missingStandInsMatchTheTwinWhereOnesMayBeHigh(@ForAll long seed) {
        Rules rules = Rules.SKALE.toBuilder().suits(2).ranks(4).aceHigh(true).build();
        check.withTwin(new Deals(seed).position(rules, 7, 0, 4));
    }

    @Property(seed = "72", tries = 400)
    void aHouseOpeningMatchesTheTwin(@ForAll long seed, @ForAll Rules.TableJokers jokers) {
        Rules rules = Rules.RUMMIKUB.toBuilder()
                .ranks(6)
                .suits(3)
                .opening(10)
                .openingUsesTable(true)
                .tableJokers(jokers)
                .build();
        Position dealt = new Deals(seed, 4).position(rules, 7, 6, 4);
        check.withTwin(Position.of(Hand.of(rules, dealt.hand()))
                .table(Table.of(rules, dealt.table()))
                .opened(false)
                .build());
    }

    @Test
    void aHouseOpeningGivesUpALargerPlayThatHoldsNone() {
        Position.Builder turn = typed(
                Rules.RUMMIKUB.toBuilder().openingUsesTable(true).opening(27).build(),
                "r8 r9 r10 b8 k8",
                "b10 k10 o10");
        assertThat(check.withTwin(turn.build()).laid()).isEqualTo(4);
        assertThat(check.withTwin(turn.opened(false).build()).played()).hasToString("[r8, r9, r10]");
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "5, 4"})
    void aboveTheCapTheMostCardsAreLaid(int cap, int laid) {
        Rules rules = Rules.RUMMIKUB.toBuilder().goal(Goal.POINTS).cap(cap).build();
        assertThat(check.withTwin(typed(rules, "J k12 k13 r1 r2 r4", "").build())
                        .laid())
                .isEqualTo(laid);
    }

    @ParameterizedTest
    @CsvSource({"false, 30", "true, 38"})
    void anOpeningsWorthLeavesACardToDiscard(boolean meldAll, int worth) {
        Rules rules = Rules.RUMMIKUB.toBuilder()
                .handSize(3)
                .opening(50)
                .meldAll(meldAll)
                .build();
        assertThat(Rummy.openingWorth(typed(rules, "r8-11", "").opened(false).build(), Effort.FULL))
                .hasValue(worth);
    }

    @Test
    void twoWildCardsMakeAPair() {
        Position position = typed(Rules.OKEY, "r1 r1 r5 r5 k2 k2 k9 k9 o4 o4 o8 o8 b3 b3", "")
                .indicator("b2")
                .build();
        Play play = Rummy.solve(position);
        Referee.check(position, play);
        assertThat(play.toString()).endsWith("| b3 b3");
    }

    @Test
    void aJokerThatIsKeptIsNotTheDiscard() {
        Rules rules = Rules.RUMMIKUB.toBuilder().handSize(2).wildCost(9).build();
        for (boolean lookAhead : List.of(false, true)) {
            assertThat(Rummy.solve(typed(rules, "J r9 k2", "")
                                    .keepJokers(true)
                                    .lookAhead(lookAhead)
                                    .build())
                            .discard()
                            .orElseThrow())
                    .hasToString("r9");
        }
    }

    @Test
    void oneScorerFollowsAChangeOfRulesOrGoal() {
        Scorer scorer = new Scorer();
        List<Rules> games = List.of(
                Rules.GIN,
                Rules.GIN.toBuilder().smallestSet(0).build(),
                Rules.GIN.toBuilder().shortestRun(4).build(),
                Rules.GIN.toBuilder().costs(List.of(7, 2)).build(),
                Rules.GIN.toBuilder().ranks(9).build(),
                Rules.GIN.toBuilder().meldAll(false).build());
        for (String hand : List.of("A-5S 5H 5D 9C 8H 6D", "A-4S 5H 5D 5C 6C-9C")) {
            for (Rules rules : games) {
                for (Goal goal : Goal.values()) {
                    Position position = typed(rules, hand, "").goal(goal).build();
                    assertThat(new SlowRummy.Score(scorer.score(position).laid(), scorer.penalty()))
                            .as(Deals.describe(position))
                            .isEqualTo(new SlowRummy(position).best());
                }
            }
        }
    }
}
