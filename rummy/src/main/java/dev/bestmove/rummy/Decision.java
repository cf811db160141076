package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.bots.Bot;
import dev.bestmove.rummy.bots.Estimate;
import dev.bestmove.rummy.bots.Reasons;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.search.StopScope;
import java.util.List;

/**
 * What each action seems to be worth. It is an estimate, from playing out guesses at the hidden cards.
 *
 * @param choices the choices, best first
 * @param scale what their values are
 * @param why what the first does for the hand, in a line
 * @param samples how many guesses were played out; fewer than were asked for if the time ran out. With 0, the
 *     choices are only the bot's first opinion, and their errors are as large as a whole deal's luck
 */
public record Decision(List<Choice> choices, Scale scale, String why, int samples) {
    /** Copies the list. */
    public Decision {
        choices = List.copyOf(choices);
    }

    /** What a value is. Where it is a chance, a deal that nobody wins is shared. */
    public enum Scale {
        /** The chance of winning the match. */
        MATCH,
        /** The chance of winning the deal. */
        DEAL,
        /** The expected score; with knocking, less the opponent's. */
        SCORE
    }

    /**
     * One action.
     *
     * @param action the action
     * @param value what it seems to be worth
     * @param error the standard error of that, if the opponents play as they are imagined
     */
    public record Choice(Action action, double value, double error) {}

    /** The first choice's action. */
    public Action action() {
        return choices.get(0).action();
    }

    /** The number of samples that is played unless another is asked for. It takes a second or so. */
    public static int usualSamples(Rules rules) {
        return Estimate.usualSamples(rules.dealRules());
    }

    /** Weighs every legal action, as the {@code expert} bot. */
    public static Decision of(View view, long seed) {
        return of(view, "expert", usualSamples(view.rules), seed, Effort.FULL);
    }

    /**
     * The same for one of the {@link Strategy#named named} bots, with 2 to 100,000 samples. A yardstick weighs nothing,
     * so its own action is the only choice.
     */
    public static Decision of(View view, String bot, int samples, long seed, Effort effort) {
        Bot player = Words.choose("bot", bot, Bot.values());
        Sight sight = view.toAct();
        Estimate estimate = player == Bot.EXPERT
                ? Estimate.ofAll(sight, List.of(), samples, seed, effort)
                : Estimate.ofOnly(sight, player, samples, seed, effort);
        return new Decision(
                estimate.choices().stream()
                        .map(choice -> new Choice(view.action(choice.move()), choice.value(), choice.error()))
                        .toList(),
                Scale.valueOf(estimate.scale().name()),
                StopScope.run(
                                effort,
                                () -> Reasons.why(
                                        sight, estimate.choices().get(0).move()))
                        .orElse("There was no time left to work out what this does for the hand."),
                estimate.samples());
    }
}
