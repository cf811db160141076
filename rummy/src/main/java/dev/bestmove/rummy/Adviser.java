package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Weighs each choice by solving the hand with every card that could be drawn. */
final class Adviser {
    private final Position position;
    private final Scorer scorer;
    private final Effort effort;
    private final Map<Card, Integer> unseen = new LinkedHashMap<>();
    private final @Nullable Card upcard;
    private int total;
    private boolean optimal = true;

    Adviser(Position position, String upcard, Scorer scorer, Effort effort) {
        this.position = position;
        this.scorer = scorer;
        this.effort = effort;
        CardCount count = new CardCount(position.rules);
        position.hand.forEach(count::take);
        position.table.forEach(meld -> meld.cards().forEach(count::take));
        this.upcard = upcard.isBlank() ? null : upcard(upcard, count);
        // An upcard that is also listed as seen is one card, where the deck has no other.
        position.options.gone().forEach(count::take);
        for (Card card : position.rules.deck()) {
            if (count.left(card) > 0 && unseen.put(card, count.left(card)) == null) {
                total += count.left(card);
            }
        }
    }

    private Card upcard(String text, CardCount count) {
        Typed card = CardReader.one(position.rules, text, "upcard");
        if (position.rules.handSize() == 0 || position.discards) {
            throw card.error(
                    "upcard",
                    position.discards
                            ? "the hand has drawn already; with an upcard it has " + position.rules.handSize()
                                    + " cards"
                            : "these rules have no upcard; leave it out");
        }
        count.add(List.of(card), "upcard");
        return card.card();
    }

    Advice advise() {
        Play now = Answer.find(position, scorer, effort.deadline());
        List<Advice.Choice> choices =
                position.rules.handSize() == 0 ? waits(now) : position.discards ? discards() : draws();
        return new Advice(now, choices, total, optimal && now.optimal());
    }

    private List<Advice.Choice> discards() {
        List<Advice.Choice> choices = new ArrayList<>();
        List<Card> cards = position.hand.stream().distinct().toList();
        for (Card card : cards) {
            if (!choices.isEmpty() && effort.deadline().passed()) {
                optimal = false;
                break;
            }
            choices.add(afterDraw(Advice.Action.DISCARD, Optional.of(card), without(position.hand, card)));
            effort.report(choices.size() / (double) cards.size());
        }
        return ranked(choices);
    }

    /** On a tie the blind draw comes first, since it shows the other players nothing. */
    private List<Advice.Choice> draws() {
        List<Advice.Choice> choices =
                new ArrayList<>(List.of(afterDraw(Advice.Action.DRAW, Optional.empty(), position.hand)));
        if (upcard != null) {
            List<Card> hand = with(position.hand, upcard);
            Position taken = alone(hand);
            Optional<Card> discard =
                    Answer.find(taken, scorer, effort.deadline()).discard();
            if (discard.isPresent()) {
                discard = hand.stream().min(Comparator.comparingInt(card -> penalty(alone(without(hand, card)))));
            }
            choices.add(new Advice.Choice(
                    Advice.Action.TAKE,
                    discard,
                    choices.get(0).penalty(),
                    penalty(taken),
                    0,
                    List.of(),
                    fromPairs(taken)));
        }
        return ranked(choices);
    }

    private static List<Advice.Choice> ranked(List<Advice.Choice> choices) {
        choices.sort(Comparator.comparingDouble(Advice.Choice::expected).thenComparingInt(Advice.Choice::penalty));
        return choices;
    }

    private Advice.Choice afterDraw(Advice.Action action, Optional<Card> card, List<Card> hand) {
        Position kept = alone(hand);
        int before = penalty(kept);
        long sum = 0;
        List<Advice.Draw> helps = new ArrayList<>();
        for (Map.Entry<Card, Integer> draw : unseen.entrySet()) {
            int after = penalty(alone(with(hand, draw.getKey())));
            sum += (long) after * draw.getValue();
            if (after < before) {
                helps.add(draw(draw, after));
            }
        }
        helps.sort(Comparator.comparingInt(Advice.Draw::penalty));
        double chance = helps.stream().mapToInt(Advice.Draw::copies).sum() / Math.max(1.0, total);
        return new Advice.Choice(
                action, card, before, total == 0 ? before : (double) sum / total, chance, helps, fromPairs(kept));
    }

    private List<Advice.Choice> waits(Play now) {
        List<Advice.Draw> draws = new ArrayList<>();
        boolean room = position.rules.handLimit() == 0 || position.hand.size() < position.rules.handLimit();
        for (Map.Entry<Card, Integer> draw : unseen.entrySet()) {
            if (room && optimal) {
                Position drawn = new Position(
                        position.wilds, with(position.hand, draw.getKey()), position.table, position.options, false);
                optimal = scorer.score(drawn, effort.deadline()).optimal()
                        && !effort.deadline().passed();
                if (scorer.laid() > now.laid()) {
                    draws.add(draw(draw, scorer.goal.penalty(scorer.loss)));
                }
            }
        }
        return draws.stream()
                .sorted(Comparator.comparingInt(Advice.Draw::laid).reversed().thenComparingInt(Advice.Draw::penalty))
                .map(draw -> new Advice.Choice(
                        Advice.Action.WAIT,
                        Optional.of(draw.card()),
                        now.penalty(),
                        draw.penalty(),
                        draw.chance(),
                        List.of(draw),
                        OptionalInt.empty()))
                .toList();
    }

    private Advice.Draw draw(Map.Entry<Card, Integer> draw, int penalty) {
        return new Advice.Draw(
                draw.getKey(), draw.getValue(), draw.getValue() / (double) total, scorer.laid(), penalty);
    }

    /** A later turn of the same deal. A knocker's table only shows which cards are gone; a shared one can be used. */
    private Position alone(List<Card> hand) {
        Position.Options options =
                new Position.Options(Goal.POINTS, position.options.opened(), false, false, List.of());
        List<Meld> table = position.rules.tableUse() == Rules.TableUse.REARRANGED ? position.table : List.of();
        return new Position(position.wilds, hand, table, options, hand.size() > position.rules.handSize());
    }

    private int penalty(Position hand) {
        int penalty = scorer.rawPenalty(hand, effort.deadline());
        optimal &= scorer.optimal();
        return penalty;
    }

    private static OptionalInt fromPairs(Position hand) {
        return hand.rules.pairs() ? OptionalInt.of(Math.max(0, Pairing.shortfall(hand))) : OptionalInt.empty();
    }

    private static List<Card> with(List<Card> hand, Card card) {
        List<Card> more = new ArrayList<>(hand);
        more.add(card);
        return more;
    }

    private static List<Card> without(List<Card> hand, Card card) {
        List<Card> fewer = new ArrayList<>(hand);
        fewer.remove(card);
        return fewer;
    }
}
