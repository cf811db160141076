package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;

/** A bot that makes the expert's move with probability {@code skill}, and otherwise a random move. */
public final class CasualPlayer implements Player {
    private static final int STEPS = 1 << 30;

    private final Player careless = new RandomPlayer();
    private final Player careful;
    private final double skill;

    public CasualPlayer(CompiledLevel level, StopCheck stop, double skill) {
        careful = new ExpertPlayer(level, stop);
        this.skill = skill;
    }

    @Override
    public int choose(GameState game, SeededRandom random) {
        // Skills 0 and 1 draw no random number, so they play exactly the games of the random and the expert bot.
        boolean thinks = skill == 1 || skill > 0 && random.below(STEPS) < skill * STEPS;
        return (thinks ? careful : careless).choose(game, random);
    }
}
