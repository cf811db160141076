package dev.bestmove.match3.engine;

import java.util.List;

/** All that the games of one board or level share, and that never changes. */
public final class Setting {
    public final Mechanics mechanics;
    public final Routes routes;

    /** Whether pieces only fall down their columns, with nothing in the way but walls and crates. */
    public final boolean simple;

    /** Each colour that may enter, as often as its weight. */
    final byte[] bag;

    final List<Objective> goals;

    /** A bit for each colour that a goal asks for. */
    final int watched;

    public Setting(Mechanics mechanics, Routes routes, Grid start, byte[] bag, List<Objective> goals) {
        this.mechanics = mechanics;
        this.routes = routes;
        this.bag = bag.clone();
        this.goals = List.copyOf(goals);
        int colours = 0;
        for (Objective goal : goals) {
            colours |= goal.kind() == Objective.Kind.COLOUR ? 1 << goal.which() : 0;
        }
        watched = colours;
        simple = routes.areColumns() && !mechanics.squares() && !start.hasBlockers() && start.itemCount() == 0;
    }
}
