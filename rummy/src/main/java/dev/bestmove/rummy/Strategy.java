package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.bots.Bot;
import java.util.Arrays;
import java.util.List;

/** A bot that plays rummy. It is given only a seat's view, so it cannot see a hidden card. */
@FunctionalInterface
public interface Strategy {
    /** Chooses an action for the view's seat, whose turn it is. */
    Action choose(View view);

    /** The names of the built-in bots, weakest first: {@code simple}, {@code patient} and {@code expert}. */
    static List<String> names() {
        return Arrays.stream(Bot.values()).map(Words::name).toList();
    }

    /**
     * The built-in bot with one of the {@link #names()}. Its choice depends only on the view and the seed, and threads
     * may share it.
     */
    static Strategy named(String name, long seed) {
        Bot bot = Words.choose("bot", name, Bot.values());
        return view -> view.action(bot.choose(view.toAct(), Bot.randomFor(view.seatView, seed)));
    }
}
