package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.bots.Bot;

/** A bot. It is handed a view and nothing else, so it cannot see a hidden card. */
@FunctionalInterface
public interface Strategy {
    /** An action for the view's seat, whose turn it is. */
    Action choose(View view);

    /**
     * One of bestmove's own: {@code simple}, {@code patient} or {@code expert}. Its choice follows from the view and
     * the seed alone, and threads may share it.
     */
    static Strategy named(String name, long seed) {
        Bot bot = Words.choose("bot", name, Bot.values());
        return view -> view.action(bot.choose(view.toAct(), Bot.diceFor(view.sight, seed)));
    }
}
