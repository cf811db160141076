package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.rules.MatchRules;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The {@code --deals} flag, which makes a match of a number of deals without the need for a rules file. */
final class DealsFlag {
    private static final int MAX_DEALS = 100;

    @Option(names = "--deals", paramLabel = "N", description = "The match has N deals, and the highest total wins.")
    private Optional<Integer> deals = Optional.empty();

    boolean isGiven() {
        return deals.isPresent();
    }

    /** The rules with this number of deals, which replaces any total that the match was to be played to. */
    RummyRules appliedTo(RummyRules game) {
        if (deals.isEmpty()) {
            return game;
        }
        MatchRules match = game.rules().matchRules();
        if (match.outAt() > 0) {
            throw InputException.invalid(
                    "a pool goes on until one player is left; leave --deals out, or use --rules indian");
        }
        RummyRules.Changed file = game instanceof RummyRules.Changed changed
                ? changed
                : new RummyRules.Changed(Optional.empty(), ((RummyRules.Preset) game).name(), Map.of());
        Map<String, Object> fields = new LinkedHashMap<>(file.fields());
        if (match.matchTo() > 0) {
            fields.put("matchTo", 0);
        }
        fields.put("deals", Bounds.check("deals", deals.get(), 1, MAX_DEALS));
        return new RummyRules.Changed(file.format(), file.preset(), fields);
    }
}
