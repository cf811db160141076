package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that a loop of {@link Game#apply} calls allocates no memory after the first call, if no shuffle is needed. */
class AllocationTest {
    @ParameterizedTest
    @CsvSource({"plain, 9", "classic, 9", "classic, 14", "modern, 9"})
    void movesAllocateNothing(String preset, int size) {
        String row = "?".repeat(size - 2);
        Level level = Level.on(("??" + row + "/").repeat(size - 1) + "@@" + row)
                .jelly(("22" + ".".repeat(size - 2) + "/").repeat(size))
                .rules(Rules.named(preset).toBuilder().refill(true).build())
                .goal(Goal.collect(1, 99))
                .build();
        Game start = level.start(1);
        Game game = start.copy();
        com.sun.management.ThreadMXBean thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] bytes = new long[5];
        for (int pass = 0; pass < bytes.length; pass++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            game.set(start);
            for (int move = 0; move < 40; move++) {
                game.apply(move % game.moveCount());
            }
            bytes[pass] = thread.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(game.shuffles()).isZero();
        // The first call makes a copy to go back to, and the JVM may make a string or two when it compiles a method.
        assertThat(bytes[0]).isPositive();
        assertThat(bytes).contains(0);
    }
}
