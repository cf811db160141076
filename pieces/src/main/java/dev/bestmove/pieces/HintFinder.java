package dev.bestmove.pieces;

import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Works out a {@link Hint}: the piece to lay next, or the pieces to take back. Not thread-safe. */
final class HintFinder {
    /** With up to this many pieces placed, every subset of them is tried. With more, there are too many subsets. */
    private static final int MAX_PLACED_FOR_EXACT_HINT = 12;

    private final Packer packer;
    private final Puzzle puzzle;
    private final List<PuzzleGeometry.Laid> placed;

    HintFinder(Packer packer) {
        this.packer = packer;
        puzzle = packer.puzzle;
        placed = puzzle.geometry.placed();
    }

    Hint hint() {
        Outcome outcome = packer.first(placed);
        if (outcome.solution().isPresent()) {
            return layNext(outcome, outcome.solution().get());
        }
        BitSet lifted = toTakeBack();
        if (packer.stop.stopped()) {
            lifted.clear();
        }
        List<LaidPiece> pieces =
                lifted.stream().mapToObj(puzzle.placed().laid()::get).toList();
        return new Hint(outcome, null, pieces, new Packing(puzzle, without(lifted)), !packer.stop.stopped());
    }

    /** Picks the solution's first new piece in reading order, so that a solid is built from its bottom layer up. */
    private Hint layNext(Outcome outcome, Packing solution) {
        List<PuzzleGeometry.Laid> after = new ArrayList<>(placed);
        solution.laid().stream()
                .skip(placed.size())
                .min(Comparator.comparingLong(piece -> piece.cells().cubes.point(0)))
                .ifPresent(piece -> after.add(new PuzzleGeometry.Laid(piece.piece(), piece.cells().cubes)));
        Packing board = new Packing(puzzle, after);
        LaidPiece next = after.size() > placed.size() ? board.laid().get(placed.size()) : null;
        return new Hint(outcome, next, List.of(), board, true);
    }

    private List<PuzzleGeometry.Laid> without(BitSet lifted) {
        return IntStream.range(0, placed.size())
                .filter(i -> !lifted.get(i))
                .mapToObj(placed::get)
                .toList();
    }

    private boolean helps(BitSet lifted) {
        // Setting up a search takes work, even when the areas rule out a solution at once.
        return !packer.stop.spend(16 * puzzle.board().area())
                && packer.first(without(lifted)).solution().isPresent();
    }

    /**
     * Returns the indexes of the placed pieces to take back, or none if taking pieces back does not help. The result is
     * invalid if the search was stopped.
     */
    private BitSet toTakeBack() {
        BitSet lifted = new BitSet();
        for (int piece = 0; piece < placed.size(); piece++) {
            lifted.set(piece);
            if (helps(lifted)) {
                return lifted;
            }
            lifted.clear();
        }
        lifted.set(0, placed.size());
        if (placed.size() < 2 || !helps(lifted)) {
            return new BitSet();
        }
        if (placed.size() <= MAX_PLACED_FOR_EXACT_HINT) {
            return IntStream.range(0, 1 << placed.size())
                    .filter(set -> Integer.bitCount(set) > 1)
                    .boxed()
                    .sorted(Comparator.comparingInt(Integer::bitCount))
                    .map(set -> BitSet.valueOf(new long[] {set}))
                    .filter(this::helps)
                    .findFirst()
                    .orElse(lifted);
        }
        // Put each piece back if the puzzle stays solvable. One pass is enough, because a piece that cannot stay now
        // cannot stay once more pieces are back.
        for (int piece = 0; piece < placed.size(); piece++) {
            lifted.clear(piece);
            lifted.set(piece, !helps(lifted));
        }
        return lifted;
    }
}
