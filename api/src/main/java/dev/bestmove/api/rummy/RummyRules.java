package dev.bestmove.api.rummy;

import dev.bestmove.api.operation.Bare;
import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.NullMatters;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.rummy.Notation;
import dev.bestmove.rummy.Rules;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Rummy rules in a request or a file: either a preset's name, or an object that changes fields of a preset. */
public sealed interface RummyRules extends Saved {
    Rules rules();

    @Override
    default void check() {
        rules();
    }

    /** The rules, adapted to the tile colours that a position's texts use. */
    default Rules colouredBy(List<Optional<String>> texts) {
        Rules rules = rules();
        return rules.deckRules().notation() != Notation.TILES
                ? rules
                : rules.withColoursOf(texts.stream().flatMap(Optional::stream).collect(Collectors.joining(" ")));
    }

    /** A warning about the fields that were changed to no effect, if there are any. */
    default Optional<String> note() {
        return Optional.empty();
    }

    /** Whether the game speaks of a "tile" or a "card". */
    static String noun(Rules rules) {
        return rules.deckRules().notation() == Notation.TILES ? "tile" : "card";
    }

    record Preset(String name) implements RummyRules, Bare {
        @Override
        public Rules rules() {
            return Rules.named(name);
        }
    }

    /**
     * A preset with some fields changed. In JSON the fields stand beside {@code format} and {@code preset}, and their
     * names and types are those of {@link Rules#fields()}. A null is refused, because it might be meant to switch a
     * rule off.
     */
    record Changed(Optional<Integer> format, String preset, Map<String, Object> fields)
            implements RummyRules, NullMatters {
        /** A preset with every field written out. */
        public static Changed spelledOut(String preset) {
            return new Changed(
                    Optional.of(FORMAT),
                    preset.strip().toLowerCase(Locale.ROOT),
                    Rules.named(preset).fields());
        }

        @Override
        public Rules rules() {
            return FieldPath.within("rules", () -> {
                Rules.Builder rules = Rules.named(preset).toBuilder();
                fields.forEach(rules::field);
                return rules.build();
            });
        }

        @Override
        public Optional<String> note() {
            return Optional.of(String.join(" ", rules().warnings(Rules.named(preset))))
                    .filter(warnings -> !warnings.isEmpty());
        }
    }
}
