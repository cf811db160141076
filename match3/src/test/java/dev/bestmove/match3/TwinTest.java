package dev.bestmove.match3;

import static dev.bestmove.match3.RandomLevel.drawing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.RandomLevel.Mechanic;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TwinTest {
    private static Rules base(boolean classic, boolean refill) {
        return (classic ? Rules.CLASSIC : Rules.PLAIN)
                .toBuilder().refill(refill).build();
    }

    static Set<Mechanic> mixture(SeededRandom random) {
        return Stream.of(Mechanic.values()).filter(any -> random.below(3) > 0).collect(Collectors.toSet());
    }

    @Property(seed = "4", tries = 240)
    void wholeGamesMatch(@ForAll long seed, @ForAll boolean refill, @ForAll boolean classic) {
        compareAGame(base(classic, refill), Set.of(), new SeededRandom(seed));
    }

    @ParameterizedTest
    @EnumSource
    void wholeGamesMatchWithEachMechanicAlone(Mechanic mechanic) {
        for (int seed = 0; seed < 24; seed++) {
            compareAGame(base(seed % 4 > 0, seed % 3 > 0), Set.of(mechanic), new SeededRandom(seed));
        }
    }

    @Property(seed = "14", tries = 200)
    void wholeGamesMatchWithMechanicsMixed(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        compareAGame(base(random.below(4) > 0, random.below(4) > 0), mixture(random), random);
    }

    private static void compareAGame(Rules base, Set<Mechanic> mechanics, SeededRandom random) {
        RandomLevel made = RandomLevel.of(base, mechanics, random);
        Game game = made.level.start(0);
        SlowGame twin = made.twin(game);
        assertThat(twin.cascade()).isZero();
        assertThat(twin).hasToString(game.board().toString());
        long score = 0;
        boolean shuffled = true;
        for (int move = 0; move < 15; move++) {
            // The twin does not shuffle, so it takes the new board, and both take a new seed.
            if (shuffled) {
                long seed = random.nextLong();
                game.reseed(seed);
                twin.reseed(seed);
                twin.board.set(game.board());
            }
            List<Swap> moves = game.moves();
            assertThat(Set.copyOf(moves)).hasSameSizeAs(moves).isEqualTo(Set.copyOf(twin.moves()));
            if (moves.isEmpty()) {
                return;
            }
            int choice = random.below(moves.size());
            Game silent = game.copy();
            Turn turn = game.play(moves.get(choice));
            assertThat(turn.score()).isEqualTo(twin.play(moves.get(choice))).isEqualTo(silent.apply(choice));
            assertThat(silent.board()).isEqualTo(turn.board());
            score += turn.score();
            for (Game played : List.of(game, silent)) {
                assertThat(made.level.goals().stream().map(goal -> goal.left(played)))
                        .isEqualTo(made.left(twin, score));
            }
            SlowBoard shown = Animation.replay(turn, twin.falls);
            assertThat(shown).hasToString(twin.toString());
            assertThat(shown.jelly).isEqualTo(twin.board.jelly);
            shuffled = turn.shuffled();
            checkShuffle(shown, new SlowBoard(turn.board()), shuffled);
        }
    }

    private static void checkShuffle(SlowBoard before, SlowBoard after, boolean shuffled) {
        assertThat(before.all)
                .filteredOn(c -> !shuffled || !before.loose(c) || before.is(c, "$"))
                .allMatch(c -> after.is(c, before.at(c)));
        assertThat(after.all.stream().map(after::at).sorted())
                .isEqualTo(before.all.stream().map(before::at).sorted().toList());
    }

    @Property(seed = "15", tries = 150)
    void anyBoardSettlesAlike(@ForAll long seed, @ForAll boolean refill, @ForAll boolean diagonal) {
        SeededRandom random = new SeededRandom(seed);
        Rules rules = Rules.MODERN.toBuilder()
                .refill(refill)
                .diagonalFalls(diagonal)
                .squares(random.below(2) == 0)
                .build();
        String[] cells = "1 2 3 4 5 1 2 3 4 5 . . . . . # _ @ & $ ^ 1:l 2:b".split(" ", -1);
        Board board = Board.parse(
                "1 2 3 4 5 1\n" + drawing(random.between(3, 12), 6, i -> cells[random.below(cells.length)]));
        SlowGame twin =
                new SlowGame(rules, board, List.of("1", "2", "3", "4", "5"), SlowFalls.Layout.DEFAULT, List.of());
        twin.reseed(seed);
        twin.cascade();
        assertThat(Game.settled(rules, board, seed).board()).hasToString(twin.toString());
    }

    /** Random play seldom swaps two specials, so here each pair lies side by side, with more of them in reach. */
    @Property(seed = "13", tries = 20)
    void everyPairOfSpecialsMatches(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Rules rules = Rules.CLASSIC.toBuilder().refill(false).shuffle(false).build();
        List<String> kinds = List.of("", ":h", ":v", ":b", "*", "^");
        for (int pair = 0; pair < 36; pair++) {
            String[] cells = Match3.generate(7, 7, 4, seed + pair).toString().split("\\s", -1);
            IntUnaryOperator kindAt = kindsWith(pair, random);
            Board board = Board.parse(drawing(7, 7, i -> {
                String kind = kinds.get(kindAt.applyAsInt(i));
                return kind.length() == 1 ? kind : cells[i] + kind;
            }));
            Game game = Game.of(rules, board, 0);
            for (Swap swap : game.moves()) {
                SlowGame twin = new SlowGame(rules, board);
                Turn turn = game.copy().play(swap);
                assertThat(turn.score()).isEqualTo(twin.play(swap));
                assertThat(turn.board()).hasToString(twin.toString());
            }
            assertThat(Match3.bestScore(game)).isEqualTo(bestTotal(rules, board, 1));
        }
    }

    private static IntUnaryOperator kindsWith(int pair, SeededRandom random) {
        return cell -> cell == 24 ? pair / 6 : cell == 25 ? pair % 6 : random.below(10) == 0 ? random.below(6) : 0;
    }

    @Property(seed = "5", tries = 80)
    void tablaScoresMatch(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = Match3.generate(random.between(2, 20), random.between(3, 20), random.between(2, 5), seed);
        Game game = Game.of(Rules.TABLA, board, 0);
        List<Move> expected = new SlowGame(Rules.TABLA, board)
                .moves().stream()
                        .sorted()
                        .map(swap -> new Move(swap, new SlowGame(Rules.TABLA, board).play(swap), false))
                        .sorted(Comparator.comparingInt(move -> -move.score()))
                        .toList();
        assertThat(Match3.moves(game)).isEqualTo(expected);
        assertThat(Match3.bestScore(game)).isEqualTo(expected.get(0).score());
    }

    private static int bestTotal(Rules rules, Board board, int depth) {
        int best = 0;
        for (Swap swap : depth == 0 ? List.<Swap>of() : new SlowGame(rules, board).moves()) {
            SlowGame twin = new SlowGame(rules, board);
            best = Math.max(best, twin.play(swap) + bestTotal(rules, Board.parse(twin.toString()), depth - 1));
        }
        return best;
    }

    @Property(seed = "6", tries = 40)
    void plansAreTheBestOfAllSequences(@ForAll long seed, @ForAll boolean specials) {
        Rules rules = Rules.builder().specials(specials).build();
        Game game = Game.of(rules, Match3.generate(5, 5, 3, seed), 0);
        Plan plan = Match3.plan(game, 4, 200, 1, Effort.FULL);
        assertThat(plan.optimal()).isTrue();
        assertThat(plan.score()).isEqualTo(bestTotal(rules, game.board(), 4));
        plan.moves().forEach(move -> assertThat(game.play(move.swap()).score()).isEqualTo(move.score()));
        assertThat(game.score()).isEqualTo((long) plan.score());
    }

    @Property(seed = "11", tries = 100)
    void noRefillScoresLessThanTheSurePoints(@ForAll long seed, @ForAll boolean classic, @ForAll boolean mixed) {
        SeededRandom random = new SeededRandom(seed);
        Game game = RandomLevel.of(base(classic, true), mixed ? mixture(random) : Set.of(), random)
                .level
                .start(0);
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
        Match3.sureScores(Game.of(Rules.builder().refill(true).build(), board, 0))
                .forEach((swap, sure) -> assertThat(sure)
                        .isEqualTo(Game.of(Rules.PLAIN, board, 0).play(swap).waves().stream()
                                .limit(2)
                                .mapToInt(wave -> wave.vanished().size())
                                .sum()));
    }
}
