package dev.bestmove.bench;

import dev.bestmove.rummy.Advice;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Scorer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gin, Okey and Indian rummy on random hands, from a list of cards. */
final class HandJobs {
    /** Too many for the processor to learn their branches. */
    static final int GIN_HANDS = 1 << 16;

    static final int BATCH = 1024;

    private HandJobs() {}

    /** A hand, and the card turned up as the rules name it. */
    record Dealt(Rules rules, List<Card> cards, String cut) {
        Position position() {
            Position.Builder position = Position.of(Hand.of(rules, cards));
            return switch (rules.wilds()) {
                case INDICATOR -> position.indicator(cut).build();
                case RANK -> position.wild(cut).build();
                case JOKERS -> position.build();
            };
        }
    }

    static List<Card> shuffled(Rules rules, Random random) {
        List<Card> deck = new ArrayList<>(rules.deck());
        Collections.shuffle(deck, random);
        return deck;
    }

    static Dealt[] deals(Rules rules, int size, int count) {
        Random random = new Random(1);
        return Stream.generate(() -> {
                    List<Card> deck = shuffled(rules, random);
                    Card cut = deck.stream()
                            .skip(size)
                            .filter(card -> !card.isJoker())
                            .findFirst()
                            .orElseThrow();
                    return new Dealt(
                            rules,
                            List.copyOf(deck.subList(0, size)),
                            rules.wilds() == Rules.Wilds.RANK ? Integer.toString(cut.rank()) : cut.toString());
                })
                .limit(count)
                .toArray(Dealt[]::new);
    }

    static Job named(String game, String work) {
        Rules rules = Rules.named(game);
        Scorer scorer = new Scorer();
        if (game.equals("gin")) {
            Dealt[] hands = deals(rules, 11, GIN_HANDS);
            return Job.batched(
                    hands.length, BATCH, i -> scorer.score(hands[i].position()).penalty());
        }
        if (work.equals("score")) {
            Dealt[] hands = deals(rules, rules.handSize() + 1, 10_000);
            return Job.of(
                    hands.length, i -> 1000L * scorer.score(hands[i].position()).laid() + scorer.penalty());
        }
        Dealt[] hands =
                work.equals("discards") ? deals(rules, rules.handSize() + 1, 100) : deals(rules, rules.handSize(), 500);
        return new Job(
                hands.length,
                1,
                i -> Rummy.advise(hands[i].position()).choices().size(),
                i -> inFull(Rummy.advise(hands[i].position())));
    }

    private static String inFull(Advice advice) {
        return advice.now().laid() + " " + advice.now().penalty() + " " + advice.unseen()
                + advice.choices().stream()
                        .map(choice -> List.of(
                                        choice.action(),
                                        choice.card(),
                                        choice.penalty(),
                                        choice.expected(),
                                        choice.chance(),
                                        choice.helps(),
                                        choice.fromPairs())
                                .toString())
                        .sorted()
                        .collect(Collectors.joining());
    }
}
