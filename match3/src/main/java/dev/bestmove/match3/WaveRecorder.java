package dev.bestmove.match3;

import dev.bestmove.match3.engine.CascadeListener;
import dev.bestmove.match3.engine.PieceTracker;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.grid.Terrain;
import dev.bestmove.match3.text.Symbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;

/** Listens to a cascade and builds its {@link Wave}s, by comparing the grid before and after each stage. */
final class WaveRecorder implements CascadeListener, PieceTracker.Listener {
    final List<Wave> waves = new ArrayList<>();

    private final Grid grid;
    private final Terrain terrain;
    private final Coordinates coordinates;
    private final Symbols symbols;
    private final Grid before;
    private final PieceTracker tracker;
    private final List<Wave.Step> steps = new ArrayList<>();
    private List<Cell> vanished = List.of();
    private List<Wave.Placed> created = List.of();

    WaveRecorder(Grid grid, Routes routes, Symbols symbols) {
        this.grid = grid;
        this.symbols = symbols;
        terrain = grid.terrain;
        coordinates = new Coordinates(terrain);
        before = grid.copy();
        tracker = new PieceTracker(grid, routes, this);
    }

    @Override
    public void flew(int from, int to) {
        addStep(Wave.Step.Kind.FLY, from, to, CellCode.FLYER);
    }

    @Override
    public void begin(long[] gone) {
        before.set(grid);
        vanished = coordinates.cells(gone);
    }

    @Override
    public void vanished(long[] gone) {
        created = placed(
                vanished.stream()
                        .filter(cell -> !BitIndex.isIn(gone, coordinates.bitIndex(cell)))
                        .toList(),
                grid);
        tracker.begin(gone);
    }

    @Override
    public void fell() {
        tracker.fell();
    }

    @Override
    public void leaves(int bitIndex) {
        addStep(Wave.Step.Kind.EXIT, bitIndex, bitIndex, CellCode.ITEM);
        tracker.leaves(bitIndex);
    }

    @Override
    public void entered() {
        tracker.entered();
    }

    @Override
    public void slid(int from, int to) {
        addStep(Wave.Step.Kind.SLIDE, from, to, grid.piece(to));
        tracker.move(from, to);
    }

    @Override
    public void pieceEntered(int at, int piece) {
        addStep(Wave.Step.Kind.ENTER, at, at, piece);
    }

    @Override
    public void pieceMoved(int from, int to, int piece, boolean jumped) {
        addStep(jumped ? Wave.Step.Kind.JUMP : Wave.Step.Kind.FALL, from, to, piece);
    }

    private void addStep(Wave.Step.Kind kind, int from, int to, int piece) {
        steps.add(new Wave.Step(kind, coordinates.cell(from), coordinates.cell(to), symbols.write(piece)));
    }

    @Override
    public void end() {
        waves.add(new Wave(
                placed(vanished, before),
                withLayerRemoved(Grid::jelly),
                withLayerRemoved(Grid::crate),
                created,
                tracker.paths().stream()
                        .map(path -> new Wave.Fall(coordinates.cell(path.from()), coordinates.cell(path.to())))
                        .toList(),
                placed(coordinates.cells(tracker.newPieces()), grid),
                new Board(grid.copy(), symbols, null),
                broken(),
                steps));
        steps.clear();
    }

    private List<Wave.Broken> broken() {
        long[] freed = new long[terrain.words];
        Arrays.setAll(freed, word -> before.held(word) & ~grid.held(word));
        return coordinates.cells(freed).stream()
                .map(cell -> new Wave.Broken(
                        cell,
                        Blockers.numbered(before.blockers.at(coordinates.bitIndex(cell)))
                                .name()))
                .toList();
    }

    private List<Cell> withLayerRemoved(ToIntBiFunction<Grid, Integer> layers) {
        return IntStream.range(0, before.crateLayers() + before.jellyLayers() == 0 ? 0 : terrain.rows * terrain.columns)
                .map(terrain::bitIndexAt)
                .filter(bitIndex -> layers.applyAsInt(grid, bitIndex) != layers.applyAsInt(before, bitIndex))
                .mapToObj(coordinates::cell)
                .toList();
    }

    private List<Wave.Placed> placed(List<Cell> cells, Grid on) {
        return cells.stream()
                .map(cell -> new Wave.Placed(cell, symbols.write(on.piece(coordinates.bitIndex(cell)))))
                .toList();
    }
}
