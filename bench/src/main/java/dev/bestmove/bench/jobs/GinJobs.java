package dev.bestmove.bench.jobs;

import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.rummy.BitHand;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Scorer;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the deadwood of random gin hands of eleven cards. The argument is {@code bits} to start from a
 * {@link BitHand}'s bit mask, or {@code cards} to start from a list of cards.
 */
public final class GinJobs implements JobFactory {
    /** Enough hands that the processor's branch predictor cannot learn them. */
    private static final int HANDS = 1 << 16;

    private static final int BATCH_SIZE = 1024;

    @Override
    public Job create(List<String> args) {
        Rules rules = Rules.GIN;
        RandomHands.Dealt[] hands = RandomHands.deal(rules, 11, HANDS);
        if (args.get(0).equals("bits")) {
            long[] masks = Arrays.stream(hands)
                    .mapToLong(dealt -> BitHand.of(rules, dealt.cards()).bits())
                    .toArray();
            BitHand hand = BitHand.of(rules, List.of());
            return Job.batched(HANDS, BATCH_SIZE, i -> hand.set(masks[i]).deadwood());
        }
        Scorer scorer = new Scorer();
        return Job.batched(
                HANDS,
                BATCH_SIZE,
                i -> scorer.score(Position.of(Hand.of(rules, hands[i].cards())).build())
                        .penalty());
    }
}
