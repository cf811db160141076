package dev.bestmove.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SeededRandomTest {
    @Test
    void rollsAreSplitMix64() {
        SeededRandom random = new SeededRandom(42);
        java.util.SplittableRandom reference = new java.util.SplittableRandom(42);
        for (int i = 0; i < 100; i++) {
            assertThat(random.nextLong()).isEqualTo(reference.nextLong());
        }
    }
}
