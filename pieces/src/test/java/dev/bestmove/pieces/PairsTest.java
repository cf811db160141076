package dev.bestmove.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PairsTest {
    /** A slow reference check: lays one piece on the other, and looks at every column. */
    private static boolean fit(String a, String b, boolean mirror) {
        boolean level = IntStream.range(0, a.length())
                        .map(i -> a.charAt(i) + b.charAt(i))
                        .distinct()
                        .count()
                == 1;
        return level || mirror && fit(a, new StringBuilder(b).reverse().toString(), false);
    }

    private static int mostRectangles(List<String> pieces, boolean mirror) {
        if (pieces.size() < 2) {
            return 0;
        }
        int most = mostRectangles(pieces.subList(1, pieces.size()), mirror);
        for (int j = 1; j < pieces.size(); j++) {
            if (fit(pieces.get(0), pieces.get(j), mirror)) {
                List<String> rest = new ArrayList<>(pieces.subList(1, pieces.size()));
                rest.remove(j - 1);
                most = Math.max(most, 1 + mostRectangles(rest, mirror));
            }
        }
        return most;
    }

    private static List<String> relatedPieces(SeededRandom random) {
        int width = new int[] {1, 2, 3, 15, 16, 17, 32, 33, 70}[random.below(9)];
        int[][] stems = new int[2][width];
        for (int[] stem : stems) {
            Arrays.setAll(stem, i -> random.below(4));
        }
        List<String> pieces = new ArrayList<>();
        for (int n = random.below(11); n > 0; n--) {
            int base = random.between(1, 6);
            boolean flipped = random.below(2) == 0;
            StringBuilder piece = new StringBuilder();
            IntStream.of(stems[random.below(2)])
                    .forEach(height -> piece.append(base + (flipped ? 3 - height : height)));
            pieces.add((random.below(3) == 0 ? piece.reverse() : piece).toString());
        }
        return pieces;
    }

    @Property(seed = "1", tries = 600)
    void countsAndListsMatchTheTwin(@ForAll long seed, @ForAll boolean mirror) {
        List<String> pieces = relatedPieces(new SeededRandom(seed));
        List<List<Integer>> expected = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            for (int j = i + 1; j < pieces.size(); j++) {
                assertThat(Skyline.parse(pieces.get(i)).fits(Skyline.parse(pieces.get(j))))
                        .isEqualTo(fit(pieces.get(i), pieces.get(j), false));
                if (fit(pieces.get(i), pieces.get(j), mirror)) {
                    expected.add(List.of(i + 1, j + 1));
                }
            }
        }
        String text = String.join("\n", pieces);
        int most = mostRectangles(pieces, mirror);
        assertThat(Pieces.pairs(text, mirror)).isEqualTo(new Pairs(pieces.size(), expected.size(), most));

        PairIndex index = PairIndex.read(new ByteArrayInputStream(text.getBytes(UTF_8)), mirror);
        List<List<Integer>> listed = new ArrayList<>();
        index.forEachPair((a, b) -> listed.add(List.of(a, b)));
        assertThat(listed).isEqualTo(expected);
        List<List<Integer>> disjoint = new ArrayList<>();
        index.forEachDisjointPair((a, b) -> disjoint.add(List.of(a, b)));
        assertThat(disjoint).hasSize(most).allMatch(expected::contains);
        assertThat(disjoint.stream().flatMap(List::stream)).doesNotHaveDuplicates();
        assertThat(index.groups().stream().mapToLong(PairIndex.Group::pairs).sum())
                .isEqualTo(expected.size());
        assertThat(index.groups()).map(PairIndex.Group::pairs).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(IntStream.rangeClosed(1, pieces.size())
                        .mapToObj(i -> index.piece(i).toString())
                        .toList())
                .isEqualTo(pieces);
    }

    /** With this many pieces, profiles collide in the hash table, and only their later longs tell them apart. */
    @Test
    void widePiecesThatBeginAlikeAreToldApart() {
        SeededRandom random = new SeededRandom(1);
        List<String> pieces = Stream.generate(() -> "5".repeat(16)
                        + random.between(3, 7)
                        + random.between(3, 7)
                        + random.between(3, 7)
                        + random.between(3, 7))
                .limit(600)
                .toList();
        long pairs = 0;
        for (int i = 0; i < pieces.size(); i++) {
            for (int j = 0; j < i; j++) {
                pairs += fit(pieces.get(i), pieces.get(j), false) ? 1 : 0;
            }
        }
        assertThat(Pieces.pairs(String.join(" ", pieces), false).pairs())
                .isPositive()
                .isEqualTo(pairs);
    }

    @Test
    void aSkylineIsOnePieceOfDigits() {
        assertThat(Skyline.parse(" 123 ").reversed())
                .isEqualTo(Skyline.parse("321"))
                .isNotEqualTo(Skyline.parse("123"));
        assertThat(Skyline.parse("12").fits(Skyline.parse("211"))).isFalse();
        for (String text : List.of("", "012", "1x", "12 21")) {
            assertThatThrownBy(() -> Skyline.parse(text)).as(text).isInstanceOf(InputException.class);
        }
    }

    @Test
    void theCountPassesThirtyTwoBits() {
        assertThat(Pieces.pairs("55 ".repeat(100_000), false).pairs()).isEqualTo(4_999_950_000L);
    }

    @Test
    void piecesMayBeAMillionColumnsWide() {
        assertThat(Pieces.pairs("12".repeat(500_000) + " " + "87".repeat(500_000), false)
                        .pairs())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[12, 21]", "['12', '21']", "Piece\n12\n21", "# My pieces, set 1\n\n(12, 21)"})
    void aListIsReadAsPeopleHaveIt(String text) {
        assertThat(Pieces.pairs(text, false)).isEqualTo(new Pairs(2, 1, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pieces: 12 21", "pieces: 12\n21", "x12\n21", "NaN\n21", "#DIV/0!\n21"})
    void noPieceIsDroppedWithATitle(String text) {
        assertThatThrownBy(() -> Pieces.pairs(text, false)).isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @CsvSource({"12 103, a digit 1 to 9", "12 123, has 3 columns; expected 2", "12 1é, a digit 1 to 9"})
    void aBadPieceIsNamedWithItsPlace(String text, String cause) {
        assertThatThrownBy(() -> Pieces.pairs(text, false))
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.describe()).contains("column 4", cause));
    }
}
