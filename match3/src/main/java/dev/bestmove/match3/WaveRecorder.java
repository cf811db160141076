package dev.bestmove.match3;

import dev.bestmove.match3.engine.Blockers;
import dev.bestmove.match3.engine.CascadeListener;
import dev.bestmove.match3.engine.Grid;
import dev.bestmove.match3.engine.Routes;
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
    private final MotionRecorder motion;
    private List<Cell> vanished = List.of();
    private List<Wave.Placed> created = List.of();

    WaveRecorder(Grid grid, Routes routes, Symbols symbols) {
        this.grid = grid;
        this.symbols = symbols;
        terrain = grid.terrain;
        places = new Places(terrain);
        before = grid.copy();
        motion = new MotionRecorder(grid, routes, symbols);
    }

    @Override
    public void flew(int from, int to) {
        motion.flew(from, to);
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
        motion.begin(gone);
    }

    @Override
    public void fell() {
        motion.fell();
    }

    @Override
    public void leaves(int spot) {
        motion.leaves(spot);
    }

    @Override
    public void entered() {
        motion.entered();
    }

    @Override
    public void slid(int from, int to) {
        motion.slid(from, to);
    }

    @Override
    public void end() {
        waves.add(new Wave(
                placed(vanished, before),
                peeled(Grid::jelly),
                peeled(Grid::crate),
                created,
                motion.falls(),
                placed(places.cells(motion.newPieces()), grid),
                new Board(grid.copy(), symbols, null),
                broken(),
                motion.takeSteps()));
    }

    private List<Wave.Broken> broken() {
        long[] freed = new long[terrain.words];
        Arrays.setAll(freed, word -> before.held(word) & ~grid.held(word));
        return places.cells(freed).stream()
                .map(cell -> new Wave.Broken(
                        cell,
                        Blockers.numbered(before.holds.at(places.spot(cell))).name()))
                .toList();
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
