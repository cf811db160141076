package dev.bestmove.match3.design;

import dev.bestmove.core.InputException;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.grid.Terrain;
import dev.bestmove.match3.play.CompiledLevel;
import dev.bestmove.match3.play.ImpossibleGoals;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A level on which new ones are modelled. It turns a new layout into a level, and decides whether that is playable. */
public final class Template {
    /** A new board keeps at least this share of the template's open cells. */
    private static final double MIN_OPEN_SHARE = 0.68;

    final Layout layout;

    private final Routes routes;
    private final Set<Integer> pinned;
    private final Function<Layout, CompiledLevel> compiler;
    private final boolean allRefilled;

    /**
     * Describes a template.
     *
     * @param pinned the cells that the level names as spawners, exits or ends of portals
     * @param compiler makes a level that has the template's other settings; it may throw an {@link InputException}
     */
    public Template(CompiledLevel level, Set<Integer> pinned, Function<Layout, CompiledLevel> compiler) {
        this.layout = Layout.of(level);

        this.pinned = Set.copyOf(pinned);
        this.compiler = compiler;
        routes = level.config.routes;
        allRefilled = isAllRefilled(routes);
    }

    /** Whether a cell or its mirror image is a spawner, an exit or the end of a portal, and so must stay open. */
    boolean isPinned(int cell) {
        return pinned.contains(cell) || pinned.contains(layout.mirror(cell));
    }

    /** Portals make sense only between the rooms that the template has, so then its gaps and walls stay. */
    boolean keepsShape() {
        return routes.entrances.length > 0;
    }

    /** Whether the template starts with empty cells, which fill only when what is above them has been broken. */
    boolean hasEmptyRooms() {
        return routes.spawning && layout.count(cell -> layout.code(cell) == CellCode.EMPTY) > 0;
    }

    /** Returns the level with this layout, or nothing if it is invalid or has a goal that provably cannot be met. */
    Optional<CompiledLevel> compile(Layout wanted) {
        try {
            CompiledLevel level = compiler.apply(wanted);
            ImpossibleGoals impossible = new ImpossibleGoals(level, bitIndex -> "");
            return Optional.of(level)
                    .filter(any -> wanted.goals.stream()
                            .allMatch(goal -> impossible.reason(goal).isEmpty()));
        } catch (InputException invalid) {
            return Optional.empty();
        }
    }

    /**
     * Whether a level's gaps and walls make a good board: it is in one piece, has no dead ends, is not much smaller
     * than the template, and new pieces can reach all of it if they can in the template.
     */
    boolean isGoodShape(Layout shape, Routes ways) {
        int open = shape.count(shape::isOpen);
        Terrain terrain = ways.terrain;
        boolean hasRooms = keepsShape() && !isConnected(routes);
        return open >= MIN_OPEN_SHARE * layout.count(layout::isOpen)
                && span(shape) >= span(layout)
                && (hasRooms || isConnected(ways))
                && (!allRefilled || isAllRefilled(ways))
                && shape.cells()
                        .filter(shape::isOpen)
                        .allMatch(cell -> !isDeadEnd(terrain, cell) || isDeadEndOfTemplate(cell));
    }

    /** The number of rows and columns that have an open cell. */
    private static long span(Layout shape) {
        return shape.cells()
                        .filter(shape::isOpen)
                        .map(cell -> cell / shape.columns)
                        .distinct()
                        .count()
                + shape.cells()
                        .filter(shape::isOpen)
                        .map(cell -> cell % shape.columns)
                        .distinct()
                        .count();
    }

    private boolean isDeadEndOfTemplate(int cell) {
        boolean narrow = Math.min(layout.rows, layout.columns) < 3;
        return (keepsShape() || narrow || isPinned(cell)) && isDeadEnd(routes.terrain, cell);
    }

    /** A cell is a dead end unless it has a neighbour both in its row and in its column. */
    private static boolean isDeadEnd(Terrain terrain, int cell) {
        int at = terrain.bitIndexAt(cell);
        return terrain.neighbour(at, 1, 0) == BitIndex.NONE && terrain.neighbour(at, -1, 0) == BitIndex.NONE
                || terrain.neighbour(at, 0, 1) == BitIndex.NONE && terrain.neighbour(at, 0, -1) == BitIndex.NONE;
    }

    private static boolean isConnected(Routes ways) {
        Terrain terrain = ways.terrain;
        long[] reached = terrain.reach(
                BitIndex.all(terrain.open).limit(1),
                at -> IntStream.concat(
                        terrain.neighbours(at),
                        IntStream.range(0, ways.entrances.length)
                                .filter(i -> ways.entrances[i] == at || ways.outlets[i] == at)
                                .map(i -> ways.entrances[i] + ways.outlets[i] - at)));
        return Arrays.equals(reached, terrain.open);
    }

    private static boolean isAllRefilled(Routes ways) {
        return !ways.spawning
                || Arrays.equals(ways.terrain.reach(BitIndex.all(ways.spawners), ways::onward), ways.terrain.open);
    }
}
