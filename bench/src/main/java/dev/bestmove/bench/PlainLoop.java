package dev.bestmove.bench;

import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Scorer;
import dev.bestmove.rummy.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Deals between two {@code simple} bots, as a bot writer would play them with lists of cards and the solvers of any
 * release. It checks no action, and keeps no view or log.
 */
final class PlainLoop {
    private final Rules rules;
    private final Scorer scorer = new Scorer();
    private final Random random;
    private final List<List<Card>> hands = new ArrayList<>();
    private final Deque<Card> stock = new ArrayDeque<>();
    private final List<Card> pile = new ArrayList<>();
    private Card cut;
    private String wild = "";

    /** The actions of all deals so far. */
    long actions;

    PlainLoop(Rules rules, long seed) {
        this.rules = rules;
        random = new Random(seed);
        cut = rules.deck().get(0);
    }

    /** Plays a deal, and returns its score. */
    int play() {
        int size = rules.handSize() > 0 ? rules.handSize() : 14;
        List<Card> deck = HandJobs.shuffled(rules, random);
        while (rules.wilds() == Rules.Wilds.INDICATOR && deck.get(2 * size).isJoker()) {
            deck = HandJobs.shuffled(rules, random);
        }
        hands.clear();
        hands.add(new ArrayList<>(deck.subList(0, size)));
        hands.add(new ArrayList<>(deck.subList(size, 2 * size)));
        stock.clear();
        stock.addAll(deck.subList(2 * size, deck.size()));
        pile.clear();
        return rules.knock() > 0 ? gin() : rules.handSize() > 0 ? declaring() : rummikub();
    }

    private Scorer score(List<Card> hand) {
        Position.Builder position = Position.of(Hand.of(rules, hand));
        return scorer.score(
                switch (rules.wilds()) {
                    case INDICATOR -> position.indicator(wild).build();
                    case RANK -> position.wild(wild).build();
                    case JOKERS -> position.build();
                });
    }

    private static List<Card> without(List<Card> hand, int index) {
        List<Card> rest = new ArrayList<>(hand);
        rest.remove(index);
        return rest;
    }

    private int gin() {
        pile.add(stock.remove());
        boolean first = melds(pile.get(0), hands.get(0));
        int seat = !first && melds(pile.get(0), hands.get(1)) ? 1 : 0;
        actions += first ? 0 : 2 - seat;
        for (Set<List<Object>> used = new HashSet<>(); stock.size() > 2; seat = 1 - seat) {
            List<Card> hand = hands.get(seat);
            boolean takes = melds(pile.get(pile.size() - 1), hand);
            Card got = takes ? pile.remove(pile.size() - 1) : stock.remove();
            hand.add(got);
            int least = Integer.MAX_VALUE;
            int best = 0;
            for (int i = 0, ties = 0; i < hand.size() - (takes ? 1 : 0); i++) {
                if (!takes || !used.contains(List.of(seat, got, hand.get(i)))) {
                    int deadwood = score(without(hand, i)).penalty();
                    ties = deadwood < least ? 1 : deadwood == least ? ties + 1 : ties;
                    best = deadwood <= least && random.nextInt(ties) == 0 ? i : best;
                    least = Math.min(least, deadwood);
                }
            }
            used.add(List.of(seat, got, hand.get(best)));
            pile.add(hand.remove(best));
            actions += 2;
            if (least <= rules.knock()) {
                List<Meld> shown =
                        Rummy.solve(Position.of(Hand.of(rules, hand)).build()).melds();
                Position defence = Position.of(Hand.of(rules, hands.get(1 - seat)))
                        .table(Table.of(rules, shown))
                        .build();
                return scorer.score(defence).penalty() - least;
            }
        }
        return 0;
    }

    private static boolean melds(Card card, List<Card> hand) {
        int alike = 0;
        int ranks = 1 << card.rank();
        for (Card held : hand) {
            alike += held.rank() == card.rank() ? 1 : 0;
            ranks |= held.suit() == card.suit() ? 1 << held.rank() : 0;
        }
        return alike >= 2 || (ranks & ranks << 1 & ranks << 2 & 7 << card.rank()) != 0;
    }

    private int declaring() {
        boolean okey = rules.wilds() == Rules.Wilds.INDICATOR;
        cut = stock.remove();
        wild = okey ? cut.toString() : Integer.toString(Math.max(1, cut.rank()));
        if (!okey) {
            pile.add(stock.remove());
        }
        for (int turn = 0; turn < 5000 && !(okey && stock.isEmpty()); turn++) {
            List<Card> hand = hands.get(turn % 2);
            draw(hand, !pile.isEmpty() && (okey || turn == 0 || !isWild(pile.get(pile.size() - 1))));
            actions += 2;
            int least = score(hand).penalty();
            if (scorer.laid() == rules.handSize()) {
                return okey ? 2 : score(hands.get(1 - turn % 2)).penalty();
            }
            Collections.shuffle(hand, random);
            int best = 0;
            while (best < hand.size() - 1 && score(without(hand, best)).penalty() > least) {
                best++;
            }
            pile.add(hand.remove(best));
        }
        return 0;
    }

    private boolean isWild(Card card) {
        return card.isJoker() || card.rank() == Math.max(1, cut.rank());
    }

    private void draw(List<Card> hand, boolean mayTake) {
        if (mayTake) {
            int before = score(hand).penalty();
            hand.add(pile.get(pile.size() - 1));
            if (score(hand).penalty() < before) {
                pile.remove(pile.size() - 1);
                return;
            }
            hand.remove(hand.size() - 1);
        }
        if (stock.isEmpty()) {
            List<Card> under = pile.subList(0, pile.size() - 1);
            Collections.shuffle(under, random);
            stock.addAll(under);
            under.clear();
        }
        hand.add(stock.remove());
    }

    private int rummikub() {
        Table table = Table.of(rules, List.of());
        boolean[] opened = new boolean[2];
        for (int seat = 0, passes = 0; passes < 2; seat = 1 - seat) {
            Play play = Rummy.solve(Position.of(Hand.of(rules, hands.get(seat)))
                    .table(table)
                    .opened(opened[seat])
                    .build());
            actions++;
            passes = play.laid() == 0 && stock.isEmpty() ? passes + 1 : 0;
            if (play.left().isEmpty()) {
                return hands.get(1 - seat).stream()
                        .mapToInt(tile -> tile.isJoker() ? rules.wildCost() : tile.rank())
                        .sum();
            } else if (play.laid() > 0) {
                table = Table.of(rules, play.melds());
                hands.set(seat, new ArrayList<>(play.left()));
                opened[seat] = true;
            } else if (!stock.isEmpty()) {
                hands.get(seat).add(stock.remove());
            }
        }
        return 0;
    }
}
