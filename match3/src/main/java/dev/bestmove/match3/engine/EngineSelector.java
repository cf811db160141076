package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.grid.Terrain;
import dev.bestmove.match3.scan.Scan;
import dev.bestmove.match3.scan.SmallScan;
import dev.bestmove.match3.scan.SquareScan;
import dev.bestmove.match3.scan.WideScan;

/**
 * Chooses between the fast and the general code for a board. Both give the same results. The choices are made once,
 * when a game is set up. In each group of the table, the first row that applies wins.
 *
 * <pre>
 *   job       case                                              code
 *   -------   -----------------------------------------------   ------------------------------
 *   move      the rules have no cascades (tabla)                LineScore
 *             a CascadeListener is recording the waves          Cascade
 *             simple falls, up to 10 x 10, no colour above 7,   SmallCascade, which hands rare
 *               and no flyer                                      waves to Cascade
 *             any other board                                   Cascade
 *
 *   falls     simple falls, and no listener                     FallResolver.settleColumns
 *   (in       any other board                                   FallResolver.settle
 *   Cascade)
 *
 *   scan      SmallCascade applies, and no colour is above 6    SmallScan, on three planes
 *             up to 10 x 10                                     SmallScan, on four planes
 *             any other board                                   WideScan
 * </pre>
 *
 * <p>Under rules with squares, a {@link SquareScan} wraps the chosen scan. A board has "simple falls" if it has no
 * spawners, diagonal falls, portals, squares, blockers or items. One condition can change from move to move: whether
 * there is a listener. {@link Cascade} tests that condition on each move.
 */
final class EngineSelector {
    /** Three bit planes can tell seven colours from an empty cell. */
    private static final int MAX_SMALL_COLOUR = 7;

    private EngineSelector() {}

    /** Whether pieces only fall straight down their columns, with nothing in the way but walls and crates. */
    static boolean hasSimpleFalls(Mechanics mechanics, Routes routes, Grid start) {
        return routes.areColumns() && !mechanics.squares() && !start.blockers.exist() && start.itemCount() == 0;
    }

    /** Whether {@link SmallCascade} can play the games that begin on this grid. */
    static boolean fitsSmallCascade(boolean simpleFalls, Grid start, int highestColour) {
        return simpleFalls
                && start.terrain.small
                && highestColour <= MAX_SMALL_COLOUR
                && start.count(CellCode.FLYER) == 0;
    }

    /** The fastest scan for a game. On three planes a colour bomb looks like colour 7, so that colour needs four. */
    static Scan scanFor(GameConfig config) {
        boolean threePlanes = config.smallCascade && config.highestColour < MAX_SMALL_COLOUR;
        return scanFor(config.routes.terrain, config.mechanics.squares(), threePlanes);
    }

    /** A scan that works whatever pieces lie on the terrain. */
    static Scan scanFor(Terrain terrain, boolean squares) {
        return scanFor(terrain, squares, false);
    }

    private static Scan scanFor(Terrain terrain, boolean squares, boolean threePlanes) {
        Scan lines = terrain.small ? new SmallScan(threePlanes) : new WideScan(terrain.words);
        return squares ? new SquareScan(terrain, lines) : lines;
    }
}
