package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that every search stops when told to, and that its partial result claims nothing unproved. */
@Timeout(120)
class StoppingTest {
    private static Puzzle puzzle(String pieces, int least, int most, String board) {
        return Puzzle.builder().pieces(pieces, least, most).board(board).build();
    }

    /** One puzzle for each method of counting and of listing. None of them can finish within the limits given. */
    @ParameterizedTest
    @CsvSource({
        "##, 512, 512, 32x32, 1",
        "##, 0, 4096, 16x16x16, 1",
        "pentominoes, 0, 4096, 8x500, 1",
        "hexominoes, 0, 1, 12x12, 3",
        "hexominoes, 0, 1, 6x10, 1",
        "pentominoes, 1, 1, 3x4x5, 3",
        "pentominoes, 0, 1, 5x3x4, 1",
        "pentominoes, 1, 1, ????????/????????/????????/????????/????????/????????/????????/????????, 3"
    })
    void everySearchStopsInEachOfTheThreeWays(String pieces, int least, int most, String board, int threads) {
        Puzzle puzzle = puzzle(pieces, least, most, board);
        AtomicInteger looks = new AtomicInteger();
        List<Supplier<Effort>> stops = List.of(
                () -> Effort.FULL.withinNodes(1_000_000),
                () -> Effort.FULL.until(Deadline.after(Duration.ofMillis(20))),
                () -> Effort.FULL.cancelledWhen(() -> looks.incrementAndGet() % 20 == 0));
        for (Supplier<Effort> effort : stops) {
            assertThat(Pieces.count(puzzle, effort.get().onThreads(threads)).optimal())
                    .isFalse();
            assertThat(Pieces.packAll(puzzle, effort.get(), packing -> true).optimal())
                    .isFalse();
            assertThat(Pieces.packRandom(puzzle, 1, effort.get()).solution()).isEmpty();
            assertThat(Pieces.packFrom(puzzle, BigInteger.TEN.pow(3000), effort.get(), packing -> true)
                            .optimal())
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "pentominoes, 1, 1, 3x20",
        "soma, 1, 1, 3x3x3",
        "##, 0, 99, 6x6",
        "##, 45, 45, 9x10",
        "trominoes, 0, 9, 3x3x2"
    })
    void aSearchStoppedAtAnyPointClaimsNothingFalse(String pieces, int least, int most, String board) {
        Puzzle puzzle = puzzle(pieces, least, most, board);
        Tilings whole = Pieces.count(puzzle);
        BigInteger half = BigInteger.valueOf(whole.tilings() / 2);
        String middle = Pieces.packFrom(puzzle, half, Effort.FULL, packing -> false)
                .solution()
                .orElseThrow()
                .toString();
        Set<Boolean> finished = new HashSet<>();
        for (long nodes = 0; nodes < 10_000_000; nodes = 2 * nodes + 1) {
            Effort effort = Effort.FULL.onThreads(1).withinNodes(nodes);
            Tilings count = Pieces.count(puzzle, effort);
            assertThat(count.tilings()).isBetween(count.optimal() ? whole.tilings() : 0, whole.tilings());
            assertThat(count.distinct()).isBetween(count.optimal() ? whole.distinct() : 0, whole.distinct());
            Outcome outcome = Pieces.packFrom(puzzle, half, effort, packing -> false);
            assertThat(outcome.solution().map(Packing::toString).orElse(outcome.optimal() ? "" : middle))
                    .isEqualTo(middle);
            Hint hint = Pieces.hint(puzzle, effort);
            assertThat(hint.next().isPresent()).isEqualTo(hint.optimal());
            finished.add(count.optimal());
        }
        assertThat(finished).hasSize(2);
    }
}
