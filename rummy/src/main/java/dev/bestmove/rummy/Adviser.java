package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Weighs each choice by solving the hand with every card that could be drawn. */
final class Adviser {
    private static final Comparator<Advice.Choice> BEST_FIRST = Comparator.<Advice.Choice>comparingInt(
                    choice -> -Wins.worth(choice.win()))
            .thenComparingDouble(Advice.Choice::expected)
            .thenComparingInt(Advice.Choice::penalty);

    private final Position position;
    private final Scorer scorer;
    private final Effort effort;
    private final Map<Card, Integer> unseen = new LinkedHashMap<>();
    private final @Nullable Card upcard;
    private int total;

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
                            ? "the hand has drawn already; with an upcard it has " + position.rules.handSize() + " "
                                    + position.rules.notation().noun() + "s"
                            : "these rules have no upcard; leave it out");
        }
        count.add(List.of(card), "upcard");
        return card.card();
    }

    Advice advise() {
        Play now = Wins.best(position, scorer);
        List<Advice.Choice> choices = position.rules.handSize() == 0
                ? waits(now)
                : position.discards
                        ? discards(
                                position.hand, position.hand.stream().distinct().toList())
                        : draws();
        if (looksAhead(now)) {
            Optional<Card> first = choices.stream()
                    .flatMap(choice -> choice.card().stream())
                    .filter(card -> isAsGood(card, now))
                    .findFirst();
            return new Advice(withDiscard(first, now), choices, total, !scorer.stop.stopped());
        }
        return new Advice(now, choices, total, !scorer.stop.stopped());
    }

    /** The best play, with the discard that advice prefers among its equals if the position asks for that. */
    Play play() {
        Play play = Wins.best(position, scorer);
        if (!looksAhead(play)) {
            return play;
        }
        List<Card> equal = position.hand.stream()
                .distinct()
                .filter(card -> isAsGood(card, play))
                .toList();
        return withDiscard(firstOf(position.hand, equal), play);
    }

    private boolean looksAhead(Play play) {
        return position.options.lookAhead() && play.discard().isPresent() && play.optimal();
    }

    private Play withDiscard(Optional<Card> card, Play play) {
        Play chosen =
                card.isEmpty() || card.equals(play.discard()) ? play : Wins.discarding(card.get(), position, scorer);
        return scorer.stop.stopped() ? Wins.unproven(play, position) : chosen;
    }

    private boolean isAsGood(Card discard, Play play) {
        if (position.options.keepJokers()
                && position.isWild(discard)
                && !play.left().isEmpty()
                && !position.hand.stream().allMatch(position::isWild)) {
            return false;
        }
        scorer.scoreNext(position.without(discard));
        return scorer.laid() == play.laid()
                && scorer.penalty() == play.penalty()
                && (play.win().isEmpty()
                        || Wins.worth(Wins.discarding(discard, position, scorer).win()) == Wins.worth(play.win()));
    }

    /** Which of some discards advice ranks first. */
    private Optional<Card> firstOf(List<Card> hand, List<Card> cards) {
        return cards.size() == 1
                ? Optional.of(cards.get(0))
                : discards(hand, cards).stream().findFirst().flatMap(Advice.Choice::card);
    }

    private List<Advice.Choice> discards(List<Card> hand, List<Card> cards) {
        List<Advice.Choice> choices = new ArrayList<>();
        for (int i = 0; i < cards.size() && !scorer.stop.stopped(); i++) {
            List<Card> kept = without(hand, cards.get(i));
            Optional<Play.Win> win = penalty(alone(kept)) == 0
                    ? Wins.discarding(cards.get(i), alone(hand), scorer).win()
                    : Optional.empty();
            afterDraw(Advice.Action.DISCARD, Optional.of(cards.get(i)), kept, win)
                    .ifPresent(choices::add);
            effort.report((i + 1.0) / cards.size());
        }
        choices.sort(BEST_FIRST);
        return choices;
    }

    /** On a tie the blind draw comes first, since it shows the other players nothing. */
    private List<Advice.Choice> draws() {
        List<Advice.Choice> choices = new ArrayList<>();
        afterDraw(Advice.Action.DRAW, Optional.empty(), position.hand, Optional.empty())
                .ifPresent(choices::add);
        // Where a rank is wild, nobody may take a wild card that was thrown away.
        if (upcard != null
                && !choices.isEmpty()
                && !(position.rules.wilds() == Rules.Wilds.RANK && position.isWild(upcard))) {
            Advice.Choice take = take(upcard, choices.get(0).penalty());
            if (!scorer.stop.stopped()) {
                choices.add(take);
            }
        }
        choices.sort(BEST_FIRST);
        return choices;
    }

    private Advice.Choice take(Card card, int before) {
        List<Card> hand = with(position.hand, card);
        Position taken = alone(hand);
        Play play = Answer.find(taken, scorer);
        int after = 0;
        if (play.discard().isPresent()) {
            // In a game with knocking, the card just taken may not go straight back.
            TreeMap<Integer, List<Card>> byPenalty = (position.rules.knock() > 0 ? position.hand : hand)
                    .stream()
                            .distinct()
                            .collect(Collectors.groupingBy(
                                    discard -> penalty(taken.without(discard)), TreeMap::new, Collectors.toList()));
            after = byPenalty.firstKey();
            List<Card> equal = byPenalty.firstEntry().getValue();
            play = Wins.discarding(firstOf(hand, equal).orElse(equal.get(0)), taken, scorer);
        }
        return new Advice.Choice(
                Advice.Action.TAKE, play.discard(), before, after, 0, List.of(), fromPairs(taken), play.win());
    }

    /** Empty if the search was stopped before every draw had been solved. */
    private Optional<Advice.Choice> afterDraw(
            Advice.Action action, Optional<Card> card, List<Card> hand, Optional<Play.Win> win) {
        Position kept = alone(hand);
        int before = penalty(kept);
        long sum = 0;
        List<Advice.Draw> helps = new ArrayList<>();
        for (Map.Entry<Card, Integer> draw : unseen.entrySet()) {
            int after = penalty(alone(with(hand, draw.getKey())));
            if (scorer.stop.stopped()) {
                return Optional.empty();
            }
            sum += (long) after * draw.getValue();
            if (after < before) {
                helps.add(draw(draw, after));
            }
        }
        helps.sort(Comparator.comparingInt(Advice.Draw::penalty));
        double chance = helps.stream().mapToInt(Advice.Draw::copies).sum() / Math.max(1.0, total);
        return Optional.of(new Advice.Choice(
                        action,
                        card,
                        before,
                        total == 0 ? before : (double) sum / total,
                        chance,
                        helps,
                        fromPairs(kept),
                        win))
                .filter(choice -> !scorer.stop.stopped());
    }

    private List<Advice.Choice> waits(Play now) {
        List<Advice.Draw> draws = new ArrayList<>();
        boolean room = position.rules.handLimit() == 0 || position.hand.size() < position.rules.handLimit();
        for (Map.Entry<Card, Integer> draw : unseen.entrySet()) {
            if (room && !scorer.stop.spend(1)) {
                Position drawn = new Position(
                        position.wilds, with(position.hand, draw.getKey()), position.table, position.options, false);
                if (scorer.scoreNext(drawn).optimal() && scorer.laid() > now.laid()) {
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
                new Position.Options(Goal.POINTS, position.options.opened(), false, false, false, List.of());
        List<Meld> table = position.rules.tableUse() == Rules.TableUse.REARRANGED ? position.table : List.of();
        return new Position(position.wilds, hand, table, options, hand.size() > position.rules.handSize());
    }

    private int penalty(Position hand) {
        scorer.stop.spend(1);
        return scorer.rawPenalty(hand);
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
