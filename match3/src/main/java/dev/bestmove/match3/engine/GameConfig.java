package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import java.util.List;

/** All that the games of one board or level share, and that never changes. */
public final class GameConfig {
    public final Mechanics mechanics;
    public final Routes routes;

    /** Whether pieces only fall down their columns, with nothing in the way but walls and crates. */
    public final boolean simpleFalls;

    /** Whether it is also small, with no colour above 7 and no flyer, as a {@link SmallCascade} needs. */
    final boolean smallCascade;

    final int highestColour;

    /** Each colour that may enter, as often as its weight. */
    final byte[] bag;

    final List<Objective> goals;

    /** A bit for each colour that a goal asks for. */
    final int goalColours;
    /** Whether any goal needs the {@link ClearedCounts}. */
    final boolean counted;
    /** Whether a wave has nothing to count or to break. */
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
