package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.bots.Estimate;
import dev.bestmove.rummy.bots.Reasons;
import dev.bestmove.rummy.bots.Stakes;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.search.StopScope;
import java.util.ArrayList;
import java.util.List;

/**
 * One seat's decisions in a deal, each judged as a {@link Decision} from what the seat knew then. It is an estimate.
 *
 * @param entries the decisions, in order
 * @param scale what their values are
 * @param complete false if the time ran out, so that the last decisions are missing
 */
public record Review(List<Entry> entries, Decision.Scale scale, boolean complete) {
    /** Copies the list. */
    public Review {
        entries = List.copyOf(entries);
    }

    /**
     * One decision.
     *
     * @param number its place among all the deal's actions, from 1
     * @param view what the seat knew
     * @param action what it did
     * @param value what that seems to be worth
     * @param best the action that seems best
     * @param cost how much more that seems to be worth
     * @param error the standard error of the cost
     * @param why what the best action does for the hand
     */
    public record Entry(
            int number, View view, Action action, double value, Action best, double cost, double error, String why) {}

    /** Reviews a deal as far as it has gone, with so many samples for each decision. */
    public static Review of(Deal deal, int seat, int samples, long seed, Effort effort) {
        Stakes stakes = new Stakes(deal.view(seat).sight.setup(), seat);
        Estimate.checkSamples(samples);
        List<Event> log = deal.state.board.log();
        long count = log.stream().filter(event -> event.seat == seat).count();
        List<Entry> entries = new ArrayList<>();
        Effort part = effort.reportingTo(share -> effort.report((entries.size() + share) / count));
        StopScope.run(effort, () -> {
            DealState state = deal.start;
            for (Event event : log) {
                if (event.seat == seat) {
                    StopScope.check();
                    Estimate estimate = Estimate.ofAll(state.sight(), List.of(event.move), samples, seed, part);
                    if (estimate.samples() < samples) {
                        break;
                    }
                    entries.add(entry(new View(deal.rules, state.sight()), event.move, estimate));
                }
                state = state.after(event.move);
            }
            return entries;
        });
        return new Review(entries, Decision.Scale.valueOf(stakes.scale().name()), entries.size() == count);
    }

    private static Entry entry(View view, Move move, Estimate estimate) {
        Estimate.Choice made = estimate.choices().stream()
                .filter(choice -> Estimate.isAlike(view.sight, move, choice.move()))
                .findFirst()
                .orElseThrow();
        Estimate.Choice best = estimate.choices().get(0);
        boolean lost = best.value() > made.value();
        return new Entry(
                view.sight.board().actions() + 1,
                view,
                view.action(move),
                made.value(),
                view.action(lost ? best.move() : move),
                best.value() - made.value(),
                lost ? Estimate.jointError(best.gapError(), made.gapError()) : 0,
                Reasons.why(view.sight, lost ? best.move() : move));
    }
}
