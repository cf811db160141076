package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.internal.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TwinTest {
    private static final List<String> BAG = List.of("1", "2", "3", "8", "9");

    private static String drawing(int rows, int columns, IntFunction<String> cell) {
        return IntStream.range(0, rows * columns)
                .mapToObj(i -> cell.apply(i) + (i % columns == columns - 1 ? "\n" : " "))
                .collect(Collectors.joining());
    }

    /** Sizes lie on both sides of the fast path's limit, and reach the largest in each direction. */
    private static Level level(Rules rules, Dice dice) {
        int[] size = new int[][] {{5, 5}, {4, 7}, {9, 9}, {10, 10}, {10, 11}, {11, 6}, {64, 4}, {4, 64}}[dice.below(8)];
        List<String> extras = new ArrayList<>(List.of("#", "@", "@:3", dice.below(2) == 0 ? "_" : "?"));
        extras.addAll(rules.specials() ? List.of("*", "1:h", "2:v", "3:b", "8:b") : List.of());
        int rarity = dice.between(6, 30);
        String board =
                drawing(size[0], size[1], i -> dice.below(rarity) == 0 ? extras.get(dice.below(extras.size())) : "?");
        String[] cells = board.split("\\s", -1);
        String jelly = drawing(size[0], size[1], i -> "#_".contains(cells[i]) ? "." : "" + dice.below(10));
        return Level.on(board)
                .rules(rules)
                .weights(List.of(1, 1, 1, 0, 0, 0, 0, 1, 1))
                .jelly(jelly)
                .goal(Goal.collect(1, 1_000_000))
                .goal(Goal.collect(9, 1_000_000))
                .build();
    }

    @Property(seed = "4", tries = 150)
    void wholeGamesMatch(@ForAll long seed, @ForAll boolean refill, @ForAll boolean classic) {
        Dice dice = new Dice(seed);
        Rules rules = (classic ? Rules.CLASSIC : Rules.PLAIN).withRefill(refill);
        Level level = level(rules, dice);
        Game game = level.start(seed);
        game.reseed(seed);
        Dice refills = new Dice(Dice.stream(seed, 0));
        for (int move = 0; move < 15; move++) {
            SlowGame twin = new SlowGame(rules, game.board(), BAG, refills);
            List<Swap> moves = game.moves();
            assertThat(moves).containsExactlyInAnyOrderElementsOf(twin.moves());
            if (moves.isEmpty()) {
                return;
            }
            int choice = dice.below(moves.size());
            Game silent = game.copy();
            long[] left =
                    level.goals().stream().mapToLong(goal -> goal.left(game)).toArray();
            Turn turn = game.play(moves.get(choice));
            assertThat(turn.score()).isEqualTo(twin.play(moves.get(choice))).isEqualTo(silent.apply(choice));
            assertThat(silent.board()).isEqualTo(turn.board());
            for (Game played : List.of(game, silent)) {
                assertThat(level.goals())
                        .extracting(goal -> goal.left(played))
                        .containsExactly(left[0] - twin.collected[1], left[1] - twin.collected[9]);
                assertThat(Goal.JELLY.left(played))
                        .isEqualTo(Stream.of(twin.jelly)
                                .flatMapToInt(IntStream::of)
                                .sum());
                assertThat(Goal.CRATES.left(played))
                        .isEqualTo(Stream.of(twin.cells)
                                .flatMap(Stream::of)
                                .mapToInt(
                                        cell -> cell.equals("@") ? 1 : cell.startsWith("@") ? cell.charAt(2) - '0' : 0)
                                .sum());
            }
            Board settled = replay(turn);
            assertThat(settled).hasToString(twin.toString());
            assertThat(twin.all()).allMatch(c -> settled.jelly(SlowGame.shown(c)) == twin.jelly[c.row()][c.column()]);
            assertThat(turn.board().toString().split("\\s"))
                    .containsExactlyInAnyOrder(settled.toString().split("\\s"));
        }
    }

    /** Random play seldom swaps two specials, so here each pair lies side by side, with more of them in reach. */
    @Property(seed = "13", tries = 20)
    void everyPairOfSpecialsMatches(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Rules rules = Rules.CLASSIC.withRefill(false).withShuffle(false);
        List<String> kinds = List.of("", ":h", ":v", ":b", "*");
        for (int pair = 0; pair < 25; pair++) {
            String[] cells = Match3.generate(7, 7, 4, seed + pair).toString().split("\\s", -1);
            IntUnaryOperator kindAt = kindsWith(pair, dice);
            Board board = Board.parse(drawing(7, 7, i -> {
                String kind = kinds.get(kindAt.applyAsInt(i));
                return kind.equals("*") ? kind : cells[i] + kind;
            }));
            Game game = Game.of(rules, board, 0);
            for (Swap swap : game.moves()) {
                SlowGame twin = new SlowGame(rules, board, BAG, null);
                Turn turn = game.copy().play(swap);
                assertThat(turn.score()).isEqualTo(twin.play(swap));
                assertThat(turn.board()).hasToString(twin.toString());
            }
            assertThat(Match3.bestScore(game)).isEqualTo(bestTotal(rules, board, 1));
        }
    }

    private static IntUnaryOperator kindsWith(int pair, Dice dice) {
        return cell -> cell == 24 ? pair / 5 : cell == 25 ? pair % 5 : dice.below(10) == 0 ? dice.below(5) : 0;
    }

    /** Animating each wave's events, in order, must give that wave's board. */
    private static Board replay(Turn turn) {
        Board board = turn.swapped();
        for (Wave wave : turn.waves()) {
            Map<Cell, String> changed = new HashMap<>();
            Board before = board;
            wave.vanished().forEach(piece -> changed.put(piece.cell(), "."));
            wave.crates()
                    .forEach(cell -> changed.put(
                            cell,
                            before.at(cell).equals("@") ? "." : wave.board().at(cell)));
            wave.created().forEach(piece -> changed.put(piece.cell(), piece.piece()));
            for (Wave.Fall fall : wave.fell()) {
                changed.put(fall.to(), changed.getOrDefault(fall.from(), board.at(fall.from())));
                changed.put(fall.from(), ".");
            }
            wave.entered().forEach(piece -> changed.put(piece.cell(), piece.piece()));
            int columns = board.columns();
            board = wave.board();
            assertThat(drawing(board.rows(), columns, i -> {
                        Cell cell = new Cell(i / columns + 1, i % columns + 1);
                        return changed.getOrDefault(cell, before.at(cell));
                    }))
                    .isEqualTo(board + "\n");
        }
        return board;
    }

    @Property(seed = "5", tries = 80)
    void tablaScoresMatch(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Board board = Match3.generate(dice.between(2, 20), dice.between(3, 20), dice.between(2, 5), seed);
        Game game = Game.of(Rules.TABLA, board, 0);
        List<Move> expected = new SlowGame(Rules.TABLA, board, BAG, dice)
                .moves().stream()
                        .sorted()
                        .map(swap -> new Move(swap, new SlowGame(Rules.TABLA, board, BAG, dice).play(swap)))
                        .sorted(Comparator.comparingInt(move -> -move.score()))
                        .toList();
        assertThat(Match3.moves(game)).isEqualTo(expected);
        assertThat(Match3.bestScore(game)).isEqualTo(expected.get(0).score());
    }

    private static int bestTotal(Rules rules, Board board, int depth) {
        int best = 0;
        for (Swap swap : depth == 0 ? List.<Swap>of() : new SlowGame(rules, board, BAG, null).moves()) {
            SlowGame twin = new SlowGame(rules, board, BAG, null);
            best = Math.max(best, twin.play(swap) + bestTotal(rules, Board.parse(twin.toString()), depth - 1));
        }
        return best;
    }

    @Property(seed = "6", tries = 40)
    void plansAreTheBestOfAllSequences(@ForAll long seed, @ForAll boolean specials) {
        Rules rules = Rules.PLAIN.withSpecials(specials);
        Game game = Game.of(rules, Match3.generate(5, 5, 3, seed), 0);
        Plan plan = Match3.plan(game, 4);
        assertThat(plan.optimal()).isTrue();
        assertThat(plan.score()).isEqualTo(bestTotal(rules, game.board(), 4));
        plan.moves().forEach(move -> assertThat(game.play(move.swap()).score()).isEqualTo(move.score()));
        assertThat(game.score()).isEqualTo((long) plan.score());
    }

    @Property(seed = "11", tries = 60)
    void noRefillScoresLessThanTheSurePoints(@ForAll long seed, @ForAll boolean classic) {
        Rules rules = (classic ? Rules.CLASSIC : Rules.PLAIN).withRefill(true);
        Game game = level(rules, new Dice(seed)).start(seed);
        Map<Swap, Integer> sure = Match3.sureScores(game);
        assertThat(sure.keySet()).containsExactlyInAnyOrderElementsOf(game.moves());
        for (int refill = 0; refill < 40; refill++) {
            game.reseed(refill);
            assertThat(Match3.moves(game)).allMatch(move -> move.score() >= sure.get(move.swap()));
        }
    }

    @Property(seed = "12", tries = 60)
    void theSurePointsAreTheFirstTwoWavesOfThePiecesOnTheBoard(@ForAll long seed) {
        Board board = Match3.generate(7, 7, 4, seed);
        Match3.sureScores(Game.of(Rules.PLAIN.withRefill(true), board, 0))
                .forEach((swap, sure) -> assertThat(sure)
                        .isEqualTo(Game.of(Rules.PLAIN, board, 0).play(swap).waves().stream()
                                .limit(2)
                                .mapToInt(wave -> wave.vanished().size())
                                .sum()));
    }
}
