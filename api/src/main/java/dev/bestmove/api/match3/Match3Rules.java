package dev.bestmove.api.match3;

import dev.bestmove.api.operation.Bare;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Rules;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The JSON form of match-3 rules: either the name of a preset, or an object that changes a preset. */
public sealed interface Match3Rules extends Saved {
    String IDLE_SPAWNERS = "There is no refill, so the rule spawners has no effect.";

    Rules rules();

    /** Whether these rules explicitly set the field {@code spawners} to this value. */
    default boolean setsSpawners(boolean value) {
        return this instanceof Changed changed && changed.spawners.equals(Optional.of(value));
    }

    @Override
    default void check() {
        rules();
    }

    record Preset(String name) implements Match3Rules, Bare {
        @Override
        public Rules rules() {
            return Rules.named(name);
        }
    }

    /** A preset with some of its rules turned on or off. A rule that is left out keeps the preset's value. */
    record Changed(
            Optional<Integer> format,
            String preset,
            Optional<Boolean> refill,
            Optional<Boolean> specials,
            Optional<Boolean> shuffle,
            Optional<Boolean> spawners,
            Optional<String> fall,
            Optional<Boolean> squares)
            implements Match3Rules {
        @Override
        public Rules rules() {
            Rules start = Rules.named(preset);
            return start.toBuilder()
                    .refill(refill.orElse(start.refill()))
                    .specials(specials.orElse(start.specials()))
                    .shuffle(shuffle.orElse(start.shuffle()))
                    .spawners(spawners.orElse(start.spawners()))
                    .diagonalFalls(fall.map(Changed::isDiagonal).orElse(start.diagonalFalls()))
                    .squares(squares.orElse(start.squares()))
                    .build();
        }

        private static boolean isDiagonal(String fall) {
            return Words.lookUp("fall", fall, new TreeMap<>(Map.of("straight", false, "diagonal", true)));
        }
    }
}
