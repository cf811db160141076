package dev.bestmove.match3.design;

import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.CellCode;
import java.util.Arrays;
import java.util.Optional;

/** A kind of thing that a level has on some of its cells. A new layout is furnished with them in this order. */
public enum Element {
    WALLS,
    ITEMS,
    SPECIALS,
    CRATES,
    MOSS,
    LOCKS,
    JELLY;

    /** The number of layers of this element on a cell. Only crates and jelly can have more than one. */
    public int layers(Layout layout, int cell) {
        int code = layout.code(cell);
        return switch (this) {
            case WALLS -> code == CellCode.WALL ? 1 : 0;
            case ITEMS -> code == CellCode.ITEM ? 1 : 0;
            case SPECIALS -> CellCode.isSpecial(CellCode.content(code)) ? 1 : 0;
            case CRATES -> Math.max(0, CellCode.content(code) - CellCode.CRATE);
            case MOSS -> CellCode.blocker(code) == Blockers.MOSS ? 1 : 0;
            case LOCKS -> CellCode.blocker(code) == Blockers.LOCK ? 1 : 0;
            case JELLY -> layout.jelly(cell);
        };
    }

    /** The number of cells that have this element. */
    public int count(Layout layout) {
        return layout.count(cell -> layers(layout, cell) > 0);
    }

    /** The most layers of this element on any one cell. */
    public int depth(Layout layout) {
        return layout.cells().map(cell -> layers(layout, cell)).max().orElse(0);
    }

    /** The element that a goal asks the player to clear. A goal of points, colours or specials has none. */
    public static Optional<Element> clearedBy(Objective goal) {
        return Arrays.stream(values())
                .filter(element -> element.isClearedBy(goal))
                .findFirst();
    }

    public boolean isClearedBy(Objective goal) {
        return switch (goal.kind()) {
            case BLOCKER -> this == (goal.which() == Blockers.LOCK ? LOCKS : MOSS);
            case CRATES -> this == CRATES;
            case JELLY -> this == JELLY;
            case ITEMS -> this == ITEMS;
            case COLOUR, SPECIALS, SCORE -> false;
        };
    }
}
