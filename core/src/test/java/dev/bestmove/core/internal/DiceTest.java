package dev.bestmove.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void rollsAreSplitMix64() {
        Dice dice = new Dice(42);
        java.util.SplittableRandom reference = new java.util.SplittableRandom(42);
        for (int i = 0; i < 100; i++) {
            assertThat(dice.nextLong()).isEqualTo(reference.nextLong());
        }
    }
}
