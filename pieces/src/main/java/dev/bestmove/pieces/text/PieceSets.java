package dev.bestmove.pieces.text;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The built-in sets of pieces, such as the pentominoes. */
final class PieceSets {
    /**
     * A set of pieces.
     *
     * @param grid the one of the {@link Grids} that it is made for
     * @param pieces the pieces, separated by spaces. Each is its name, a colon and its drawing
     */
    record PieceSet(int grid, String pieces) {}

    private static final Map<String, PieceSet> SETS = new TreeMap<>();

    static {
        add("trominoes", Grids.SQUARE, "I:### L:##/#.");
        add("tetrominoes", Grids.SQUARE, "I:#### L:###/#.. O:##/## S:.##/##. T:###/.#.");
        add(
                "pentominoes",
                Grids.SQUARE,
                "F:.##/##./.#. I:##### L:####/#... N:###./..## P:##/##/#. T:###/.#./.#. U:#.#/###"
                        + " V:#../#../### W:#../##./.## X:.#./###/.#. Y:####/.#.. Z:##./.#./.##");
        add(
                "hexominoes",
                Grids.SQUARE,
                "A:###### B:#####/#.... C:#####/.#... D:#####/..#.. E:####/##.. F:####/#.#. G:####/#..#"
                        + " H:####/.##. I:####./...## J:###/### K:###./#.## L:###./.### M:###../..### N:####/#.../#..."
                        + " O:####/.#../.#.. P:###/##./#.. Q:###/##./.#. R:###/#.#/#.. S:###/.#./##. T:###./..##/..#."
                        + " U:###./..##/...# V:###./..#./..## W:##./###/.#. X:##./###/..# Y:##../.###/.#.."
                        + " Z:##../.###/..#. AA:##../.###/...# AB:##./.##/##. AC:##../.##./..## AD:#.../####/#..."
                        + " AE:#.../####/.#.. AF:#.../####/..#. AG:#.../####/...# AH:.#../####/.#.. AI:.#../####/..#.");
        add(
                "soma",
                Grids.SQUARE,
                "V:##/#. L:###/#.. T:###/.#. Z:##./.## A:##/#./--/.#/.. B:##/#./--/../#. P:##/#./--/#./..");
        add(
                "tetracubes",
                Grids.SQUARE,
                "I:#### L:###/#.. O:##/## S:.##/##. T:###/.#. A:##/#./--/.#/.. B:##/#./--/../#." + " P:##/#./--/#./..");
        add(
                "pentacubes",
                Grids.SQUARE,
                "F:.##/##./.#. I:##### L:####/#... N:###./..## P:##/##/#. T:###/.#./.#. U:#.#/###"
                        + " V:#../#../### W:#../##./.## X:.#./###/.#. Y:####/.#.. Z:##./.#./.## A:##/##/--/#./.."
                        + " B:##/#./--/.#/#. C:###/#../--/#../... D:###/.#./--/.#./... E:###/.#./--/.../.#."
                        + " G1:###/#../--/.#./... G2:###/.#./--/#../... H1:###/#../--/..#/... H2:###/..#/--/#../..."
                        + " J1:###/#../--/.../#.. J2:###/..#/--/.../..# K1:##./#../--/.##/... K2:##./.##/--/#../..."
                        + " M1:##./.##/--/.#./... M2:##./.#./--/.##/... Q1:##./.#./--/.../.## Q2:##./.../--/.#./.##");
        add(
                "hexiamonds",
                Grids.TRIANGLE,
                "C:v^v^./...v^ E:^v^v^/..v.. F:^v^v/v.v. G:^v^v/v^.. H:^v^v/..v^ I:^v^v^v J:^v^v^/v...."
                        + " O:^v^/v^v P:v^v^v/.v... S:^v^../..v^v V:^v^v/.^v. X:v^v/^v^");
        add(
                "heptiamonds",
                Grids.TRIANGLE,
                "A:^v^v^v^ B:^v^v/v^v. C:^v^v/v.v^ D:^v^v/.^v^ E:^v^v^/v^... F:^v^v^/v.v.. G:^v^v^/v...v"
                        + " H:^v^v^/.^v.. I:^v^v./..v^v J:^v^.^/..v^v K:^v^v^v/v..... L:^v^v^v/..v... M:^v^v^v/....v."
                        + " N:^v^v^./....v^ O:^v^.../..v^v^ P:v^v^v/^v... Q:v^v^v/.v^.. R:v^v^v/.v.v. S:v^v^./.v.v^"
                        + " T:v^.^v/.v^v. U:^v./v^./^v^ V:^../v^v/^v^ W:^v^v/..v^/...v X:^.../v^v^/^v..");
        add("tetrahexes", Grids.HEXAGON, "I:#### J:###/..# O:##/## P:###/#.. S:##./.## U:#.#/##. Y:.#./.##/#..");
        add(
                "pentahexes",
                Grids.HEXAGON,
                "A:##### B:###/##. C:###/#.# D:###/.## E:####/#... F:####/.#.. G:####/...# H:###./..##"
                        + " I:##.#/.##. J:#..#/###. K:###/#../#.. L:###/.#./.#. M:###/..#/.#. N:###/..#/..#"
                        + " O:##./.##/#.. P:##./.##/.#. Q:##./.##/..# R:##./.#./.## S:.##/##./.#. T:.##/#.#/#.."
                        + " U:.##/.#./##. V:.#../.###/#...");
        add(
                "kanoodle",
                Grids.BALL,
                "A:###/#.. B:###/##. C:####/#... D:####/.#.. E:###./..## F:##/#. G:#../#../### H:#../##./.##"
                        + " I:#.#/### J:#### K:##/## L:.#./###/.#.");
        add(
                "iq-puzzler",
                Grids.BALL,
                "C:##/#. F:.##/##./.#. J:###/#.. L:####/#... N:###./..## P:###/##. S:.##/##. T:###/.#."
                        + " U:#.#/### V:#../#../### W:#../##./.## Y:####/.#..");
    }

    private PieceSets() {}

    private static void add(String name, int grid, String pieces) {
        SETS.put(name, new PieceSet(grid, pieces));
    }

    static Set<String> names() {
        return SETS.keySet();
    }

    /** Returns a set, or null if no set has this name. */
    static @Nullable PieceSet named(String name) {
        return SETS.get(name.toLowerCase(Locale.ROOT));
    }
}
