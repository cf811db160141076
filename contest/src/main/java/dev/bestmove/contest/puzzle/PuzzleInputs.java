package dev.bestmove.contest.puzzle;

import dev.bestmove.contest.kit.Graded;
import dev.bestmove.contest.kit.Input;
import dev.bestmove.contest.kit.Shrinker;
import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Generates the puzzle task's examples and test inputs, and shrinks a failing input. */
public final class PuzzleInputs {
    public static final List<Graded.Group> GROUPS = List.of(
            new Graded.Group(
                    "small",
                    20,
                    List.of(
                            "two-that-fit",
                            "two-that-do-not",
                            "one-column",
                            "flat",
                            "one-flat",
                            "mirrored",
                            "equal-pieces",
                            "other-heights",
                            "tallest",
                            "small",
                            "medium")),
            new Graded.Group(
                    "wide",
                    20,
                    List.of(
                            "wider-than-an-int",
                            "wider-than-a-long",
                            "last-column-differs",
                            "wide-flat-and-mirrored",
                            "very-wide",
                            "widest")),
            new Graded.Group("many", 40, List.of("past-32-bits", "past-31-bits", "largest-random", "largest-related")),
            new Graded.Group("full", 20, List.of("many-wide-flat", "many-wide", "one-long-line")));

    private PuzzleInputs() {}

    private static String input(List<String> pieces) {
        return pieces.size() + "\n" + String.join("\n", pieces) + "\n";
    }

    private static String typed(String pieces) {
        return input(List.of(pieces.split(" ")));
    }

    private static String many(int count, IntFunction<String> piece) {
        return input(IntStream.range(0, count).mapToObj(piece).toList());
    }

    private static String piece(int width, IntUnaryOperator height) {
        StringBuilder piece = new StringBuilder();
        for (int column = 0; column < width; column++) {
            piece.append(height.applyAsInt(column));
        }
        return piece.toString();
    }

    /**
     * Returns an input of raised, flipped and mirrored copies of a few profiles. Many of its pairs fit, and many nearly
     * fit.
     */
    public static String related(SeededRandom random, int count, int width) {
        int[][] profiles = new int[1 + (int) Math.sqrt(count) / 2][width];
        int span = random.between(1, 8);
        for (int[] profile : profiles) {
            Arrays.setAll(profile, column -> random.below(span + 1));
        }
        return many(count, i -> {
            int[] profile = profiles[random.below(profiles.length)];
            int base = random.between(1, 9 - span);
            boolean flipped = random.below(2) == 0;
            boolean mirrored = random.below(4) == 0;
            return piece(width, column -> {
                int height = profile[mirrored ? width - 1 - column : column];
                return base + (flipped ? span - height : height);
            });
        });
    }

    public static List<String> examples() {
        return List.of(typed("222 432 234 123 111"), "4\n124 431 986 421\n");
    }

    public static Map<String, String> suite(SeededRandom random) {
        int most = PieceListReader.MAX_PIECES;
        Map<String, String> suite = new LinkedHashMap<>();
        suite.put("two-that-fit", typed("12 21"));
        suite.put("two-that-do-not", typed("12 13"));
        suite.put("one-column", typed("1 5 9"));
        suite.put("example", examples().get(0));
        suite.put("flat", typed("111 111 555 999"));
        suite.put("one-flat", typed("444 123 124"));
        suite.put("mirrored", typed("124 134 431 421 421"));
        suite.put("equal-pieces", typed("123 123 123"));
        suite.put("other-heights", typed("12 21 32 98 89"));
        suite.put("tallest", typed("1919 9191 9999 1111 9119 1991"));
        suite.put("small", related(random, 20, 4));
        suite.put("wider-than-an-int", related(random, 50, 12));
        suite.put("wider-than-a-long", related(random, 50, 40));
        suite.put("last-column-differs", typed("1".repeat(70) + "2 " + "2".repeat(70) + "1 " + "2".repeat(70) + "3"));
        suite.put("medium", related(random, 1000, 5));
        suite.put("very-wide", related(random, 100, 1000));
        suite.put("largest-random", many(most, i -> piece(5, column -> random.between(1, 9))));
        suite.put("largest-related", related(random, most, 5));
        suite.put("past-31-bits", many(most, i -> i % 2 == 0 ? "12345" : "65432"));
        suite.put(
                "past-32-bits",
                many(most, i -> Integer.toString(random.between(1, 9)).repeat(5)));
        return suite;
    }

    public static Map<String, String> tests(SeededRandom random) {
        Map<String, String> tests = suite(random);
        tests.put("wide-flat-and-mirrored", typed("11111111 77777777 11111124 43111111 44444431 13444444"));
        tests.put("widest", related(random, 1000, 1000));
        tests.put(
                "many-wide-flat",
                many(
                        PieceListReader.MAX_PIECES,
                        i -> Integer.toString(random.between(1, 9)).repeat(10)));
        tests.put("many-wide", related(random, 50_000, 20));
        List<String> lines =
                related(random, PieceListReader.MAX_PIECES, 10).lines().toList();
        tests.put("one-long-line", lines.get(0) + "\n" + String.join(" ", lines.subList(1, lines.size())) + "\n");
        return tests;
    }

    public static Iterator<String> smaller(String input) {
        List<String> pieces = new ArrayList<>();
        PieceListReader.read(Input.of(input), items -> pieces.add(items.text()));
        List<Integer> columns =
                IntStream.range(0, pieces.get(0).length()).boxed().toList();
        return Shrinker.then(
                Shrinker.without(pieces, 2, PuzzleInputs::input),
                Shrinker.without(
                        columns,
                        1,
                        kept -> many(
                                pieces.size(),
                                i -> piece(kept.size(), column -> pieces.get(i).charAt(kept.get(column)) - '0'))));
    }
}
