package dev.bestmove.match3.play;

import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.engine.Grid;
import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.engine.Spot;
import dev.bestmove.match3.engine.Terrain;

/** The expert's value of a position. For one thread. */
final class Prospects {
    static double P(String n, double d) {
        return Double.parseDouble(System.getProperty(n, "" + d));
    }

    static final double STRIPE = P("stripe", 0.4),
            BOMB = P("bomb", 0.4),
            COLOURB = P("colour", 1.2),
            PAIR = P("pair", 0.8),
            CLUT = P("clut", 0.1),
            EDGE = P("edge", 0.5),
            CONVEX = P("convex", 0.5),
            WIN = P("win", 1),
            FADE = P("fade", 2),
            FLY = P("fly", 0.3);

    private final Objective[] goals;
    private final Progress progress;
    private final long[] awkward;
    private final long[] awkward2;
    double pace = 0.05;

    Prospects(CompiledLevel level) {
        goals = level.objectives;
        progress = new Progress(level);
        Terrain terrain = level.grid.terrain;
        awkward = new long[terrain.words];
        awkward2 = new long[terrain.words];
        Reach reach = new Reach(level);
        Spot.all(terrain.open).forEach(spot -> {
            long sides = reach.neighbours(spot).count();
            if (sides < 4) Spot.add(awkward, spot);
            if (sides < 3) Spot.add(awkward2, spot);
        });
    }

    double value(GameState game) {
        Grid grid = game.grid;
        double left = 0, squares = 0;
        for (int i = 0; i < goals.length; i++) {
            double part = progress.left(i, game);
            Objective.Kind kind = goals[i].kind();
            if (kind == Objective.Kind.JELLY || kind == Objective.Kind.CRATES) {
                int n = 0;
                for (int word = 0; word < awkward.length; word++) {
                    long m = grid.layered(kind == Objective.Kind.JELLY ? Grid.JELLY : Grid.CRATES, word);
                    n += Long.bitCount(m & awkward[word]) + Long.bitCount(m & awkward2[word]);
                }
                part += EDGE * n * progress.share(i);
            }
            left += part;
            squares += part * part;
        }
        if (left == 0) {
            return WIN;
        }
        double moves = (left + CONVEX * (Math.sqrt(squares * goals.length) - left)) / pace;
        double stock = 0;
        int clutter = grid.crateLayers();
        for (int word = 0; word < awkward.length; word++) {
            clutter += Long.bitCount(grid.held(word));
            if (grid.specials(word) != 0)
                stock += STRIPE * Long.bitCount(grid.stripes(word))
                        + BOMB * Long.bitCount(grid.bombs(word))
                        + COLOURB * Long.bitCount(grid.colourless(word) & ~grid.flyers(word))
                        + FLY * Long.bitCount(grid.flyers(word))
                        + PAIR * Long.bitCount(grid.pairedSpecials(word));
        }
        return -moves + stock * moves / (moves + FADE) - CLUT * clutter * moves / (moves + FADE);
    }
}
