package dev.bestmove.pieces.cover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.geometry.Cubes;
import dev.bestmove.pieces.geometry.ImpossibilityChecks;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.text.Inventory;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Compares the bitboard counters with the frontier counter, on puzzles too large for the slow reference solver. */
class EnginesTest {
    @Property(seed = "9", tries = 60)
    void theCountersForOneWordAgreeWithTheGeneralOne(@ForAll long seed, @ForAll boolean solid, @ForAll boolean all) {
        SeededRandom random = new SeededRandom(seed);
        List<PuzzleGeometry.Part> stock = new ArrayList<>(Inventory.EMPTY
                .and("", "pentominoes", 0, 1)
                .and("", solid ? "soma" : "tetrominoes", 0, 1)
                .parts());
        random.shuffle(stock);
        Cubes box = solid
                ? Cubes.box(2, 3, random.between(4, 5))
                : Cubes.box(1, random.between(5, 6), random.between(6, 7));
        List<PuzzleGeometry.Part> parts = new ArrayList<>();
        int area = 0;
        for (PuzzleGeometry.Part part : stock) {
            if (area + part.shape().area() <= box.area() + (all ? 0 : 10)) {
                int count = random.below(8) == 0 && area + 10 <= box.area() ? 2 : 1;
                parts.add(new PuzzleGeometry.Part(part.name(), part.shape(), all ? count : 0, count));
                area += count * part.shape().area();
            }
        }
        int[] cells = IntStream.range(0, box.area()).toArray();
        random.shuffle(cells);
        Cubes spare = box.with(Arrays.stream(cells, 0, Math.max(0, box.area() - area))
                .mapToLong(box::point)
                .toArray());
        boolean holes = random.below(2) == 0;
        PuzzleGeometry geometry = new PuzzleGeometry(
                box.where(point -> !holes || !spare.has(point)),
                holes ? box.with() : box.where(point -> spare.area() > 0 && (spare.has(point) || point == 0)),
                parts,
                List.of(),
                true,
                true);
        Assume.that(ImpossibilityChecks.byArea(geometry).isEmpty());
        StopCheck stop = new StopCheck(1 << 14, Effort.FULL);
        Placements placements = new Placements(geometry, stop);
        Assume.that(SolverChoice.forCounting(placements.problem()).usesBitboard());
        CoverCounter counting = new CoverCounter(Effort.FULL.onThreads(random.between(1, 3)), stop);
        assertThat(placements
                        .usable()
                        .map(usable -> counting.covers(placements.problem(), usable, placements.symmetries()))
                        .orElse(BigInteger.ZERO))
                .isEqualTo(counting.byFrontiers(placements.problem(), null));
    }
}
