package dev.bestmove.rummy.reasons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.games.IndianGame;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.text.CardReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the claims in a reason, and checks each by trying every card. It shares no code with the reasons, and assumes
 * that the smallest meld has three cards.
 */
final class Claims {
    /** In a pattern, % stands for a card, @ for a list of cards and # for a count. */
    private static final String CARD = "(?:[rbko]\\d+|(?:10|[2-9AJQK])[SHDC]|J)\\b";

    private static final String EFFECT =
            "(give you gin|win the deal|make or extend a meld|(?:make|give you) a pure run|make one)";

    private final SeatView view;
    private final PublicState state;
    private final Setup setup;
    private final Move move;
    private final Move obvious;
    private final Cards hand;
    private final Cards kept;
    private final int top;
    private final Map<String, Consumer<Matcher>> checks = new LinkedHashMap<>();

    Claims(SeatView view, Move move, Move obvious) {
        this.view = view;
        this.move = move;
        this.obvious = obvious;
        state = view.state();
        setup = view.setup();
        hand = view.hand();
        kept = move.kept(hand);
        top = state.pile().top();
        addDraws();
        addHands();
        addRisks();
        addRacks();
    }

    /** Checks a reason, and adds the patterns that it matched to {@code seen}. No number may go unchecked. */
    void check(String why, Set<String> seen) {
        char[] unchecked = why.toCharArray();
        checks.forEach((pattern, check) -> {
            Matcher claim = Pattern.compile(pattern.replace("@", "(%(?:(?:, | or | and )%)*)")
                            .replace("(%)", "(" + CARD + ")")
                            .replace("%", CARD)
                            .replace("#", "(\\d+|none)")
                            .replace("NOUN", "(?:card|tile)s?"))
                    .matcher(why);
            while (claim.find()) {
                seen.add(pattern);
                check.accept(claim);
                for (int i = claim.start(); i < claim.end(); i++) {
                    unchecked[i] = ' ';
                }
            }
        });
        assertThat(new String(unchecked).replaceAll(CARD, "")).doesNotContainPattern("\\d");
    }

    private void addDraws() {
        checks.put("# of the # unseen NOUN would " + EFFECT + "(?: \\(@\\))?", claim -> {
            Cards draws = draws(kept, claim.group(3));
            assertNumbers(claim, draws.size(), view.unseen().size());
            if (claim.group(4) != null) {
                assertThat(cards(claim.group(4)).kinds()).isEqualTo(draws.kinds());
            }
        });
        checks.put(
                "Keep (?:your extra )?(%)(?:, which waits for @)?: with it, # unseen NOUN would " + EFFECT
                        + ", and without it (?:only )?#",
                claim -> {
                    Cards with = draws(kept, claim.group(4));
                    Cards without = draws(hand.without(card(claim.group(1))), claim.group(4));
                    assertThat(number(claim, 3)).isEqualTo(with.size()).isGreaterThan(without.size());
                    assertThat(number(claim, 5)).isEqualTo(without.size());
                    if (claim.group(2) != null) {
                        assertThat(cards(claim.group(2)).kinds())
                                .isEqualTo(with.minus(without).kinds());
                    }
                });
        checks.put(
                "Discarding (%) or (%) does the same for your melds",
                claim -> {
                    Cards instead = hand.without(card(claim.group(2)));
                    assertThat(loose(instead)).isEqualTo(loose(kept));
                    assertThat(draws(instead, "extend").size())
                            .isEqualTo(draws(kept, "extend").size());
                });
        checks.put(
                "or (%) does the same for your melds: either leaves (?:deadwood|penalty) of #",
                claim -> assertThat(setup.penalty(hand.without(card(claim.group(1)))))
                        .isEqualTo(number(claim, 2)));
        checks.put(
                "Discarding (%) would leave less deadwood but no more useful draws",
                claim -> {
                    Cards instead = hand.without(card(claim.group(1)));
                    assertThat(setup.penalty(instead)).isLessThan(setup.penalty(kept));
                    assertThat(draws(instead, "extend").size())
                            .isLessThanOrEqualTo(draws(kept, "extend").size());
                });
        checks.put(
                "Keep (%): it could form a meld with @, while",
                claim -> {
                    for (int partner : cards(claim.group(2)).kinds()) {
                        assertThat(kept.has(partner)).isTrue();
                        assertThat(melds(
                                        card(claim.group(1)),
                                        setup.withoutWilds(view.unseen()).with(partner)))
                                .anyMatch(pair -> pair.has(partner));
                    }
                });
        checks.put(
                "No single draw would give you gin",
                claim -> assertThat(draws(kept, "win the deal").size()).isZero());
        checks.put(
                "with it, # more unseen NOUN would make one",
                claim -> assertNumbers(
                        claim,
                        draws(hand.with(top), "extend")
                                .minus(draws(hand, "extend"))
                                .size()));
        checks.put(
                "# of the # unseen NOUN would do more",
                claim -> assertNumbers(
                        claim,
                        unseen(card -> least(hand.with(card), Cell.NONE) < least(hand.with(top), top))
                                .size(),
                        view.unseen().size()));
        checks.put(
                "# of the # unseen NOUN would get you below #",
                claim -> assertNumbers(
                        claim,
                        unseen(card -> least(kept.with(card), Cell.NONE) < number(claim, 3))
                                .size(),
                        view.unseen().size()));
        checks.put(
                "Taking (%) (?:gives you gin|wins the deal)",
                claim -> assertThat(wins(hand.with(top))).isTrue());
        checks.put(
                "(%) does not complete your hand",
                claim -> assertThat(wins(hand.with(top))).isFalse());
        checks.put(
                "(%) gives you a pure run",
                claim -> assertThat(!hasPureRun(hand) && hasPureRun(hand.with(top)))
                        .isTrue());
        checks.put(
                "(%) (?:fits|would fit) into (?:the (?:run|set) ((?:%[ =]?)+)|a )",
                claim -> {
                    assertThat(loose(hand.with(top))).isLessThanOrEqualTo(loose(hand));
                    if (claim.group(2) != null) {
                        Cards meld = cards(claim.group(2).replaceAll("=\\w+", ""));
                        assertThat(meld.has(top)
                                        && loose(meld) == 0
                                        && meld.minus(hand.with(top)).isEmpty())
                                .isTrue();
                    }
                });
    }

    private void addHands() {
        checks.put(
                "(%) (?:adds nothing to your melds|goes with nothing|is a spare copy)",
                claim -> assertThat(loose(kept.with(card(claim.group(1))))).isGreaterThan(loose(kept)));
        checks.put(
                "(?:leaves|your|now, with|knocks with) (?:deadwood|penalty) of #",
                claim -> assertNumbers(claim, setup.penalty(kept)));
        checks.put("could knock with deadwood of #", claim -> {
            assertThat(obvious.kind()).isEqualTo(Kind.KNOCK);
            assertNumbers(claim, least(hand, state.taken()));
        });
        checks.put("gets down to #", claim -> assertNumbers(claim, least(hand, state.taken())));
        checks.put(
                "discarding % would leave #",
                claim -> assertNumbers(
                        claim, move.kind() == Kind.KNOCK ? least(hand, state.taken()) : loose(obvious.kept(hand))));
        checks.put("(?:leaves|have) # NOUN outside melds", claim -> assertNumbers(claim, loose(kept)));
        checks.put("puts # more NOUN in melds", claim -> assertNumbers(claim, loose(hand) + 1 - loose(hand.with(top))));
        checks.put(
                "cuts your (?:deadwood|penalty) from # to #",
                claim -> assertNumbers(claim, setup.penalty(hand), least(hand.with(top), top)));
        checks.put(
                "have # of the # pairs",
                claim -> assertNumbers(
                        claim, pairs(move.kind() == Kind.TAKE ? hand.with(top) : kept), setup.rules.dealt / 2));
        checks.put(
                "(?:no|need a) pure run", claim -> assertThat(hasPureRun(kept)).isFalse());
        checks.put(
                "(?:and|with) # jokers?\\b",
                claim -> assertNumbers(claim, (int)
                        IntStream.of(hand.cells()).filter(setup.wilds::isWild).count()));
        checks.put("a drop for #", claim -> assertNumbers(claim, dropCost()));
        checks.put("you would pay #", claim -> assertNumbers(claim, setup.penalty(hand)));
        checks.put("You are on #, so (\\w+)", claim -> {
            int total = setup.total(view.seat());
            assertNumbers(claim, total);
            assertThat(total + (claim.group(2).equals("losing") ? setup.penalty(hand) : dropCost()))
                    .isGreaterThan(100);
        });
        checks.put("bonus of #", claim -> assertNumbers(claim, 25 * setup.rules.game.multiplier(setup)));
        checks.put("stock is down to #", claim -> assertNumbers(claim, state.stock()));
        checks.put(
                "are # points behind",
                claim -> assertNumbers(claim, setup.total(1 - view.seat()) - setup.total(view.seat())));
        checks.put("need only # more", claim -> assertNumbers(claim, 100 - setup.total(view.seat())));
    }

    private void addRisks() {
        Cards outside = setup.rules.all.minus(hand).minus(state.shown());
        checks.put(
                "(%) is safe",
                claim -> assertThat(melds(card(claim.group(1)), outside)).isEmpty());
        checks.put(
                "(%) is fairly safe",
                claim -> assertThat(melds(card(claim.group(1)), setup.withoutWilds(outside)))
                        .isEmpty());
        checks.put(
                "(%) is safe: both its neighbours are gone",
                claim -> {
                    int card = card(claim.group(1));
                    assertThat(view.gone().has(Cell.next(card)) && view.gone().has(Cell.along(card, -1)))
                            .isTrue();
                });
        checks.put(
                "took @, so (%) (would|may)",
                claim -> {
                    Cards took = cards(claim.group(1));
                    assertThat(took.minus(state.known(state.next(view.seat()))).size())
                            .isZero();
                    assertThat(melds(
                                    card(claim.group(2)),
                                    claim.group(3).equals("would") ? took : setup.withoutWilds(outside)))
                            .anyMatch(pair -> !pair.minus(took).equals(pair));
                });
        checks.put(
                "discarded (%) earlier",
                claim -> assertThat(state.log())
                        .anyMatch(event ->
                                event.seat == state.next(view.seat()) && event.move.card() == card(claim.group(1))));
        checks.put(
                "(%) is less likely to help anybody: it fits # melds? that others could still make, and (%) fits #",
                claim -> {
                    assertThat(melds(card(claim.group(1)), setup.withoutWilds(outside)))
                            .hasSize(number(claim, 2));
                    assertThat(melds(card(claim.group(3)), setup.withoutWilds(outside)))
                            .hasSize(number(claim, 4));
                });
        checks.put(
                "(%), which has more room to grow: it fits # melds? that you could still make, and (%) fits #",
                claim -> {
                    Cards within = setup.withoutWilds(hand.plus(view.unseen()));
                    assertThat(melds(card(claim.group(1)), within)).hasSize(number(claim, 2));
                    assertThat(melds(card(claim.group(3)), within)).hasSize(number(claim, 4));
                });
        checks.put("@ wait for @, which (?:is|are) already (in the pile|gone)", claim -> {
            Cards waiting = cards(claim.group(1));
            assertThat(waiting.minus(hand).size()).isZero();
            for (int card : cards(claim.group(2)).kinds()) {
                assertThat(melds(card, waiting)).isNotEmpty();
                Cards where = claim.group(3).equals("gone")
                        ? view.gone()
                        : Cards.of(state.pile().cells());
                assertThat(where.count(card)).isEqualTo(setup.rules.all.count(card));
            }
        });
    }

    private void addRacks() {
        if (!setup.rules.game.hasTable()) {
            return;
        }
        Cards laid = view.laidBy(move);
        Cards most = view.laidBy(obvious);
        int smallest = IntStream.range(0, setup.players)
                .filter(seat -> seat != view.seat())
                .map(state::size)
                .min()
                .orElseThrow();
        int after = setup.cost(hand.minus(laid));
        int afterMost = setup.cost(hand.minus(most));
        checks.put("This (?:lays|opens with) # NOUN", claim -> assertNumbers(claim, laid.size()));
        checks.put("the most that you can lay", claim -> assertThat(laid.size()).isEqualTo(most.size()));
        checks.put(
                "(?:could lay|of a possible) #",
                claim -> assertNumbers(claim, hand.size() - Measure.CARDS.cardsLeft(Setup.loss(view.atTable(hand)))));
        checks.put("cuts your rack from # to #", claim -> assertNumbers(claim, setup.cost(hand), after));
        checks.put("rack costs # points? instead of #", claim -> assertNumbers(claim, after, afterMost));
        checks.put("most tiles would leave #", claim -> assertNumbers(claim, afterMost));
        checks.put("has (?:only |at least )?# NOUN", claim -> assertNumbers(claim, smallest));
        checks.put("(?:Yours is|leaves you) # points?, and nobody else", claim -> {
            assertNumbers(claim, after);
            assertThat(IntStream.of(view.unseen().cells())
                            .map(setup.wilds::cost)
                            .sorted()
                            .limit(smallest)
                            .sum())
                    .isGreaterThan(after);
        });
        checks.put("melds worth # to open", claim -> {
            assertNumbers(claim, setup.rules.turn.opening());
            assertThat(Legality.legal(view)).hasSize(1);
        });
    }

    private Cards draws(Cards cards, String effect) {
        if (effect.contains("extend")) {
            return unseen(card -> loose(cards.with(card)) <= loose(cards));
        }
        return unseen(
                effect.contains("pure") || effect.equals("make one")
                        ? card -> hasPureRun(cards.with(card))
                        : card -> wins(cards.with(card)));
    }

    private Cards unseen(IntPredicate test) {
        return Cards.of(IntStream.of(view.unseen().cells()).filter(test).toArray());
    }

    private boolean wins(Cards drawn) {
        return IntStream.of(drawn.kinds()).anyMatch(discard -> setup.isAllMelded(drawn.without(discard)))
                || setup.rules.turn.has(Feature.MELD_ALL) && setup.isAllMelded(drawn);
    }

    /** The lowest penalty after a discard, which may not be the only copy of {@code barred}. */
    private int least(Cards drawn, int barred) {
        return IntStream.of((barred == Cell.NONE ? drawn : drawn.without(barred)).kinds())
                .map(discard -> setup.penalty(drawn.without(discard)))
                .min()
                .orElseThrow();
    }

    private int loose(Cards cards) {
        Problem.Options options = new Problem.Options(Measure.CARDS, true, false, false);
        return setup.solve(Problem.of(setup.anyMelds, cards.cells(), List.of(), options, false))
                .leftCount();
    }

    /** Under rules that require a pure run, the solver lays nothing without one. */
    private boolean hasPureRun(Cards cards) {
        return Measure.CARDS.cardsLeft(setup.loss(cards, Measure.CARDS)) < cards.size();
    }

    private int pairs(Cards cards) {
        Cards plain = setup.withoutWilds(cards);
        int pairs =
                IntStream.of(plain.kinds()).map(card -> plain.count(card) / 2).sum();
        return Math.min(cards.size() / 2, pairs + cards.size() - plain.size());
    }

    /** Each different two of these cards that make a meld with the card. */
    private List<Cards> melds(int card, Cards among) {
        List<Cards> found = new ArrayList<>();
        for (int one : among.kinds()) {
            for (int two : among.without(one).kinds()) {
                Cards pair = Cards.of(new int[] {one, two});
                if (one <= two
                        && Setup.loss(Problem.of(
                                        setup.anyMelds,
                                        pair.with(card).cells(),
                                        List.of(),
                                        new Problem.Options(Measure.CARDS, true, false, false),
                                        false))
                                == 0) {
                    found.add(pair);
                }
            }
        }
        return found;
    }

    private int dropCost() {
        return ((IndianGame) setup.rules.game).dropCost(state, view.seat());
    }

    private int card(String name) {
        return cards(name).cells()[0];
    }

    private Cards cards(String list) {
        return Cards.of(CardReader.cells(setup.rules.deck, list.replaceAll(",| or| and", ""), "reason"));
    }

    private static int number(Matcher claim, int group) {
        return claim.group(group).equals("none") ? 0 : Integer.parseInt(claim.group(group));
    }

    private static void assertNumbers(Matcher claim, int... expected) {
        for (int i = 0; i < expected.length; i++) {
            assertThat(number(claim, i + 1)).as(claim.group()).isEqualTo(expected[i]);
        }
    }
}
