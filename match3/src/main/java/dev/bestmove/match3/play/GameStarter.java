package dev.bestmove.match3.play;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;

/** Deals the starting boards of a level, and reuses its buffers from game to game. It is not thread-safe. */
public final class GameStarter {
    private final GameState blank;
    private final Dealer dealer;
    private final SeededRandom random = new SeededRandom(0);
    private final int cells;
    private final StopCheck stop;

    public GameStarter(CompiledLevel level, StopCheck stop) {
        this.stop = stop;
        blank = level.blank();
        dealer = new Dealer(blank.grid.terrain, level.template, level.bag, blank.mechanics.squares());
        cells = level.template.length;
    }

    /**
     * Overwrites {@code game} with a new deal. The game cannot be played if the search was stopped, or if settling the
     * board was cut off.
     *
     * @throws InputException if no deal has a legal move and no line
     */
    public void start(GameState game, long seed) {
        random.reseed(SeededRandom.stream(seed, 2));
        for (int attempt = 0; attempt < dealer.attempts(); attempt++) {
            game.set(blank);
            game.reseed(seed);
            if (stop.spend(cells)) {
                return;
            }
            if (dealer.deal(game.grid, random)) {
                game.settle(false);
                if (stop.spend(game.nodes()) || game.isCutOff()) {
                    return;
                }
                if (dealer.hasNothingToDeal() || game.moveCount() > 0) {
                    game.shuffleIfStuck(stop);
                    return;
                }
            }
        }
        throw InputException.invalid("found no way to deal this board with no line and a move;"
                        + " it needs more colours, or more room")
                .in("colours");
    }
}
