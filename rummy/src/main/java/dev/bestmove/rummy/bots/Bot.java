package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Sight;

/** The bots that come with bestmove. They keep no state, so threads may share them. */
public enum Bot implements Player {
    SIMPLE,
    PATIENT,
    EXPERT;

    @Override
    public Move choose(Sight sight, Dice dice) {
        if (this == EXPERT) {
            return Expert.choose(sight, dice);
        }
        return switch (sight.rules().style) {
            case KNOCK -> this == SIMPLE ? KnockYardsticks.simple(sight, dice) : KnockYardsticks.patient(sight, dice);
            case DECLARE ->
                this == SIMPLE ? DeclareYardsticks.simple(sight, dice) : DeclareYardsticks.patient(sight, dice);
            case TABLE -> this == SIMPLE ? TableYardsticks.simple(sight) : TableYardsticks.patient(sight);
        };
    }

    /** Dice that depend on nothing but a seed and what the seat knows. */
    public static Dice diceFor(Sight sight, long seed) {
        return new Dice(Dice.stream(
                Dice.stream(seed, sight.board().actions()), sight.hand().once()));
    }
}
