package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Sight;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The games for which a {@link Network} has been fitted. Each is loaded when it is first used. */
public enum Fitted {
    GIN,
    OKEY,
    INDIAN;

    private static final Map<Fitted, Network> LOADED = new ConcurrentHashMap<>();

    /** The fit for rules with the same deck, hand and way of winning; null if there is none. */
    public static @Nullable Fitted of(DealRules rules) {
        CompiledRules turn = rules.turn;
        if (turn.suits() != 4 || turn.ranks() != 13 || turn.shortestRun() != 3 || turn.smallestSet() != 3) {
            return null;
        }
        if (rules.style == DealRules.Style.KNOCK) {
            boolean usual = rules.tables != null && rules.dealt == 10 && turn.cost(2) == 2 && turn.cost(13) == 10;
            return usual ? GIN : null;
        }
        if (rules.style == DealRules.Style.TABLE || turn.copies() == 1 || turn.has(Feature.MISSING_STAND_INS)) {
            return null;
        }
        if (rules.paysFlat()) {
            return rules.dealt == 14 && turn.pureRuns() == 0 && turn.cost(13) == 1 ? OKEY : null;
        }
        return rules.dealt == 13 && turn.pureRuns() == 1 && turn.cap() == 80 && turn.cost(13) == 10 ? INDIAN : null;
    }

    /** With {@code all}, there is one for every legal move but a drop, and for one declaration at most. */
    public List<Prospect> prospects(Sight sight, boolean all) {
        return this == GIN ? GinProspects.of(sight, all) : DeclareProspects.of(sight, all);
    }

    Network network() {
        return LOADED.computeIfAbsent(this, game -> Network.load(Words.name(game) + ".weights"));
    }
}
