package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import java.util.List;

/**
 * The immutable settings that all games of one board or level share: the rules, the routes, the refill colours and the
 * goals.
 */
public final class GameConfig {
    public final Mechanics mechanics;
    public final Routes routes;

    /** Whether pieces only fall straight down their columns, with nothing in the way but walls and crates. */
    public final boolean simpleFalls;

    /** Whether {@link SmallCascade} can play these games. {@link EngineSelector} decides. */
    final boolean smallCascade;

    final int highestColour;

    /** The colours from which new pieces are drawn. Each is repeated as many times as its weight. */
    final byte[] bag;

    final List<Objective> goals;

    /** Bit n is set if a goal asks for pieces of colour n. */
    final int goalColours;
    /** Whether any goal needs the {@link ClearedCounts}. */
    final boolean counted;
    /** Whether a wave has only its score to track, with no counts, crates, jelly or blockers. */
    final boolean scoreOnly;

    public GameConfig(Mechanics mechanics, Routes routes, Grid start, byte[] bag, List<Objective> goals) {
        this.mechanics = mechanics;
        this.routes = routes;
        this.bag = bag.clone();
        this.goals = List.copyOf(goals);
        int colours = 0;
        boolean counts = false;
        for (Objective goal : goals) {
            colours |= goal.kind() == Objective.Kind.COLOUR ? 1 << goal.which() : 0;
            counts |= goal.isCounted();
        }
        goalColours = colours;
        counted = counts;
        simpleFalls = EngineSelector.hasSimpleFalls(mechanics, routes, start);
        scoreOnly = !counts && !start.hasLayers() && !start.blockers.exist();
        int highest = 9;
        while (highest > 0 && start.count(highest) == 0) {
            highest--;
        }
        for (byte colour : bag) {
            highest = Math.max(highest, colour);
        }
        highestColour = highest;
        smallCascade = EngineSelector.fitsSmallCascade(simpleFalls, start, highest);
    }
}
