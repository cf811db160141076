package dev.bestmove.bench.jobs;

import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Asks a rummy bot for its action, at 1,000 successive points of deals in which it plays against {@code patient}. The
 * arguments are a preset's name and the bot's name.
 */
public final class DecisionJobs implements JobFactory {
    private static final int DECISIONS = 1000;

    @Override
    public Job create(List<String> args) {
        Rules rules = Rules.named(args.get(0));
        String name = args.get(1);
        List<Deal> points = new ArrayList<>();
        for (int seed = 0; points.size() < DECISIONS; seed++) {
            Strategy bot = Strategy.named(name, seed);
            Strategy opponent = Strategy.named("patient", seed);
            for (Deal deal = Deal.of(rules, 2, seed); !deal.isOver(); ) {
                boolean botsTurn = deal.turn() == seed % 2;
                if (botsTurn) {
                    points.add(deal);
                }
                deal = deal.after((botsTurn ? bot : opponent).choose(deal.view()));
            }
        }
        IntFunction<Action> choose =
                i -> Strategy.named(name, i).choose(points.get(i).view());
        return new Job(
                DECISIONS,
                1,
                i -> choose.apply(i).kind().ordinal(),
                i -> choose.apply(i).toString());
    }
}
