package dev.bestmove.match3;

import static dev.bestmove.match3.SlowBoard.step;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Makes the pieces of a {@link SlowGame} fall, one piece and one cell at a time. */
final class SlowFalls {
    /** A level's spawners, exits and portals. A null list means the default that the manual describes. */
    record Layout(List<Cell> spawners, List<Cell> exits, Map<Cell, Cell> portals) {
        static final Layout DEFAULT = new Layout(null, null, Map.of());
    }

    private final SlowBoard board;
    private final Rules rules;
    private final Layout layout;
    private final Map<Cell, Cell> previous = new HashMap<>();

    SlowFalls(SlowBoard board, Rules rules, Layout layout) {
        this.board = board;
        this.rules = rules;
        this.layout = layout;
        board.all.stream().filter(c -> board.open(c) && next(c) != null).forEach(c -> previous.put(next(c), c));
    }

    /** The first cell that is no gap, going up or down. */
    private Cell pastGaps(Cell c, int down) {
        Cell n = step(c, down, 0);
        return board.is(n, "_") ? pastGaps(n, down) : n;
    }

    /** Where a piece falls from a cell, or null. */
    Cell next(Cell c) {
        Cell below = pastGaps(c, 1);
        return layout.portals.getOrDefault(c, board.open(below) && !layout.portals.containsValue(below) ? below : null);
    }

    boolean isSpawner(Cell c) {
        return layout.spawners != null
                ? layout.spawners.contains(c)
                : !rules.spawners() || pastGaps(c, -1).row() == 0;
    }

    boolean isExit(Cell c) {
        return layout.exits != null
                ? layout.exits.contains(c)
                : board.all.stream().noneMatch(n -> n.column() == c.column() && n.row() > c.row() && board.open(n));
    }

    boolean leaves(Cell c) {
        return board.is(c, "$") && isExit(c);
    }

    /** Returns the number of items that left. */
    int settle(Supplier<String> colours) {
        int items = 0;
        while (true) {
            fallStraight();
            List<Cell> leaving = board.all.stream().filter(this::leaves).toList();
            leaving.forEach(c -> board.put(c, "."));
            items += leaving.size();
            if (leaving.isEmpty()) {
                board.all.stream().filter(this::fed).toList().forEach(c -> board.put(c, colours.get()));
                if (!rules.diagonalFalls() || !(slideFrom(-1) || slideFrom(1))) {
                    return items;
                }
            }
        }
    }

    private void fallStraight() {
        for (boolean moved = true; moved; ) {
            moved = false;
            for (Cell c : board.all) {
                for (Cell at = c; canFall(at); at = next(at)) {
                    board.exchange(at, next(at));
                    moved = true;
                }
            }
        }
    }

    private boolean canFall(Cell c) {
        return board.loose(c) && next(c) != null && board.is(next(c), ".") && !leaves(c);
    }

    private boolean fed(Cell c) {
        return rules.refill() && c != null && board.is(c, ".") && (isSpawner(c) || fed(previous.get(c)));
    }

    private boolean slideFrom(int side) {
        List<Cell> takers = board.all.stream()
                .filter(c -> board.is(c, ".") && board.loose(step(c, -1, side)) && !circles(step(c, -1, side), c))
                .toList();
        takers.forEach(c -> board.exchange(c, step(c, -1, side)));
        return !takers.isEmpty();
    }

    private int portalsAhead(Cell c) {
        return c == null ? 0 : (layout.portals.containsKey(c) ? 1 : 0) + portalsAhead(next(c));
    }

    private boolean circles(Cell from, Cell to) {
        if (portalsAhead(to) <= portalsAhead(from)) {
            return false;
        }
        List<Cell> reached = new ArrayList<>(List.of(to));
        for (int i = 0; i < reached.size(); i++) {
            Cell c = reached.get(i);
            for (Cell n : new Cell[] {next(c), step(c, 1, -1), step(c, 1, 1)}) {
                if (n != null && board.open(n) && !reached.contains(n)) {
                    reached.add(n);
                }
            }
        }
        return reached.contains(from);
    }
}
