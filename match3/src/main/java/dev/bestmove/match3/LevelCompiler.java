package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.grid.Terrain;
import dev.bestmove.match3.play.CompiledLevel;
import dev.bestmove.match3.text.BoardText;
import dev.bestmove.match3.text.Symbols;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** Checks that a level's settings fit together, and converts them to the engine's {@link CompiledLevel}. */
final class LevelCompiler {
    private final Level.Settings settings;
    private final int[] template;
    private final Grid grid;
    private final Terrain terrain;

    private LevelCompiler(Level.Settings settings) {
        this.settings = settings;
        try {
            BoardText drawn = new BoardText(settings.board());
            template = drawn.codes(Symbols.DIGITS, true);
            grid = Grid.of(drawn.rows(), drawn.columns(), template);
            new Board(grid, Symbols.DIGITS, drawn).check(settings.rules(), true);
        } catch (InputException e) {
            throw e.in("board");
        }
        terrain = grid.terrain;
    }

    static CompiledLevel compile(Level.Settings settings) {
        if (!settings.rules().cascades()) {
            throw InputException.invalid("a level needs rules under which lines vanish")
                    .in("rules");
        }
        return new LevelCompiler(settings).compile();
    }

    private CompiledLevel compile() {
        try {
            if (!settings.jelly().isBlank()) {
                BoardText.readJelly(settings.jelly(), grid);
            }
        } catch (InputException e) {
            throw e.in("jelly");
        }
        CompiledLevel level = new CompiledLevel(
                settings.rules().mechanics,
                routes(),
                grid,
                template,
                bag(),
                settings.goals().stream().map(goal -> goal.objective).toList());
        if (settings.goals().isEmpty()) {
            throw InputException.invalid("a level needs a goal").in("goals");
        }
        for (Goal goal : settings.goals()) {
            if (level.lacks(goal.objective)) {
                throw InputException.invalid("the goal is " + goal + ", but the level has none")
                        .in("goals");
            }
        }
        return level;
    }

    private byte[] bag() {
        ByteArrayOutputStream colours = new ByteArrayOutputStream();
        for (int colour = 1; colour <= settings.weights().size(); colour++) {
            for (int n = settings.weights().get(colour - 1); n > 0; n--) {
                colours.write(colour);
            }
        }
        return colours.toByteArray();
    }

    private Routes routes() {
        if (settings.spawners().isPresent() && !settings.rules().refill()) {
            throw InputException.invalid("nothing enters under these rules, so they have no spawners; switch refill on")
                    .in("spawners");
        }
        Routes routes = new Routes(
                terrain,
                settings.rules().spawners(),
                settings.rules().diagonalFalls(),
                settings.spawners().map(cells -> mask(cells, "spawners")).orElseGet(() -> Routes.tops(terrain)),
                settings.exits().map(cells -> mask(cells, "exits")).orElseGet(() -> Routes.bottoms(terrain)),
                portals());
        int loop = routes.loop();
        if (loop >= 0) {
            Level.Portal portal = settings.portals().get(loop);
            throw InputException.invalid("the portals form a loop: a piece that comes in at " + portal.to()
                            + " falls back to " + portal.from())
                    .in("portals");
        }
        return routes;
    }

    private List<Routes.Portal> portals() {
        long[] entrances = new long[terrain.words];
        long[] outlets = new long[terrain.words];
        List<Routes.Portal> portals = new ArrayList<>();
        for (Level.Portal portal : settings.portals()) {
            portals.add(
                    new Routes.Portal(claim(entrances, portal.from(), "begin"), claim(outlets, portal.to(), "end")));
        }
        return portals;
    }

    private int claim(long[] taken, Cell cell, String verb) {
        int bitIndex = bitIndex(cell, "portals");
        if (BitIndex.isIn(taken, bitIndex)) {
            throw InputException.invalid("two portals " + verb + " at " + cell).in("portals");
        }
        BitIndex.add(taken, bitIndex);
        return bitIndex;
    }

    private long[] mask(List<Cell> cells, String field) {
        long[] mask = new long[terrain.words];
        cells.forEach(cell -> BitIndex.add(mask, bitIndex(cell, field)));
        return mask;
    }

    private int bitIndex(Cell cell, String field) {
        int bitIndex = new Coordinates(terrain).bitIndex(cell, field);
        if (!terrain.isOpen(bitIndex)) {
            throw InputException.invalid(cell + " is a wall or a gap; expected a cell that can hold a piece")
                    .in(field);
        }
        return bitIndex;
    }
}
