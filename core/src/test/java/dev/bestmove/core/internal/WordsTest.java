package dev.bestmove.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void numbersAreWrittenAsAFormatterWritesThem() {
        Dice dice = new Dice(1);
        for (int run = 0; run < 5000; run++) {
            long whole = dice.nextLong() >> dice.below(64);
            assertThat(Words.number(whole)).isEqualTo(String.format(Locale.ROOT, "%,d", whole));
            double share = dice.below(100_000) / (run % 2 == 0 ? 1000.0 : dice.between(1, 200));
            assertThat(Words.decimal(share, 2)).isEqualTo(String.format(Locale.ROOT, "%.2f", share));
        }
        assertThat(Words.decimal(Double.NaN, 1)).isEqualTo("NaN");
    }
}
