package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A slow reference version of the referee, for the presets. It uses lists of cards and the public solver, and has each
 * game's rules written out separately. It takes only legal actions, as text.
 */
final class SlowDeal {
    final List<List<Card>> hands = new ArrayList<>();
    final List<Card> stock;
    final List<Card> pile = new ArrayList<>();
    List<Integer> scores;
    int turn;

    private final Rules rules;
    private final boolean gin;
    private final boolean okey;
    private final boolean rummikub;
    private final boolean pool;
    private final Map<Integer, Integer> dropped = new HashMap<>();
    private final Set<Integer> begun = new HashSet<>();
    private List<Card> table = List.of();
    private Card cut;
    private Card taken;
    private boolean anyDiscard;
    private int passes;
    private int knockLimit = 10;
    private int factor = 1;

    /** {@code out} has the seats that are out of a pool. The lowest of the other seats plays first. */
    SlowDeal(Rules rules, int players, List<Card> deck, Set<Integer> out) {
        this.rules = rules;
        gin = rules.knockRules().knock() > 0;
        okey = rules.equals(Rules.OKEY);
        rummikub = rules.handRules().handSize() == 0;
        pool = rules.equals(Rules.POOL_101) || rules.equals(Rules.POOL_201);
        stock = new ArrayList<>(deck);
        for (int seat = 0; seat < players; seat++) {
            List<Card> dealt = stock.subList(
                    0,
                    out.contains(seat) ? 0 : rummikub ? 14 : rules.handRules().handSize());
            hands.add(new ArrayList<>(dealt));
            dealt.clear();
        }
        out.forEach(seat -> dropped.put(seat, 0));
        while (out.contains(turn)) {
            turn++;
        }
        cut = gin || rummikub ? null : stock.remove(0);
        if (!okey && !rummikub) {
            pile.add(stock.remove(0));
        }
        if (rules.equals(Rules.OKLAHOMA)) {
            String upcard = pile.get(0).toString();
            knockLimit = upcard.startsWith("A") ? 0 : upcard.matches("[2-9].") ? upcard.charAt(0) - '0' : 10;
            factor = upcard.endsWith("S") ? 2 : 1;
        }
    }

    private Position.Builder position(List<Card> hand) {
        Position.Builder position = Position.of(Hand.of(rules, hand));
        return cut == null ? position : okey ? position.indicator(cut) : position.wild(Math.max(1, cut.rank()));
    }

    private Play best(List<Card> hand) {
        return Rummy.solve(position(hand).build());
    }

    private static List<Card> without(List<Card> hand, Card card) {
        List<Card> rest = new ArrayList<>(hand);
        rest.remove(card);
        return rest;
    }

    /** But for Rummikub's plays. */
    Set<String> legal() {
        List<Card> hand = hands.get(turn);
        if (rummikub) {
            return Set.of(stock.isEmpty() ? "pass" : "draw");
        }
        if (hand.size() == rules.handRules().handSize()) {
            if (gin) {
                return !begun.isEmpty() ? Set.of("take", "draw") : passes < 2 ? Set.of("take", "pass") : Set.of("draw");
            }
            if (okey) {
                return pile.isEmpty() ? Set.of("draw") : Set.of("take", stock.isEmpty() ? "pass" : "draw");
            }
            boolean barred = anyDiscard && position(hand).build().isWild(pile.get(pile.size() - 1));
            return barred ? Set.of("draw", "drop") : Set.of("take", "draw", "drop");
        }
        Set<String> legal = new HashSet<>();
        for (Card card : gin ? without(hand, taken) : hand) {
            legal.add("discard " + card);
            Play rest = best(without(hand, card));
            if (gin ? rest.penalty() <= knockLimit : rest.left().isEmpty()) {
                legal.add((gin ? "knock " : "declare ") + card);
            }
        }
        if (rules.handRules().meldAll() && best(hand).laid() == 11) {
            legal.add("knock");
        }
        return legal;
    }

    /** {@code refill} is the stock that the referee has made anew, if it has. */
    void act(String action, Supplier<List<Card>> refill) {
        String[] words = action.split(" ", 2);
        List<Card> hand = hands.get(turn);
        passes = action.equals("pass") ? passes + 1 : 0;
        switch (words[0]) {
            case "take", "draw" -> {
                if (action.equals("draw") && stock.isEmpty()) {
                    List<Card> under = pile.subList(0, pile.size() - 1);
                    stock.addAll(refill.get());
                    assertThat(stock).containsExactlyInAnyOrderElementsOf(under);
                    under.clear();
                }
                taken = action.equals("take") ? pile.remove(pile.size() - 1) : null;
                hand.add(taken != null ? taken : stock.remove(0));
                begun.add(turn);
                if (!rummikub) {
                    return;
                }
            }
            case "drop" -> dropped.put(turn, (rules.equals(Rules.POOL_201) ? 25 : 20) * (begun.contains(turn) ? 2 : 1));
            case "play" ->
                lay(rules.table(words[1]).groups().stream()
                        .flatMap(List::stream)
                        .toList());
            case "pass" -> endIfBlocked();
            default ->
                throwAway(
                        words[0],
                        words.length == 1 ? null : rules.hand(words[1]).cards().get(0));
        }
        do {
            turn = (turn + 1) % hands.size();
        } while (dropped.containsKey(turn));
        if (dropped.size() == hands.size() - 1) {
            pay(turn, 0);
        }
    }

    private void lay(List<Card> after) {
        List<Card> laid = new ArrayList<>(after);
        table.forEach(laid::remove);
        laid.forEach(hands.get(turn)::remove);
        table = after;
        if (hands.get(turn).isEmpty()) {
            pay(turn, 0);
        }
    }

    private void endIfBlocked() {
        if (rummikub && passes == hands.size()) {
            int lowest = IntStream.range(0, passes)
                    .boxed()
                    .min(Comparator.comparingInt(this::debt))
                    .orElseThrow();
            pay(lowest, debt(lowest));
        } else if (okey) {
            scores = Collections.nCopies(hands.size(), 0);
        }
    }

    private void throwAway(String verb, Card card) {
        List<Card> hand = hands.get(turn);
        if (card != null) {
            hand.remove(card);
            pile.add(card);
        }
        anyDiscard = true;
        if (verb.equals("misdeclare")) {
            dropped.put(turn, 80);
        } else if (verb.equals("knock")) {
            knock(best(hand), card == null);
        } else if (verb.equals("declare") && okey) {
            int loss = -2
                    * (position(hand).build().isWild(card) ? 2 : 1)
                    * (best(hand).win().orElseThrow() == Play.Win.PAIRS ? 2 : 1);
            scores = IntStream.range(0, hands.size())
                    .mapToObj(seat -> seat == turn ? 0 : loss)
                    .toList();
        } else if (verb.equals("declare")) {
            pay(turn, 0);
        } else if (gin && stock.size() == 2) {
            scores = Collections.nCopies(hands.size(), 0);
        }
    }

    private void knock(Play shown, boolean big) {
        int theirs = Rummy.solve(Hand.of(rules, hands.get(1 - turn)), Table.of(rules, shown.melds()))
                .penalty();
        int mine = shown.penalty();
        boolean wins = mine == 0 || mine < theirs;
        int points = factor * (Math.abs(theirs - mine) + (big ? 31 : mine == 0 || !wins ? 25 : 0));
        scores = wins == (turn == 0) ? List.of(points, 0) : List.of(0, points);
    }

    private int debt(int seat) {
        if (rummikub) {
            return hands.get(seat).stream()
                    .mapToInt(tile -> tile.isJoker() ? 30 : tile.rank())
                    .sum();
        }
        return dropped.containsKey(seat)
                ? dropped.get(seat)
                : best(hands.get(seat)).penalty();
    }

    private void pay(int winner, int own) {
        scores = new ArrayList<>(Collections.nCopies(hands.size(), 0));
        for (int seat = 0; seat < hands.size(); seat++) {
            if (seat != winner) {
                scores.set(seat, own - debt(seat));
                scores.set(winner, pool ? 0 : scores.get(winner) + debt(seat) - own);
            }
        }
    }
}
