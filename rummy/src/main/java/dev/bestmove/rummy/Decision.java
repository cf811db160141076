package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.bots.Bot;
import dev.bestmove.rummy.bots.Estimate;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.search.StopScope;
import java.util.List;

/**
 * An estimate of what each legal action is worth to the player to act. It is made by guessing the hidden cards many
 * times, and playing each guess out to the end of the deal.
 *
 * @param choices the actions, best first
 * @param scale what the values of the choices measure
 * @param why a sentence or two on what the best action does for the hand
 * @param samples how many guesses were played out. It is fewer than were asked for if the time ran out. If it is 0, the
 *     choices come from the bot's judgement alone, and their errors are about the standard deviation of one deal's
 *     result
 */
public record Decision(List<Choice> choices, Scale scale, String why, int samples) {
    /** Copies the list. */
    public Decision {
        choices = List.copyOf(choices);
    }

    /**
     * What a value measures. In the two chances of winning, a deal that nobody wins counts as an equal share of a win.
     */
    public enum Scale {
        /** The chance of winning the match. */
        MATCH,
        /** The chance of winning the deal. */
        DEAL,
        /** The expected score. In a game with knocking, it is the player's score minus the opponent's. */
        SCORE
    }

    /**
     * One action with its estimated value.
     *
     * @param action the action
     * @param value its estimated value
     * @param error the standard error of the value, assuming that the opponents play as the estimate imagines
     */
    public record Choice(Action action, double value, double error) {}

    /** The best action. */
    public Action action() {
        return choices.get(0).action();
    }

    /** The default number of samples under these rules, which takes about a second. */
    public static int defaultSamples(Rules rules) {
        return Bot.forGame(rules.dealRules()).defaultSamples();
    }

    /** How an estimate imagines the opponents, in words such as "opponents who play as well as you". */
    public static String imaginedOpponents(Rules rules) {
        return Bot.forGame(rules.dealRules()).imaginedOpponents();
    }

    /** Estimates every legal action with the {@code expert} bot and the default number of samples. */
    public static Decision of(View view, long seed) {
        return of(view, "expert", defaultSamples(view.rules), seed, Effort.FULL);
    }

    /**
     * Estimates with one of the {@link Strategy#names() built-in bots}, from 2 to 100,000 samples. Only {@code expert}
     * compares actions. For the other bots, the only choice is the action that the bot would make.
     */
    public static Decision of(View view, String bot, int samples, long seed, Effort effort) {
        Bot player = Words.choose("bot", bot, Bot.values());
        SeatView seat = view.toAct();
        Estimate estimate = player == Bot.EXPERT
                ? Estimate.ofAll(seat, List.of(), samples, seed, effort)
                : Estimate.ofOnly(seat, player, samples, seed, effort);
        return new Decision(
                estimate.choices().stream()
                        .map(choice -> new Choice(view.action(choice.move()), choice.value(), choice.error()))
                        .toList(),
                estimate.scale(),
                StopScope.run(
                                effort,
                                () -> Bot.forGame(seat.rules())
                                        .explain(seat, estimate.choices().get(0).move()))
                        .orElse("There was no time left to work out what this does for the hand."),
                estimate.samples());
    }
}
