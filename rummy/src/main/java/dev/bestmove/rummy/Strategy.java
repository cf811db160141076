package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.bots.Bot;
import dev.bestmove.rummy.bots.model.Luck;
import dev.bestmove.rummy.bots.model.Stakes;
import java.util.Arrays;
import java.util.List;

/** A bot that plays rummy. It is given only a seat's view, so it cannot see a hidden card. */
@FunctionalInterface
public interface Strategy {
    /** Chooses an action for the view's seat, whose turn it is. */
    Action choose(View view);

    /**
     * The names of the built-in bots: {@code random}, {@code casual}, {@code simple}, {@code patient} and
     * {@code expert}. The skill of {@code casual} goes from 0 to 1. It is 0.5 unless it follows the name, as in
     * {@code casual:0.3}.
     */
    static List<String> names() {
        return Arrays.stream(Bot.Type.values()).map(Words::name).toList();
    }

    /**
     * The built-in bot with one of the {@link #names()}, playing for the {@link Decision#defaultGoal usual goal} of
     * each game. Its choice depends only on the view and the seed, and threads may share it.
     */
    static Strategy named(String name, long seed) {
        Bot bot = Bot.named(name, Objective.WIN);
        return view -> choose(bot.playingFor(Decision.defaultGoal(view.rules)), view, seed);
    }

    /** The built-in bot with one of the {@link #names()}. Only {@code expert} and {@code casual} follow the goal. */
    static Strategy named(String name, Objective goal, long seed) {
        Bot bot = Bot.named(name, goal);
        return view -> choose(bot, view, seed);
    }

    private static Action choose(Bot bot, View view, long seed) {
        Stakes.checkGoal(view.seatView.rules(), bot.goal());
        return view.action(bot.choose(view.toAct(), Luck.forView(view.seatView, seed)));
    }
}
