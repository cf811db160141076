package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Checks that a {@link BitHand} allocates nothing, and that a {@link Scorer} allocates nothing once its buffers have
 * grown.
 */
class AllocationTest {
    @Test
    void scoringAllocatesNothing() {
        Rules house = Rules.RUMMIKUB.toBuilder().openingUsesTable(true).suits(5).build();
        List<Rules> games = List.of(
                Rules.SKALE,
                Rules.RUMMIKUB,
                Rules.GIN,
                Rules.OKEY,
                Rules.INDIAN,
                house,
                Rules.GIN.toBuilder().knock(7).build());
        Position[] positions = IntStream.range(0, 280)
                .mapToObj(seed -> new Deals(seed).position(games.get(seed % games.size()), 14, seed % 3 * 8, 9))
                .toArray(Position[]::new);
        Scorer scorer = new Scorer();
        long[] bytes = bytesByPass(() -> {
            for (Position position : positions) {
                scorer.score(position);
            }
        });
        // The first pass grows the tables, and the JVM may make a string or two when it compiles a method.
        assertThat(bytes[0]).isPositive();
        assertThat(bytes).contains(0);
    }

    @Test
    void norDoesChangingABitHand() {
        Card[] others = Rules.GIN.hand("A-KH A-KC").cards().toArray(Card[]::new);
        BitHand hand = BitHand.of(Rules.GIN, Rules.GIN.hand("A-5S A-5D").cards());
        int[] deadwood = new int[1];
        long[] bytes = bytesByPass(() -> {
            for (Card card : others) {
                deadwood[0] += hand.add(card).deadwood();
                hand.set(hand.remove(card).bits());
            }
        });
        assertThat(bytes).contains(0);
    }

    private static long[] bytesByPass(Runnable pass) {
        com.sun.management.ThreadMXBean thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] bytes = new long[5];
        for (int i = 0; i < bytes.length; i++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            pass.run();
            bytes[i] = thread.getCurrentThreadAllocatedBytes() - before;
        }
        return bytes;
    }
}
