package dev.bestmove.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Dice;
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
        Dice dice = new Dice(seed);
        int width = dice.between(1, 7);
        int count = width >= 6 ? 40_000 : dice.between(1, 12_000);
        int bad = faulty ? dice.below(count) : -1;
        int heights = dice.between(2, 9);
        String gap = GAPS.get(dice.below(GAPS.size()));
        StringBuilder text = new StringBuilder();
        for (int piece = 0; piece < count; piece++) {
            gap = dice.below(2000) == 0 ? GAPS.get(dice.below(GAPS.size())) : gap;
            text.append(piece == 0 ? "" : gap);
            for (int column = 0, wrong = piece == bad ? dice.below(width) : -1; column < width; column++) {
                text.append(column == wrong ? FAULTS.get(dice.below(FAULTS.size())) : "" + (9 - dice.below(heights)));
            }
        }
        byte[] bytes = text.append(dice.below(2) == 0 ? gap : "").toString().getBytes(UTF_8);
        assertThat(List.of(
                        outcome(() -> Pieces.pairs(new ByteArrayInputStream(bytes), mirror)),
                        outcome(() -> Pieces.pairs(text.toString(), mirror))))
                .containsOnly(outcome(() ->
                        PairIndex.read(new ByteArrayInputStream(bytes), mirror).pairs()));
    }
}
