package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.bots.declare.IndianBots;
import dev.bestmove.rummy.bots.declare.OkeyBots;
import dev.bestmove.rummy.bots.knock.KnockBots;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.table.TableBots;
import dev.bestmove.rummy.games.IndianGame;
import dev.bestmove.rummy.games.KnockGame;
import dev.bestmove.rummy.games.OkeyGame;
import dev.bestmove.rummy.games.SharedTableGame;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Game;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;

/** The bots that come with bestmove. They keep no state, so threads may share them. */
public enum Bot implements Player {
    SIMPLE,
    PATIENT,
    EXPERT;

    private static final GameBots KNOCK = new KnockBots();
    private static final GameBots OKEY = new OkeyBots();
    private static final GameBots INDIAN = new IndianBots();
    private static final GameBots TABLE = new TableBots();

    /** How the bots play the game that these rules describe. */
    public static GameBots forGame(DealRules rules) {
        Game game = rules.game;
        if (game instanceof KnockGame) {
            return KNOCK;
        }
        if (game instanceof OkeyGame) {
            return OKEY;
        }
        if (game instanceof IndianGame) {
            return INDIAN;
        }
        if (game instanceof SharedTableGame) {
            return TABLE;
        }
        throw new IllegalStateException("no bots are listed for " + game.getClass());
    }

    @Override
    public Move choose(SeatView view, SeededRandom random) {
        GameBots bots = forGame(view.rules());
        return switch (this) {
            case SIMPLE -> bots.simple(view, random);
            case PATIENT -> bots.patient(view, random);
            case EXPERT -> bots.expert(view, random);
        };
    }

    /**
     * A generator that depends only on a seed and on what the seat knows, so that the same view always gets the same
     * move.
     */
    public static SeededRandom randomFor(SeatView view, long seed) {
        return new SeededRandom(SeededRandom.stream(
                SeededRandom.stream(seed, view.state().actions()), view.hand().once()));
    }
}
