package dev.bestmove.match3.design;

import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.CellCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Takes things out of a layout. A cell that is freed gets a random piece, and a lock leaves its piece behind. A goal
 * never asks for more than is left, and is dropped if nothing is left. So a result may have no goal.
 */
public final class Removals {
    private Removals() {}

    public static Layout without(Layout layout, Element element) {
        return cleared(layout, List.of(element), cell -> true);
    }

    /** Removes all the obstacles, items and jelly from some cells. Special pieces stay, since they help the player. */
    public static Layout cleared(Layout layout, IntPredicate where) {
        List<Element> all = new ArrayList<>(List.of(Element.values()));
        all.remove(Element.SPECIALS);
        return cleared(layout, all, where);
    }

    private static Layout cleared(Layout layout, List<Element> elements, IntPredicate where) {
        int[] codes = layout.cells().map(layout::code).toArray();
        int[] jelly = layout.cells().map(layout::jelly).toArray();
        for (Element element : elements) {
            layout.cells()
                    .filter(where.and(cell -> element.layers(layout, cell) > 0))
                    .forEach(cell -> {
                        if (element == Element.JELLY) {
                            jelly[cell] = 0;
                        } else {
                            codes[cell] = element == Element.LOCKS ? CellCode.content(codes[cell]) : CellCode.RANDOM;
                        }
                    });
        }
        Layout rest = new Layout(layout.columns, codes, jelly, List.of());
        return rest.withGoals(layout.goals.stream()
                .flatMap(goal -> reduced(goal, layout, rest).stream())
                .toList());
    }

    private static Optional<Objective> reduced(Objective goal, Layout before, Layout after) {
        Element element = Element.clearedBy(goal).orElse(null);
        if (element == null || element.count(after) == element.count(before)) {
            return Optional.of(goal);
        }
        int left = element.count(after);
        // Moss grows, so a goal may ask for more of it than the level starts with.
        int amount = element == Element.MOSS ? goal.amount() : Math.min(goal.amount(), left);
        return left == 0 ? Optional.empty() : Optional.of(new Objective(goal.kind(), goal.which(), amount));
    }

    /** Turns every gap into an ordinary cell. */
    public static Layout withoutGaps(Layout layout) {
        return layout.mapCodes(code -> code == CellCode.GAP ? CellCode.RANDOM : code);
    }

    /** Leaves one layer on every crate. */
    public static Layout withThinCrates(Layout layout) {
        return layout.mapCodes(code -> CellCode.content(code) > CellCode.CRATE ? CellCode.CRATE + 1 : code);
    }

    /** Leaves one layer of jelly wherever there is some. */
    public static Layout withThinJelly(Layout layout) {
        return layout.mapJelly(Integer::signum);
    }

    public static Layout withoutGoal(Layout layout, Objective goal) {
        return layout.withGoals(
                layout.goals.stream().filter(other -> !other.equals(goal)).toList());
    }
}
