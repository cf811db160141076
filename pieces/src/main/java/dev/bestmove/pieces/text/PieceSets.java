package dev.bestmove.pieces.text;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The built-in sets of pieces, such as the pentominoes. Each piece is written as its name and then its drawing. */
final class PieceSets {
    private static final Map<String, String> SETS = new TreeMap<>(Map.of(
            "trominoes",
            "I### L##/#.",
            "tetrominoes",
            "I#### L###/#.. O##/## S.##/##. T###/.#.",
            "pentominoes",
            "F.##/##./.#. I##### L####/#... N###./..## P##/##/#. T###/.#./.#. U#.#/### V#../#../###"
                    + " W#../##./.## X.#./###/.#. Y####/.#.. Z##./.#./.##",
            "hexominoes",
            "A###### B#####/#.... C#####/.#... D#####/..#.. E####/##.. F####/#.#."
                    + " G####/#..# H####/.##. I####./...## J###/### K###./#.## L###./.###"
                    + " M###../..### N####/#.../#... O####/.#../.#.. P###/##./#.. Q###/##./.#. R###/#.#/#.."
                    + " S###/.#./##. T###./..##/..#. U###./..##/...# V###./..#./..## W##./###/.#. X##./###/..#"
                    + " Y##../.###/.#.. Z##../.###/..#. AA##../.###/...# AB##./.##/##. AC##../.##./..## AD#.../####/#..."
                    + " AE#.../####/.#.. AF#.../####/..#. AG#.../####/...# AH.#../####/.#.. AI.#../####/..#.",
            "soma",
            "V##/#. L###/#.. T###/.#. Z##./.## A##/#./--/.#/.. B##/#./--/../#. P##/#./--/#./.."));

    private PieceSets() {}

    static Set<String> names() {
        return SETS.keySet();
    }

    /** Returns a set's pieces, separated by spaces, or null if no set has this name. */
    static @Nullable String named(String name) {
        return SETS.get(name.toLowerCase(Locale.ROOT));
    }
}
