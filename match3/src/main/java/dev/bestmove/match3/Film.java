package dev.bestmove.match3;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Records a cascade as {@link Wave}s, by comparing the grid from one stage to the next. */
final class Film {
    final List<Wave> waves = new ArrayList<>();

    private final Grid grid;
    private final Terrain terrain;
    private final Notation notation;
    private final Grid before;
    private final long[] standing;
    private final long[] landed;
    private List<Cell> vanished = List.of();
    private List<Wave.Placed> created = List.of();

    Film(Grid grid, Notation notation) {
        this.grid = grid;
        this.notation = notation;
        terrain = grid.terrain;
        before = grid.copy();
        standing = new long[terrain.words];
        landed = new long[terrain.words];
    }

    void begin(long[] gone) {
        before.set(grid);
        vanished = terrain.cells(gone);
    }

    /** By now the new specials are on the grid, and are no longer in {@code gone}. */
    void vanished(long[] gone) {
        created = placed(
                vanished.stream()
                        .filter(cell -> !Terrain.has(gone, terrain.spot(cell)))
                        .toList(),
                grid);
        Arrays.setAll(standing, word -> grid.pieces(word) & ~gone[word]);
    }

    void landed(int word) {
        landed[word] = grid.pieces(word);
    }

    void end() {
        // Falling keeps the pieces in order, so the nth before is the nth after.
        int[] from = BitSet.valueOf(standing).stream().toArray();
        int[] to = BitSet.valueOf(landed).stream().toArray();
        List<Wave.Fall> fell = IntStream.range(0, from.length)
                .filter(i -> from[i] != to[i])
                .mapToObj(i -> new Wave.Fall(terrain.cell(from[i]), terrain.cell(to[i])))
                .toList();
        long[] entered = new long[terrain.words];
        Arrays.setAll(entered, word -> grid.pieces(word) & ~landed[word]);
        waves.add(new Wave(
                placed(vanished, before),
                peeled(0xF0),
                peeled(0x0F),
                created,
                fell,
                placed(terrain.cells(entered), grid),
                new Board(grid.copy(), notation)));
    }

    private List<Cell> peeled(int layerBits) {
        return IntStream.range(0, grid.layers.length)
                .filter(spot -> ((grid.layers[spot] ^ before.layers[spot]) & layerBits) != 0)
                .mapToObj(terrain::cell)
                .sorted()
                .toList();
    }

    private List<Wave.Placed> placed(List<Cell> cells, Grid on) {
        return cells.stream()
                .map(cell -> new Wave.Placed(cell, notation.write(on.piece(terrain.spot(cell)))))
                .toList();
    }
}
