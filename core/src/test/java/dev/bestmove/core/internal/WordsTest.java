package dev.bestmove.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void numbersAreWrittenAsAFormatterWritesThem() {
        SeededRandom random = new SeededRandom(1);
        for (int run = 0; run < 5000; run++) {
            long whole = random.nextLong() >> random.below(64);
            assertThat(Words.number(whole)).isEqualTo(String.format(Locale.ROOT, "%,d", whole));
            double share = random.below(100_000) / (run % 2 == 0 ? 1000.0 : random.between(1, 200));
            assertThat(Words.decimal(share, 2)).isEqualTo(String.format(Locale.ROOT, "%.2f", share));
        }
        assertThat(Words.decimal(Double.NaN, 1)).isEqualTo("NaN");
    }
}
