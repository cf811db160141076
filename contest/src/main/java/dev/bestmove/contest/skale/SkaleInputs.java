package dev.bestmove.contest.skale;

import dev.bestmove.contest.kit.Graded;
import dev.bestmove.contest.kit.Shrinker;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.rummy.problem.HandBits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Generates skale's examples and test inputs, and shrinks a failing input. */
public final class SkaleInputs {
    public static final List<Graded.Group> GROUPS = List.of(
            new Graded.Group(
                    "no-jokers", 20, List.of("one-card", "whole-deck", "ends-of-a-suit", "jokers-0", "large-hands-0")),
            new Graded.Group(
                    "one-joker",
                    20,
                    List.of("three-is-no-run", "no-wrap", "a-joker-at-the-ends", "jokers-1", "large-hands-1")),
            new Graded.Group(
                    "few-deals",
                    30,
                    List.of(
                            "jokers-alone",
                            "one-card-three-jokers",
                            "runs-at-rank-1",
                            "runs-at-rank-13",
                            "greedy-jokers",
                            "bridges",
                            "two-runs-in-a-suit",
                            "no-room-for-a-joker",
                            "jokers-2",
                            "jokers-3",
                            "largest-hands")),
            new Graded.Group("full", 30, List.of("many-jokers", "many-deals", "random")));

    private SkaleInputs() {}

    public static List<String> random(SeededRandom random) {
        int size = random.between(1, random.below(2) == 0 ? 16 : Deal.MAX_CARDS);
        return random(random, size, random.below(Math.min(size, Deal.MAX_JOKERS) + 1));
    }

    /**
     * Deals a random hand. A small hand may be dealt from fewer suits, because otherwise it would seldom hold a run.
     */
    private static List<String> random(SeededRandom random, int size, int jokers) {
        List<Integer> suits = new ArrayList<>(List.of(0, 1, 2, 3));
        random.shuffle(suits);
        List<String> deck = new ArrayList<>();
        for (int suit : suits.subList(0, random.between(Math.min(4, 1 + size / 10), 4))) {
            deck.addAll(Deal.names(HandBits.inSuit(HandBits.WHOLE_SUIT, suit)));
        }
        random.shuffle(deck);
        List<String> hand = new ArrayList<>(deck.subList(0, size - jokers));
        hand.addAll(Collections.nCopies(jokers, "J"));
        random.shuffle(hand);
        return hand;
    }

    /** Returns the input line for a hand: the number of cards, and then the cards. */
    public static String line(List<String> hand) {
        return hand.size() + " " + String.join(" ", hand) + "\n";
    }

    private static String input(List<List<String>> hands) {
        return hands.size() + "\n" + hands.stream().map(SkaleInputs::line).collect(Collectors.joining());
    }

    private static String typed(String... hands) {
        return input(Arrays.stream(hands).map(hand -> List.of(hand.split(" "))).toList());
    }

    private static String many(int count, Supplier<List<String>> hand) {
        return input(Stream.generate(hand).limit(count).toList());
    }

    public static List<String> examples() {
        return List.of(typed("5T 7K 3H 8K 9K 5H 10K", "J 7K 3H 8K 9K 6H 2P", "5P 2P 4H 3P J J J 5H 7H", "1T 2T 3T"));
    }

    public static Map<String, String> suite(SeededRandom random) {
        String fullSuit = Words.spaced(Deal.names(HandBits.WHOLE_SUIT));
        Map<String, String> suite = new LinkedHashMap<>();
        suite.put("one-card", typed("7K"));
        suite.put("jokers-alone", typed("J", "J J", "J J J"));
        suite.put("three-is-no-run", typed("1T 2T 3T", "5H J 7H"));
        suite.put("one-card-three-jokers", typed("J 7H J J", "1K J J J", "J J J 13P"));
        suite.put("example", examples().get(0));
        suite.put("runs-at-rank-1", typed("1K 2K 3K 4K", "J 2H 3H 1H", "1P J J 4P"));
        suite.put("runs-at-rank-13", typed("10K 11K 12K 13K", "11T 12T 13T J", "J 13H J 10H"));
        suite.put("no-wrap", typed("12K 13K 1K 2K", "12K 13K 1H 2H", "13T 1T 2T J"));
        suite.put(
                "greedy-jokers",
                typed("1K 2K 3K 4K 1H 2H 5H 6H J J", "1K 2K 3K 1H 2H 5H 6H 7H J J", "1T 2T 3T 4T 9P J J J"));
        suite.put("bridges", typed("1K 2K 4K 5K 7K 8K 10K 11K J J J", "1H 3H 5H 7H J J J"));
        suite.put("two-runs-in-a-suit", typed("1K 2K 3K 4K 6K 7K 8K 9K", "1P 2P 3P 11P 12P 13P J J"));
        suite.put("no-room-for-a-joker", typed(fullSuit + " J", fullSuit + " J J 5H", fullSuit + " J J J"));
        suite.put("whole-deck", many(1, () -> random(random, Deal.MAX_CARDS, 0)));
        for (int jokers = 0; jokers <= Deal.MAX_JOKERS; jokers++) {
            int count = jokers;
            suite.put("jokers-" + jokers, many(100, () -> random(random, random.between(6, 30), count)));
        }
        suite.put(
                "largest-hands", many(200, () -> random(random, random.between(48, Deal.MAX_CARDS), random.below(4))));
        suite.put("random", many(1000, () -> random(random)));
        suite.put("many-deals", many(100_000, () -> random(random)));
        return suite;
    }

    public static Map<String, String> tests(SeededRandom random) {
        Map<String, String> tests = suite(random);
        tests.put(
                "ends-of-a-suit",
                typed("1K 2K 3K 4K", "10H 11H 12H 13H", "1T 2T 3T", "12P 13P 1P 2P", "12K 13K 1H 2H"));
        tests.put("a-joker-at-the-ends", typed("J 2H 3H 1H", "11T 12T 13T J", "1K 2K J 4K", "10P J 12P 13P"));
        tests.put("large-hands-0", many(200, () -> random(random, random.between(30, Deal.MAX_CARDS), 0)));
        tests.put("large-hands-1", many(200, () -> random(random, random.between(30, Deal.MAX_CARDS), 1)));
        tests.put("many-jokers", many(100_000, () -> random(random, random.between(4, 16), Deal.MAX_JOKERS)));
        return tests;
    }

    public static Iterator<String> smaller(String input) {
        List<List<String>> hands = new ArrayList<>();
        TextScanner items = TextScanner.of(input);
        items.next();
        while (items.next()) {
            if (items.digits() >= 0) {
                hands.add(new ArrayList<>());
            } else {
                hands.get(hands.size() - 1).add(items.text());
            }
        }
        Iterator<String> candidates = Shrinker.without(hands, 1, SkaleInputs::input);
        for (int i = 0; i < Math.min(hands.size(), 4); i++) {
            int index = i;
            candidates = Shrinker.then(candidates, Shrinker.without(hands.get(i), 1, hand -> {
                List<List<String>> changed = new ArrayList<>(hands);
                changed.set(index, hand);
                return input(changed);
            }));
        }
        return candidates;
    }
}
