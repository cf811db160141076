package dev.bestmove.match3;

import dev.bestmove.match3.engine.CascadeListener;
import dev.bestmove.match3.engine.Grid;
import dev.bestmove.match3.engine.Spot;
import dev.bestmove.match3.engine.Terrain;
import dev.bestmove.match3.text.Symbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;

/** Records a cascade as {@link Wave}s, by comparing the grid from one stage to the next. */
final class WaveRecorder implements CascadeListener {
    final List<Wave> waves = new ArrayList<>();

    private final Grid grid;
    private final Terrain terrain;
    private final Places places;
    private final Symbols symbols;
    private final Grid before;
    private final long[] standing;
    private final long[] landed;
    private List<Cell> vanished = List.of();
    private List<Wave.Placed> created = List.of();

    WaveRecorder(Grid grid, Symbols symbols) {
        this.grid = grid;
        this.symbols = symbols;
        terrain = grid.terrain;
        places = new Places(terrain);
        before = grid.copy();
        standing = new long[terrain.words];
        landed = new long[terrain.words];
    }

    @Override
    public void begin(long[] gone) {
        before.set(grid);
        vanished = places.cells(gone);
    }

    @Override
    public void vanished(long[] gone) {
        created = placed(
                vanished.stream()
                        .filter(cell -> !Spot.isIn(gone, places.spot(cell)))
                        .toList(),
                grid);
        Arrays.setAll(standing, word -> grid.pieces(word) & ~gone[word]);
    }

    @Override
    public void landed(int word) {
        landed[word] = grid.pieces(word);
    }

    @Override
    public void end() {
        // Falling keeps the pieces in order, so the nth before is the nth after.
        int[] from = Spot.all(standing).toArray();
        int[] to = Spot.all(landed).toArray();
        assert from.length == to.length : "a piece was lost or doubled in a fall";
        List<Wave.Fall> fell = IntStream.range(0, from.length)
                .filter(i -> from[i] != to[i])
                .mapToObj(i -> new Wave.Fall(places.cell(from[i]), places.cell(to[i])))
                .toList();
        long[] entered = new long[terrain.words];
        Arrays.setAll(entered, word -> grid.pieces(word) & ~landed[word]);
        waves.add(new Wave(
                placed(vanished, before),
                peeled(Grid::jelly),
                peeled(Grid::crate),
                created,
                fell,
                placed(places.cells(entered), grid),
                new Board(grid.copy(), symbols, null)));
    }

    private List<Cell> peeled(ToIntBiFunction<Grid, Integer> layers) {
        return IntStream.range(0, before.crateLayers() + before.jellyLayers() == 0 ? 0 : terrain.rows * terrain.columns)
                .map(terrain::spotAt)
                .filter(spot -> layers.applyAsInt(grid, spot) != layers.applyAsInt(before, spot))
                .mapToObj(places::cell)
                .toList();
    }

    private List<Wave.Placed> placed(List<Cell> cells, Grid on) {
        return cells.stream()
                .map(cell -> new Wave.Placed(cell, symbols.write(on.piece(places.spot(cell)))))
                .toList();
    }
}
