package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.pieces.PlainPuzzle.Cube;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks taking solids apart against {@link SlowDisassembler}, which also replays every list of moves. */
@Timeout(300)
class ApartTest {
    private static final String BURR_PIECES = "######/##..##/--/##...#/##...#//##..##/#...##/--/######/######//"
            + "###.##/##..##/--/#....#/#....#//#....#/####.#/--/##..##/##..##//"
            + "##..##/##..##/--/#.##.#/#.####//###.##/#.#.##/--/######/##..##";
    private static final String BURR_END = "....../..##../..##../..##../..##../......";
    private static final String BURR_BAR = "....../..##../##??##/##??##/..##../......";
    private static final String BURR_MIDDLE = ".####./.#??#./#????#/#????#/.#??#./.####.";
    private static final String BURR =
            String.join("/--/", BURR_END, BURR_BAR, BURR_MIDDLE, BURR_MIDDLE, BURR_BAR, BURR_END);

    /** Cuts a box into pieces, and hollows some of them out a little so that they have room to shift. */
    private static Puzzle dissection(Grid grid, Cube size, SeededRandom random) {
        Puzzle.Builder builder = Puzzle.builder().grid(grid);
        Set<Cube> board = new HashSet<>();
        for (Set<Cube> piece : new Space(grid).cut(Set.copyOf(PlainPuzzle.box(size)), random.between(2, 4), random)) {
            int hollows = random.below(6);
            new TreeSet<>(piece)
                    .stream()
                            .filter(cell -> random.below(12) < hollows && piece.size() > 1)
                            .forEach(piece::remove);
            board.addAll(piece);
            builder.pieces(Space.draw(size, piece));
        }
        return builder.board(Space.draw(size, board)).build();
    }

    /** A hollow box with a thickness of 1, with a window of some cells in the middle of its top. */
    private static String cage(int side, int window) {
        Set<Cube> cells = new HashSet<>(PlainPuzzle.box(new Cube(side, side, side)));
        PlainPuzzle.box(new Cube(side - 2, side - 2, side - 2))
                .forEach(cell -> cells.remove(cell.plus(new Cube(1, 1, 1), 1)));
        for (int i = 0; i < window; i++) {
            cells.remove(new Cube(side - 1, side / 2, 1 + i));
        }
        return Space.draw(new Cube(side, side, side), cells);
    }

    private static int checkedLevel(Packing solution, Disassembly found) {
        SlowDisassembler slow = new SlowDisassembler(solution.puzzle().grid());
        int level = slow.level(solution.laid().stream()
                .map(piece -> PlainPuzzle.cubes(piece.cells()))
                .toList());
        assertThat(found.optimal()).isTrue();
        assertThat(found.comesApart() ? found.level() : -1).as("%s", solution).isEqualTo(level);
        if (found.comesApart()) {
            assertThat(slow.replay(solution, found.moves())).hasSameSizeAs(solution.laid());
        } else {
            assertThat(slow.level(found.stuck().stream()
                            .map(piece -> PlainPuzzle.cubes(piece.cells()))
                            .toList()))
                    .isNegative();
        }
        return level;
    }

    /** Follows the hints from the empty board. None may take a piece back, and each must be possible by hand. */
    private static void followHints(Puzzle empty) {
        Puzzle puzzle = empty;
        while (puzzle.placed().laid().size() < empty.pieces().size()) {
            Hint hint = Pieces.hint(puzzle, Effort.FULL);
            assertThat(hint.next()).as("%s", puzzle.placed()).isPresent();
            for (int i = 1; i < hint.moves().size(); i++) {
                Slide before = hint.moves().get(i - 1);
                Slide move = hint.moves().get(i);
                assertThat(!before.outside()
                                && before.pieces().equals(move.pieces())
                                && before.direction() == Direction.of(-move.layers(), -move.rows(), -move.columns()))
                        .as("a move undoes the one before it")
                        .isFalse();
            }
            new SlowDisassembler(empty.grid()).replayBackwards(hint, puzzle.placed());
            puzzle = empty.toBuilder().placed(hint.after().toString()).build();
        }
    }

    @ParameterizedTest
    @CsvSource({"SQUARE, 4, 4, 4, 400", "SQUARE, 3, 3, 4, 200", "TRIANGLE, 3, 3, 6, 300"})
    void randomDissectionsAgreeWithTheSlowSearch(Grid grid, int layers, int rows, int columns, int tries) {
        SeededRandom random = new SeededRandom(tries);
        Set<Integer> levels = new HashSet<>();
        for (int i = 0; i < tries; i++) {
            Puzzle puzzle = dissection(grid, new Cube(layers, rows, columns), random);
            List<Packing> all = new ArrayList<>();
            Outcome first = Pieces.packAll(puzzle, Effort.FULL, all::add);
            int apart = 0;
            for (Packing solution : all) {
                int level = checkedLevel(solution, Pieces.takeApart(solution, Effort.FULL));
                levels.add(Math.min(level, 2));
                apart += level < 0 ? 0 : 1;
            }
            assertThat(checkedLevel(all.get(0), first.disassembly().orElseThrow()) >= 0)
                    .isEqualTo(apart > 0);
            ApartTilings count = Pieces.countApart(puzzle, Effort.FULL.onThreads(1 + i % 2));
            Tilings plain = Pieces.count(puzzle);
            assertThat(List.of(count.tilings().longValue(), count.distinct().longValue()))
                    .containsExactly(plain.tilings(), plain.distinct());
            if (plain.distinct() == plain.tilings() || plain.distinct() == 1) {
                assertThat(count.apart().longValue()).isEqualTo(apart * plain.distinct() / plain.tilings());
            }
            if (apart > 0) {
                followHints(puzzle);
            }
        }
        assertThat(levels).contains(-1, 1, 2);
    }

    @Test
    void aBurrIsShownInTheOneWayThatCanBeBuilt() {
        Puzzle burr = Puzzle.of(BURR_PIECES, BURR);
        Outcome outcome = Pieces.pack(burr, Effort.FULL);
        assertThat(checkedLevel(
                        outcome.solution().orElseThrow(), outcome.disassembly().orElseThrow()))
                .isEqualTo(7);
        List<Packing> all = new ArrayList<>();
        Pieces.packAll(burr, Effort.FULL, all::add);
        assertThat(all)
                .hasSize(96)
                .filteredOn(each -> checkedLevel(each, Pieces.takeApart(each, Effort.FULL)) > 0)
                .hasSize(12);
        assertThat(Pieces.countApart(burr, Effort.FULL))
                .isEqualTo(
                        new ApartTilings(outcome, BigInteger.valueOf(96), BigInteger.valueOf(8), BigInteger.ONE, true));
        followHints(burr);
    }

    @Test
    void everySomaSolutionHasMovesThatCanBeMade() {
        SlowDisassembler slow = new SlowDisassembler(Grid.SQUARE);
        Puzzle soma = Puzzle.of("soma", "3x3x3");
        for (int seed = 0; seed < 40; seed++) {
            Outcome outcome = Pieces.packRandom(soma, seed, Effort.FULL);
            assertThat(slow.replay(
                            outcome.solution().orElseThrow(),
                            outcome.disassembly().orElseThrow().moves()))
                    .hasSize(7);
        }
        followHints(soma);
    }

    @Test
    void aCubeInASealedCageFitsButDoesNotComeApart() {
        Puzzle puzzle = Puzzle.builder()
                .piece("cage", cage(3, 0), 1, 1)
                .piece("cube", "#", 1, 1)
                .board("3x3x3")
                .build();
        Disassembly found = Pieces.pack(puzzle, Effort.FULL).disassembly().orElseThrow();
        assertThat(found.comesApart()).isFalse();
        assertThat(found.stuck()).extracting(LaidPiece::label).containsExactlyInAnyOrder("cage", "cube");
        assertThat(Pieces.hint(puzzle, Effort.FULL).outcome().reason()).contains("no solution can be put together");
    }

    /** There are billions of ways to fill this cage, and more pieces in it than the search for shifts can take. */
    @ParameterizedTest
    @CsvSource({"6, ##, 32", "8, ##, 108", "7, #, 125", "5, ##/#., 9"})
    void aSealedCageIsRefutedWithoutTryingEveryFilling(int side, String piece, int copies) {
        Puzzle puzzle = Puzzle.builder()
                .pieces(cage(side, 0))
                .pieces(piece, copies, copies)
                .board(side + "x" + side + "x" + side)
                .build();
        Disassembly found = Pieces.pack(puzzle, Effort.FULL.withinNodes(100_000_000))
                .disassembly()
                .orElseThrow();
        assertThat(List.of(found.comesApart(), found.optimal())).containsExactly(false, true);
    }

    @Test
    void piecesOfOneGroupNeedNotComeApart() {
        for (String group : List.of("frame", "other", "")) {
            Puzzle puzzle = Puzzle.builder()
                    .piece("cage", cage(3, 0), 1, 1, "", "frame")
                    .piece("inner", "#", 1, 1, "", group)
                    .piece("outer", "#", 1, 1)
                    .board("###/###/###/--/###/###/###/--/###/###/###/--/#../.../...")
                    .build();
            Disassembly found = Pieces.pack(puzzle, Effort.FULL).disassembly().orElseThrow();
            assertThat(found.comesApart()).as(group).isEqualTo(group.equals("frame"));
            assertThat(found.moves()).hasSize(found.comesApart() ? 1 : 0);
        }
    }

    /** Two of the four rings are in a group. The group must be kept for the two that are linked. */
    @Test
    void aGroupIsLeftForTheCopiesThatNeedIt() {
        String ring = "###/#.#/###";
        Puzzle puzzle = Puzzle.builder()
                .piece("A", ring, 2, 2, "", "chain")
                .piece("B", ring, 2, 2)
                .board("??????/??????/??????" + "/--/??????/??????/??????".repeat(4))
                .placed(
                        ". . . . . ./. A:2 A:2 A:2 . ./. . . . . ./--/A:1 A:1 A:1 . . ./A:1 A:2 A:1 A:2 . ./A:1 A:1 A:1 . . ./--/"
                                + ". . . . . ./. A:2 A:2 A:2 . ./. . . . . ./--/B:1 B:1 B:1 . . ./B:1 . B:1 . . ./B:1 B:1 B:1 . . ./--/"
                                + "B:2 B:2 B:2 . . ./B:2 . B:2 . . ./B:2 B:2 B:2 . . .")
                .build();
        Disassembly found = Pieces.takeApart(puzzle.placed(), Effort.FULL);
        assertThat(new SlowDisassembler(Grid.SQUARE).replay(puzzle.placed(), found.moves()))
                .containsExactlyInAnyOrder(Set.of("A:1", "A:2"), Set.of("B:1"), Set.of("B:2"));
    }

    @Test
    void aHintTakesBackAPieceThatIsInTheWay() {
        Puzzle puzzle = Puzzle.builder()
                .piece("B", "###/###/###/--/###/#.#/###", 1, 1)
                .piece("L", "###/###/###", 1, 1)
                .piece("C", "#", 1, 1)
                .board("3x3x3")
                .placed("BBB/BBB/BBB/--/BBB/B.B/BBB/--/LLL/LLL/LLL")
                .build();
        Hint hint = Pieces.hint(puzzle, Effort.FULL);
        assertThat(hint.outcome().reason()).contains("cannot all be slid into place");
        assertThat(hint.takeBack()).hasSize(1);
    }

    /**
     * Nothing fits through the window, but that is found only by trying the countless positions of the loose pieces.
     */
    @Test
    void aSearchThatCannotEndStopsAndClaimsNothing() {
        Puzzle puzzle = Puzzle.builder()
                .piece("cage", cage(7, 0), 1, 1, "", "one")
                .piece("A", "##", 1, 1, "", "one")
                .piece("B", "##", 7, 7)
                .board(cage(7, 0).replace('.', '?'))
                .build();
        for (Effort effort : List.of(
                Effort.FULL.withinNodes(20_000_000), Effort.FULL.until(Deadline.after(Duration.ofMillis(300))))) {
            Outcome outcome = Pieces.pack(puzzle, effort);
            assertThat(outcome.optimal()).isFalse();
            outcome.disassembly()
                    .ifPresent(found -> assertThat(List.of(found.comesApart(), found.optimal()))
                            .containsOnly(false));
            assertThat(Pieces.countApart(puzzle, effort).optimal()).isFalse();
            assertThat(Pieces.hint(puzzle, effort).optimal()).isFalse();
            assertThat(Pieces.challenges(puzzle, List.of(1), 1, effort).optimal())
                    .isFalse();
        }
    }
}
