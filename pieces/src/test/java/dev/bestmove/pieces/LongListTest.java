package dev.bestmove.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Compares the bulk count of a long list with {@link PairIndex}, which reads one piece at a time. */
class LongListTest {
    private static final List<String> GAPS = List.of("\n", "\r\n", "\r", " ", ", ", "\n\n", "\",\"", " \n ", "\u00A0");
    private static final List<String> FAULTS = List.of("0", ":", "/", "a", "é", "|", "", "11", "\0");

    private static String outcome(Supplier<Pairs> counting) {
        try {
            return counting.get().toString();
        } catch (InputException e) {
            return e.describe();
        }
    }

    @Property(seed = "2", tries = 250)
    void theCountsAndThePlaceOfAFaultAreTheTwins(@ForAll long seed, @ForAll boolean mirror, @ForAll boolean faulty) {
        SeededRandom random = new SeededRandom(seed);
        int width = random.between(1, 7);
        int count = width >= 6 ? 40_000 : random.between(1, 12_000);
        int bad = faulty ? random.below(count) : -1;
        int heights = random.between(2, 9);
        String gap = GAPS.get(random.below(GAPS.size()));
        StringBuilder text = new StringBuilder();
        for (int piece = 0; piece < count; piece++) {
            gap = random.below(2000) == 0 ? GAPS.get(random.below(GAPS.size())) : gap;
            text.append(piece == 0 ? "" : gap);
            for (int column = 0, wrong = piece == bad ? random.below(width) : -1; column < width; column++) {
                text.append(
                        column == wrong ? FAULTS.get(random.below(FAULTS.size())) : "" + (9 - random.below(heights)));
            }
        }
        byte[] bytes = text.append(random.below(2) == 0 ? gap : "").toString().getBytes(UTF_8);
        assertThat(List.of(
                        outcome(() -> Pieces.pairs(new ByteArrayInputStream(bytes), mirror)),
                        outcome(() -> Pieces.pairs(text.toString(), mirror))))
                .containsOnly(outcome(() ->
                        PairIndex.read(new ByteArrayInputStream(bytes), mirror).pairs()));
    }
}
