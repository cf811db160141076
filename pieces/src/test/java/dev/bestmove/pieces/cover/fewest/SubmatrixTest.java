package dev.bestmove.pieces.cover.fewest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.RandomPuzzles;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares a matrix's columns with the placements themselves, in each of the ways that columns are stored. */
class SubmatrixTest {
    @ParameterizedTest
    @CsvSource({"1, 5, 8, 1", "3, 5, 6, 2", "1, 15, 20, 5", "1, 20, 20, 0", "7, 7, 8, 0"})
    void aRefilledMatrixHasTheColumnsOfItsRows(int layers, int rows, int columns, int maskWords) {
        Cells box = Cells.box(layers, rows, columns);
        List<PuzzleGeometry.Part> parts = RandomPuzzles.parts(0, 100, "tetrominoes");
        PuzzleGeometry geometry = RandomPuzzles.squares(box, box.with(), parts);
        CoverProblem problem = new Placements(geometry, new StopCheck(1 << 14, Effort.FULL)).problem();
        Submatrix whole = Submatrix.of(problem);
        assertThat(whole.maskWords).isEqualTo(maskWords);
        SeededRandom random = new SeededRandom(box.area());
        checkColumns(whole, random);
        Submatrix part = new Submatrix(problem);
        for (int refill = 0; refill < 4; refill++) {
            BitSet taken = someRows(whole, random);
            part.take(whole, longsOf(taken, whole), whole.columns, new boolean[whole.columns]);
            assertThat(Arrays.copyOf(part.numbers, part.size))
                    .isEqualTo(taken.stream().toArray());
            checkColumns(part, random);
        }
    }

    private static void checkColumns(Submatrix matrix, SeededRandom random) {
        BitSet rows = someRows(matrix, random);
        for (int column = 0; column < matrix.columns; column++) {
            int item = matrix.items[column];
            int[] users = rows.stream().filter(row -> uses(matrix, row, item)).toArray();
            long[] set = longsOf(rows, matrix);
            assertThat(matrix.count(column, set)).isEqualTo(users.length);
            int[] listed = new int[users.length];
            assertThat(matrix.list(column, set, listed)).isEqualTo(users.length);
            assertThat(listed).isEqualTo(users);
            matrix.removeUsers(column, set);
            BitSet others = (BitSet) rows.clone();
            Arrays.stream(users).forEach(others::clear);
            assertThat(BitSet.valueOf(set)).isEqualTo(others);
        }
    }

    private static boolean uses(Submatrix matrix, int row, int item) {
        return item == matrix.problem.cellCount + matrix.placementOf(row).kind
                || Arrays.binarySearch(matrix.placementOf(row).cells, item) >= 0;
    }

    private static BitSet someRows(Submatrix matrix, SeededRandom random) {
        BitSet rows = new BitSet();
        int oneIn = random.between(1, 4);
        for (int row = 0; row < matrix.size; row++) {
            rows.set(row, random.below(oneIn) == 0);
        }
        return rows;
    }

    private static long[] longsOf(BitSet rows, Submatrix matrix) {
        return Arrays.copyOf(rows.toLongArray(), matrix.words);
    }
}
