package dev.bestmove.pieces;

import dev.bestmove.pieces.apart.Assembler;
import dev.bestmove.pieces.apart.Move;
import dev.bestmove.pieces.apart.Plan;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.geometry.Stacking;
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
        return packer.withFirst(
                puzzle.geometry,
                true,
                first -> first.obstacle().map(this::takeBack).orElseGet(() -> layNext(first)),
                this::takeBack);
    }

    private Hint takeBack(String reason) {
        Outcome outcome = packer.none(reason);
        BitSet lifted = toTakeBack();
        if (packer.stop.stopped()) {
            lifted.clear();
        }
        Packing after = new Packing(puzzle, without(lifted));
        return new Hint(outcome, List.of(), List.of(), puzzle.placed().some(lifted), after, !packer.stop.stopped());
    }

    /** Picks the next pieces in an order of assembly. On a flat board, that is the order of reading. */
    private Hint layNext(FirstSolution first) {
        Packing solution = new Packing(puzzle, first.pieces(first.cover()));
        List<PuzzleGeometry.Laid> after = new ArrayList<>(placed);
        Plan plan = first.plan();
        List<Move> moves = List.of();
        if (plan == null) {
            // Of balls that rest on each other, only the lowest piece is given away.
            new Stacking(puzzle.geometry, solution.pieces)
                    .order(placed.size()).stream()
                            .findFirst()
                            .flatMap(step -> step.stream()
                                    .mapToObj(solution.pieces::get)
                                    .min(Comparator.comparingLong(
                                            piece -> piece.cells().point(0))))
                            .ifPresent(after::add);
        } else {
            BitSet next = Assembler.nextPieces(plan, solution.pieces.size(), placed.size());
            next.stream().forEach(piece -> after.add(solution.pieces.get(piece)));
            moves = new Assembler(puzzle.geometry, packer.stop).movesToAdd(solution.pieces, placed.size(), plan, next);
        }
        Packing board = new Packing(puzzle, after);
        return new Hint(
                new Outcome(solution, null, "", true),
                board.laid().subList(placed.size(), after.size()),
                Slide.of(moves, board),
                List.of(),
                board,
                true);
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
                && packer.withFirst(
                        puzzle.geometry.withPlaced(without(lifted)),
                        true,
                        first -> first.obstacle().isEmpty(),
                        reason -> false);
    }

    /**
     * Returns the indexes of the placed pieces to take back, or none if taking pieces back does not help. The result is
     * invalid if the search was stopped.
     */
    private BitSet toTakeBack() {
        BitSet lifted = new BitSet();
        for (int i = 0; i < placed.size(); i++) {
            // The pieces are in reading order, and in a solid the higher ones are easier to take off.
            lifted.set(puzzle.board().layers() > 1 ? placed.size() - 1 - i : i);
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
