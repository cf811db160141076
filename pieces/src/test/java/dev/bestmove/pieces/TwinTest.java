package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.pieces.PlainPuzzle.Cube;
import dev.bestmove.pieces.PlainPuzzle.Laid;
import dev.bestmove.pieces.PlainPuzzle.Part;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Compares counts, listings, numbered solutions and hints with {@link SlowPacker}, on flat and solid puzzles. */
class TwinTest {
    private static final long STEPS = 3_000;

    static void agree(Puzzle puzzle, SlowPacker twin, int threads) {
        assertThat(Pieces.count(puzzle, Effort.FULL.onThreads(threads)))
                .isEqualTo(new Tilings(twin.pictures.size(), twin.distinct(), true));
        List<Packing> listed = new ArrayList<>();
        Pieces.packAll(puzzle, Effort.FULL, listed::add);
        assertThat(listed.stream().map(PlainPuzzle::picture).sorted().toList())
                .isEqualTo(List.copyOf(twin.pictures.keySet()));
        List<String> drawn = listed.stream().map(Packing::toString).toList();
        assertThat(new HashSet<>(drawn)).hasSameSizeAs(drawn);
        for (int skip : new int[] {drawn.size() / 2, Math.max(0, drawn.size() - 2), drawn.size()}) {
            List<String> page = new ArrayList<>();
            Pieces.packFrom(
                    puzzle,
                    BigInteger.valueOf(skip),
                    Effort.FULL,
                    packing -> page.add(packing.toString()) && page.size() < 40);
            assertThat(page).isEqualTo(drawn.subList(skip, Math.min(drawn.size(), skip + 40)));
        }
        if (!listed.isEmpty()) {
            // A solution must be valid as a drawing of placed pieces, and must leave nothing to lay.
            Puzzle solved =
                    puzzle.toBuilder().placed(drawn.get(drawn.size() / 2)).build();
            assertThat(PlainPuzzle.picture(solved.placed()))
                    .isEqualTo(PlainPuzzle.picture(listed.get(drawn.size() / 2)));
            assertThat(Pieces.count(solved).tilings()).isPositive();
        }
    }

    /** A style of counts is 0 for each piece once, 1 for at most once, and 2 for any range. */
    private static PlainPuzzle random(SeededRandom random, Cube size, int least, int most, int counts) {
        List<Cube> box = PlainPuzzle.box(size);
        Set<Cube> board = new HashSet<>(box);
        Set<Cube> optional = new HashSet<>();
        if (random.below(4) == 0 && box.size() > 1) {
            board.remove(box.get(random.below(box.size())));
        }
        for (int i = random.below(3) == 0 ? random.between(1, 2) : 0; i > 0; i--) {
            int cell = random.below(box.size());
            optional.addAll(List.of(box.get(cell), box.get(box.size() - 1 - cell)));
        }
        optional.retainAll(board);
        Set<Cube> covered = new HashSet<>(board);
        optional.stream()
                .sorted()
                .filter(cube -> random.below(2) == 0 && covered.size() > 1)
                .forEach(covered::remove);
        List<Part> parts = new ArrayList<>();
        List<Laid> placed = new ArrayList<>();
        boolean begun = random.below(3) == 0;
        for (Set<Cube> piece : PlainPuzzle.cut(random, covered, least, most)) {
            int[][] ranges = {{1, 1}, {0, 1}, {0, 2}, {1, 3}, {0, Puzzle.ANY}, {1, Puzzle.ANY}, {1, 1}, {2, 2}};
            int[] range = ranges[counts < 2 ? counts : random.below(ranges.length)];
            if (begun && random.below(3) == 0) {
                placed.add(new Laid(parts.size(), piece));
            }
            parts.add(new Part(piece, range[0], range[1]));
        }
        if (counts == 1) {
            parts.add(new Part(PlainPuzzle.cut(random, board, least, most).get(0), 0, 1));
        }
        return new PlainPuzzle(size, board, optional, parts, placed, random.below(4) > 0, random.below(5) > 0);
    }

    private static void check(PlainPuzzle sketched, SeededRandom random) {
        SlowPacker twin = new SlowPacker(sketched, STEPS);
        Assume.that(twin.isWhole());
        agree(sketched.puzzle(), twin, random.between(1, 3));
    }

    @Property(seed = "4", tries = 250)
    void flatPuzzles(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Cube size = new Cube(1, random.between(1, 5), random.between(2, 5));
        check(random(random, size, random.between(1, 4), random.between(4, 5), random.below(3)), random);
    }

    @Property(seed = "5", tries = 150)
    void solidPuzzles(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Cube size = new Cube(random.between(2, 3), random.between(1, 3), random.between(2, 3));
        check(random(random, size, random.between(2, 4), random.between(4, 6), random.below(3)), random);
    }

    /** These boards have more than 64 cells, and pieces that span more than 64 cell numbers. */
    @Property(seed = "6", tries = 40)
    void largePuzzles(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Cube size = List.of(new Cube(1, 9, 10), new Cube(1, 3, 24), new Cube(4, 4, 5), new Cube(4, 4, 4))
                .get(random.below(4));
        check(random(random, size, 12, 30, random.below(3)), random);
    }

    /** A few shapes on a regular board give many symmetric tilings. Some pieces come with their mirror images. */
    @Property(seed = "7", tries = 120)
    void symmetricalPuzzles(@ForAll long seed, @ForAll boolean solid) {
        SeededRandom random = new SeededRandom(seed);
        Cube size = solid ? new Cube(random.between(2, 4), 2, 2) : new Cube(1, random.between(3, 4), 4);
        Set<Cube> board = new HashSet<>(PlainPuzzle.box(size));
        List<Part> parts = new ArrayList<>();
        for (int i = random.between(1, 2); i > 0; i--) {
            Set<Cube> shape = PlainPuzzle.cut(random, board, 2, 4).get(0);
            Part part = new Part(shape, random.below(2), random.below(2) == 0 ? 2 : Puzzle.ANY);
            parts.add(part);
            boolean turned = size.row() == size.column() && !solid;
            for (int images = random.below(2) * (turned ? 3 : 1); images > 0; images--) {
                Set<Cube> image = new HashSet<>();
                parts.get(parts.size() - 1)
                        .shape()
                        .forEach(c -> image.add(
                                turned
                                        ? new Cube(0, c.column(), size.row() - 1 - c.row())
                                        : new Cube(c.layer(), c.row(), size.column() - 1 - c.column())));
                parts.add(new Part(image, part.least(), part.most()));
            }
        }
        parts.add(new Part(Set.of(new Cube(0, 0, 0)), 0, random.below(3)));
        Set<Cube> optional = random.below(6) == 0 ? board : Set.of();
        check(
                new PlainPuzzle(size, board, optional, parts, List.of(), random.below(2) == 0, random.below(3) > 0),
                random);
    }

    /** Lays pieces at random, so that most starting positions cannot be finished. */
    private static PlainPuzzle begun(SeededRandom random, PlainPuzzle empty, SlowPacker twin) {
        List<Laid> placed = new ArrayList<>();
        Set<Cube> free = new HashSet<>(empty.board());
        for (int part = 0; part < empty.parts().size(); part++) {
            List<Set<Cube>> fitting = new ArrayList<>();
            for (Set<Cube> pose : twin.poses(empty.parts().get(part).shape())) {
                free.forEach(to -> fitting.add(
                        Set.copyOf(pose.stream().map(cube -> cube.plus(to, 1)).toList())));
            }
            fitting.removeIf(cells -> !free.containsAll(cells));
            fitting.sort((a, b) -> PlainPuzzle.picture(Set.of(a)).compareTo(PlainPuzzle.picture(Set.of(b))));
            if (!fitting.isEmpty() && random.below(4) > 0) {
                placed.add(new Laid(part, fitting.get(random.below(fitting.size()))));
                free.removeAll(placed.get(placed.size() - 1).cells());
            }
        }
        return empty.withPlaced(placed);
    }

    @Property(seed = "8", tries = 120)
    void hintsAreRightAndTakeBackTheFewest(@ForAll long seed, @ForAll boolean solid) {
        SeededRandom random = new SeededRandom(seed);
        Cube size = solid ? new Cube(2, 2, random.between(2, 3)) : new Cube(1, random.between(3, 4), 4);
        PlainPuzzle empty = random(random, size, 3, 5, random.below(3)).withPlaced(List.of());
        SlowPacker twin = new SlowPacker(empty, STEPS);
        Assume.that(twin.isWhole());
        PlainPuzzle begun = begun(random, empty, twin);
        List<Laid> placed = begun.placed();
        int fewest = IntStream.range(0, 1 << placed.size())
                .filter(lifted -> isSolvable(begun.withPlaced(IntStream.range(0, placed.size())
                        .filter(i -> (lifted >> i & 1) == 0)
                        .mapToObj(placed::get)
                        .toList())))
                .map(Integer::bitCount)
                .min()
                .orElse(-1);
        Hint hint = Pieces.hint(begun.puzzle(), Effort.FULL);
        assertThat(hint.optimal()).isTrue();
        assertThat(hint.outcome().solution().isPresent()).isEqualTo(fewest == 0);
        assertThat(hint.takeBack()).hasSize(Math.max(0, fewest));
        List<Laid> after = hint.after().laid().stream()
                .map(piece -> new Laid(piece.piece(), PlainPuzzle.cubes(piece.cells())))
                .toList();
        assertThat(after)
                .hasSize(placed.size() - hint.takeBack().size() + (hint.next().isPresent() ? 1 : 0));
        assertThat(isSolvable(begun.withPlaced(after))).isEqualTo(fewest >= 0);
    }

    private static boolean isSolvable(PlainPuzzle puzzle) {
        return !new SlowPacker(puzzle).pictures.isEmpty();
    }
}
