package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Statistics;
import dev.bestmove.rummy.bots.Bot;
import dev.bestmove.rummy.bots.Estimate;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.search.StopScope;
import java.util.ArrayList;
import java.util.List;

/**
 * An estimate of how good one seat's decisions in a deal were. Each is judged as a {@link Decision}, using only what
 * the seat knew at the time.
 *
 * @param entries the decisions, in order
 * @param scale what their values measure
 * @param complete false if the time ran out, so that the last decisions are missing
 */
public record Review(List<Entry> entries, Decision.Scale scale, boolean complete) {
    /** Copies the list. */
    public Review {
        entries = List.copyOf(entries);
    }

    /**
     * One decision, compared with the best action.
     *
     * @param number the position of the action among all the deal's actions, counting from 1
     * @param view what the seat knew
     * @param action what the seat did
     * @param value the estimated value of that action
     * @param best the action that seems best
     * @param cost how much more the best action seems to be worth
     * @param error the standard error of the cost
     * @param why what the best action does for the hand
     */
    public record Entry(
            int number, View view, Action action, double value, Action best, double cost, double error, String why) {}

    /** Reviews a deal, which need not be over. {@code samples} is the number of guesses for each decision. */
    public static Review of(Deal deal, int seat, int samples, long seed, Effort effort) {
        Stakes stakes = new Stakes(deal.view(seat).seatView.setup(), seat);
        Estimate.checkSamples(samples);
        List<Event> log = deal.state.publicState.log();
        long count = log.stream().filter(event -> event.seat == seat).count();
        List<Entry> entries = new ArrayList<>();
        Effort part = effort.reportingTo(share -> effort.report((entries.size() + share) / count));
        StopScope.run(effort, () -> {
            DealState state = deal.start;
            for (Event event : log) {
                if (event.seat == seat) {
                    StopScope.check();
                    Estimate estimate = Estimate.ofAll(state.view(), List.of(event.move), samples, seed, part);
                    if (estimate.samples() < samples) {
                        break;
                    }
                    entries.add(entry(new View(deal.rules, state.view()), event.move, estimate));
                }
                state = state.after(event.move);
            }
            return entries;
        });
        return new Review(entries, stakes.scale(), entries.size() == count);
    }

    private static Entry entry(View view, Move move, Estimate estimate) {
        Estimate.Choice made = estimate.choices().stream()
                .filter(choice -> Estimate.isAlike(view.seatView, move, choice.move()))
                .findFirst()
                .orElseThrow();
        Estimate.Choice best = estimate.choices().get(0);
        boolean lost = best.value() > made.value();
        return new Entry(
                view.seatView.state().actions() + 1,
                view,
                view.action(move),
                made.value(),
                view.action(lost ? best.move() : move),
                best.value() - made.value(),
                lost ? Statistics.jointError(best.gapError(), made.gapError()) : 0,
                Bot.forGame(view.seatView.rules()).explain(view.seatView, lost ? best.move() : move));
    }
}
