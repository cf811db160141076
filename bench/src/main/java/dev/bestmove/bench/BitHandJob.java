package dev.bestmove.bench;

import dev.bestmove.rummy.BitHand;
import dev.bestmove.rummy.Rules;
import java.util.Arrays;
import java.util.List;

/** The gin hands of {@link HandJobs}, held as bits. Only the working tree runs it. */
final class BitHandJob {
    private BitHandJob() {}

    static Job deadwood() {
        long[] hands = Arrays.stream(HandJobs.deals(Rules.GIN, 11, HandJobs.GIN_HANDS))
                .mapToLong(dealt -> BitHand.of(Rules.GIN, dealt.cards()).bits())
                .toArray();
        BitHand hand = BitHand.of(Rules.GIN, List.of());
        return Job.batched(hands.length, HandJobs.BATCH, i -> hand.set(hands[i]).deadwood());
    }
}
