package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.match3.engine.Grid;
import dev.bestmove.match3.engine.Routes;
import dev.bestmove.match3.engine.Spot;
import dev.bestmove.match3.engine.Terrain;
import dev.bestmove.match3.play.CompiledLevel;
import dev.bestmove.match3.text.BoardText;
import dev.bestmove.match3.text.Symbols;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** Checks a level's settings against each other, and puts them as the engine takes them. */
final class LevelCompiler {
    private final Draft draft;
    private final int[] template;
    private final Grid grid;
    private final Terrain terrain;

    private LevelCompiler(Draft draft) {
        this.draft = draft;
        try {
            BoardText drawn = new BoardText(draft.board());
            template = drawn.codes(Symbols.DIGITS, true);
            grid = Grid.of(drawn.rows(), drawn.columns(), template);
            new Board(grid, Symbols.DIGITS, drawn).check(draft.rules(), true);
        } catch (InputException e) {
            throw e.in("board");
        }
        terrain = grid.terrain;
    }

    static CompiledLevel compile(Draft draft) {
        if (!draft.rules().cascades()) {
            throw InputException.invalid("a level needs rules under which lines vanish")
                    .in("rules");
        }
        return new LevelCompiler(draft).compile();
    }

    private CompiledLevel compile() {
        try {
            if (!draft.jelly().isBlank()) {
                BoardText.spreadJelly(draft.jelly(), grid);
            }
        } catch (InputException e) {
            throw e.in("jelly");
        }
        CompiledLevel level = new CompiledLevel(
                draft.rules().mechanics,
                routes(),
                grid,
                template,
                bag(),
                draft.goals().stream().map(goal -> goal.objective).toList());
        if (draft.goals().isEmpty()) {
            throw InputException.invalid("a level needs a goal").in("goals");
        }
        for (Goal goal : draft.goals()) {
            if (level.lacks(goal.objective)) {
                throw InputException.invalid("the goal is " + goal + ", but the level has none")
                        .in("goals");
            }
        }
        return level;
    }

    private byte[] bag() {
        ByteArrayOutputStream colours = new ByteArrayOutputStream();
        for (int colour = 1; colour <= draft.weights().size(); colour++) {
            for (int n = draft.weights().get(colour - 1); n > 0; n--) {
                colours.write(colour);
            }
        }
        return colours.toByteArray();
    }

    private Routes routes() {
        if (draft.spawners().isPresent() && !draft.rules().refill()) {
            throw InputException.invalid("nothing enters under these rules, so they have no spawners; switch refill on")
                    .in("spawners");
        }
        Routes routes = new Routes(
                terrain,
                draft.rules().spawners(),
                draft.rules().diagonalFalls(),
                draft.spawners().map(cells -> mask(cells, "spawners")).orElseGet(() -> Routes.tops(terrain)),
                draft.exits().map(cells -> mask(cells, "exits")).orElseGet(() -> Routes.bottoms(terrain)),
                portals());
        int loop = routes.loop();
        if (loop >= 0) {
            Draft.Portal portal = draft.portals().get(loop);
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
        for (Draft.Portal portal : draft.portals()) {
            portals.add(
                    new Routes.Portal(claim(entrances, portal.from(), "begin"), claim(outlets, portal.to(), "end")));
        }
        return portals;
    }

    private int claim(long[] taken, Cell cell, String verb) {
        int spot = spot(cell, "portals");
        if (Spot.isIn(taken, spot)) {
            throw InputException.invalid("two portals " + verb + " at " + cell).in("portals");
        }
        Spot.add(taken, spot);
        return spot;
    }

    private long[] mask(List<Cell> cells, String field) {
        long[] mask = new long[terrain.words];
        cells.forEach(cell -> Spot.add(mask, spot(cell, field)));
        return mask;
    }

    private int spot(Cell cell, String field) {
        int spot = new Places(terrain).spot(cell, field);
        if (!terrain.isOpen(spot)) {
            throw InputException.invalid(cell + " is a wall or a gap; expected a cell that can hold a piece")
                    .in(field);
        }
        return spot;
    }
}
