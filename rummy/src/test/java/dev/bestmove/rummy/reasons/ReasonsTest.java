package dev.bestmove.rummy.reasons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import dev.bestmove.rummy.ViewInternals;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that reasons are true in real deals, and that known positions get the reason that a player would give. */
class ReasonsTest {
    private static final Map<String, Rules> VARIANTS = Map.of(
            "gin with jokers", Rules.GIN.toBuilder().jokers(2).build(),
            "gin with two decks", Rules.GIN.toBuilder().copies(2).aceHigh(true).build(),
            "small okey", Rules.OKEY.toBuilder().ranks(7).handSize(8).build(),
            "indian of three decks",
                    Rules.INDIAN.toBuilder().copies(3).jokers(3).build(),
            "plain declaring",
                    Rules.GIN.toBuilder().knock(0).tableUse(Rules.TableUse.NONE).build());

    /** The last number is how many kinds of claim the deals must bring up, so that a reworded claim is noticed. */
    @ParameterizedTest
    @CsvSource({
        "gin, 2, 24, 20",
        "oklahoma, 2, 6, 12",
        "gin with jokers, 2, 4, 8",
        "gin with two decks, 2, 4, 8",
        "plain declaring, 3, 3, 6",
        "okey, 4, 4, 10",
        "small okey, 2, 10, 10",
        "indian, 2, 6, 12",
        "indian of three decks, 5, 2, 10",
        "pool101, 3, 8, 12",
        "rummikub, 2, 2, 5",
        "rummikub, 4, 4, 5"
    })
    void everyClaimIsTrue(String name, int players, int deals, int kinds) {
        Rules rules = VARIANTS.containsKey(name) ? VARIANTS.get(name) : Rules.named(name);
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < deals * Integer.getInteger("reasons.scale", 1); seed++) {
            SeededRandom random = new SeededRandom(seed);
            boolean match = name.equals("gin") || name.equals("pool101");
            List<Integer> totals = IntStream.range(0, players)
                    .mapToObj(seat -> match ? random.below(100) : 0)
                    .toList();
            Deal deal = Deal.builder(rules, players).seed(seed).totals(totals).build();
            for (int turn = 0; turn < 150 && !deal.isOver(); turn++) {
                View view = deal.view();
                Action action = Strategy.named(deal.turn() == 0 ? "expert" : "simple", seed)
                        .choose(view);
                List<Action> legal = view.legal();
                check(view, action, seen);
                check(view, legal.get(random.below(legal.size())), seen);
                deal = deal.after(action);
            }
        }
        assertThat(seen).hasSizeGreaterThanOrEqualTo(kinds);
    }

    private static void check(View view, Action action, Set<String> seen) {
        SeatView seat = ViewInternals.seatView(view);
        Reasons reasons = Reasons.of(seat, Objective.WIN);
        Legality.check(seat, reasons.obvious());
        Move move = ViewInternals.move(view, action);
        String why = reasons.why(move);
        try {
            assertThat(why).endsWith(".").doesNotContain("  ");
            assertThat(why.split("\\. ", -1)).hasSizeBetween(1, 3);
            new Claims(seat, move, reasons.obvious()).check(why, seen);
        } catch (AssertionError wrong) {
            throw new AssertionError(action + " in " + view + ": " + why, wrong);
        }
    }

    private static String why(View.Builder builder, String action) {
        View view = builder.build();
        return Reasons.of(ViewInternals.seatView(view), Objective.WIN)
                .why(ViewInternals.move(view, view.action(action)));
    }

    private static String obvious(View.Builder builder) {
        Reasons reasons = Reasons.of(ViewInternals.seatView(builder.build()), Objective.WIN);
        return reasons.describe(reasons.obvious());
    }

    private static View.Builder gin(String hand, String pile) {
        return View.builder(Rules.GIN, 0, hand).pile(pile);
    }

    @Test
    void aCardIsSafeOnlyIfNoSetIsPossibleEither() {
        String hand = "A-3S 7H 7D 7C 4C 9S KD JH 2D";
        assertThat(why(gin(hand, "3C 5C 4H 4D"), "discard 4C")).contains("4C is safe: both its neighbours are gone");
        assertThat(why(gin(hand, "3C 5C 4H"), "discard 4C")).doesNotContain("safe");
    }

    @Test
    void aCardThatTheOpponentCollectsIsNamed() {
        assertThat(why(gin("A-3S 7H 7D 7C 4C 9S KD 6S 2D", "5H").known(List.of("", "QD")), "discard 9S"))
                .contains("Keep KD: your opponent took QD, so KD may well help them.");
    }

    @Test
    void aCardThatMeldsNothingSaysHowItCutsTheDeadwood() {
        assertThat(why(gin("AS 5S QS 7H QH 4D 5D 5C JC KC", "AD"), "take"))
                .endsWith("It can also replace a costlier loose card, which cuts your deadwood from 52 to 43.");
    }

    @Test
    void aDeadWaitIsNamed() {
        assertThat(why(gin("A-3S 7H 7D 7C 4C 9S KD QD 2H", "JD"), "discard KD"))
                .contains("QD and KD wait for JD, which is already in the pile.");
    }

    @Test
    void noDrawIsPromisedWhenTheStockHasRunOut() {
        Deal deal = Deal.of(Rules.GIN, 2, 1).after(List.of("pass", "pass"));
        List<String> reasons = new ArrayList<>();
        while (!deal.isOver()) {
            deal = deal.after("draw");
            View view = deal.view();
            Action discard =
                    view.action("discard " + view.drawn().get(view.drawn().size() - 1));
            reasons.add(
                    0, Reasons.of(ViewInternals.seatView(view), Objective.WIN).why(ViewInternals.move(view, discard)));
            deal = deal.after(discard);
        }
        assertThat(reasons.get(0))
                .isEqualTo("The stock is down to 2 cards, so any discard ends the deal with no score.");
        assertThat(reasons.get(1)).contains("you are unlikely to draw again").doesNotContain("unseen");
        assertThat(reasons.get(2)).doesNotContain("The stock");
    }

    @Test
    void twoDiscardsThatLeaveTheSameAreCalledTheSame() {
        assertThat(why(gin("2S 8S JS KS 6H 7H 6D 10D JD QD 8C", "5C"), "discard JS"))
                .startsWith("Discarding JS or KS does the same for your melds: either leaves deadwood of 47");
    }

    @Test
    void anotherKnockWithTheSameDeadwoodIsNoSurprise() {
        View view = gin("7S AH 5H 7H 5D 10D JD QD KD 2C 5C", "9D").build();
        Reasons reasons = Reasons.of(ViewInternals.seatView(view), Objective.WIN);
        assertThat(List.of("knock 7S", "knock 7H", "discard 7S"))
                .map(action -> reasons.isObvious(ViewInternals.move(view, view.action(action))))
                .containsExactly(true, true, false);
    }

    @ParameterizedTest
    @CsvSource({"74, false", "75, true"})
    void anUndercutThatWouldEndTheMatchIsAReasonToPlayOn(int opponent, boolean ends) {
        String why = why(gin("A-3S 7H 7D 7C 9-JC 2H KD", "KS").totals(List.of(70, opponent)), "discard KD");
        assertThat(why.contains("you would lose the match")).isEqualTo(ends);
    }

    @Test
    void holdingBackSaysWhatIsKept() {
        String rack = "r11 r12 J b1 b4 b7 k2 k5 k8 o3 o6 o9 k13 ";
        assertThat(why(View.builder(Rules.RUMMIKUB, 0, rack + "r2"), "draw"))
                .startsWith("You could open only by spending a joker");
        assertThat(why(View.builder(Rules.RUMMIKUB, 0, rack + "r13"), "draw")).startsWith("You could lay ");
        View.Builder opened = View.builder(Rules.RUMMIKUB, 0, "r10-12 b1-3 b9")
                .table("k1-13 | k1-13")
                .opened(List.of(0, 1));
        assertThat(why(opened, "play k1-13 | k1-13 | r10-12")).contains("keeps the low ones");
        assertThat(why(opened, "play k1-13 | k1-13 | b1-3")).contains("less to build on");
    }

    @Test
    void sixPairsAreWorthKeeping() {
        View.Builder okey = View.builder(Rules.OKEY, 0, "r1 r2 r3 b5 b5 b11 b11 k2 k2 k9 k9 o7 o7 o12 o12")
                .indicator("k5");
        assertThat(why(okey, "discard r1"))
                .endsWith(
                        "would break a pair. You have 6 of the 7 pairs that win, and 4 of the 90 unseen tiles would win the deal (r2, r3 or k6).");
    }

    @Test
    void aPoolPlayerOnNinetyIsToldWhyNotToDrop() {
        String hand = "2S 5S 9S QS 3H 6H 10H KH 4D 8D JD AC 9C";
        View.Builder pool = View.builder(Rules.POOL_101, 0, hand).cut("7C").upcard("4C");
        assertThat(why(pool, "drop")).startsWith("You have no pure run and no joker, so a drop for 20 is probably");
        assertThat(why(pool.totals(List.of(90, 0)), "draw")).startsWith("You are on 90, so a drop would put you out.");
        assertThat(obvious(pool)).isEqualTo("drawing");
    }

    @Test
    void holdingBackNamesItsRisk() {
        View.Builder rack = View.builder(Rules.RUMMIKUB, 0, "r10-13 b2")
                .table("k1-13 | o1-13")
                .sizes(List.of(5, 1))
                .opened(List.of(0, 1));
        assertThat(why(rack, "draw"))
                .contains(
                        "only 1 tile left, but a player who has opened and still holds a tile probably cannot place it"
                                + " yet, and what you lay could give it a place.",
                        "costs 48 points instead of 2");
        assertThat(why(rack, "play k1-13 | o1-13 | r10-13"))
                .isEqualTo(
                        "Your opponent has only 1 tile left, so get rid of points now: this cuts your rack from 48 to 2 points.");
        assertThat(obvious(rack)).isEqualTo("laying 4 tiles");
    }

    @ParameterizedTest
    @CsvSource({
        "A-3S 7H 7D 7C 9-10C JC 2H KD, KS, knocking",
        "A-3S 7H 7D 7C 9C 10C 4H 2D KD, KS, discarding KD",
        "A-3S 7H 7D 7C 9C 10C 4H KD, JC, taking JC",
        "A-3S 7H 7D 7C 9C 10C 4H KD, QH, drawing"
    })
    void theObviousMoveIsAnOrdinaryPlayers(String hand, String pile, String move) {
        assertThat(obvious(gin(hand, pile))).isEqualTo(move);
    }
}
