package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class WarningsTest {
    private static List<String> warnings(Level.Builder level, Goal goal) {
        return level.goal(goal).build().warnings();
    }

    @Test
    void aGoalThatIsOutOfReachIsNamedWithItsCell() {
        assertThat(warnings(Level.on("$#???/##???/?????").rules(Rules.MODERN), Goal.ITEMS))
                .containsExactly(
                        "The goal \"all items\" cannot be met: the item at row 1, column 1 has no way to an exit.");
        assertThat(warnings(Level.on("?$??/????/????").exits(List.of()), Goal.ITEMS))
                .singleElement()
                .asString()
                .contains("no way to an exit");
        assertThat(warnings(Level.on("?$??/????/????"), Goal.items(2)))
                .singleElement()
                .asString()
                .contains("at most 1 item");
        assertThat(warnings(
                        Level.on("????/????/###?/.##?").rules(Rules.MODERN).jelly("..../..../..../1..."), Goal.JELLY))
                .singleElement()
                .asString()
                .contains("row 4, column 1 lies where no piece can come");
        assertThat(warnings(Level.on("????/????/####/@###").rules(Rules.PLAIN), Goal.CRATES))
                .singleElement()
                .asString()
                .contains("no room for a line beside it");
        assertThat(warnings(Level.on("????/????").rules(Rules.PLAIN), Goal.score(9)))
                .singleElement()
                .asString()
                .contains("at most 8 pieces");
    }

    @Test
    void aPortalOrABlastIsAWay() {
        assertThat(warnings(Level.on("$#???/##???/?????").portal(new Cell(1, 1), new Cell(1, 3)), Goal.ITEMS))
                .isEmpty();
        assertThat(warnings(Level.on("????/????/####/@###"), Goal.CRATES)).isEmpty();
    }

    @Property(seed = "23", tries = 4000)
    void noLevelWithAWarningIsEverWon(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        String[] extras = "# # # # _ @ & $ ?:l .".split(" ", -1);
        String board = RandomLevel.drawing(5, 5, i -> random.below(3) == 0 ? extras[random.below(extras.length)] : "?");
        String[] cells = board.split("\\s", -1);
        List<Goal> goals = List.of(
                Goal.ITEMS,
                Goal.items(1),
                Goal.LOCKS,
                Goal.MOSS,
                Goal.moss(2),
                Goal.CRATES,
                Goal.JELLY,
                Goal.collect(1, 12),
                Goal.score(17));
        Level level;
        long wins;
        try {
            level = Level.on(board)
                    .rules(Rules.builder()
                            .refill(random.below(3) > 0)
                            .specials(random.below(2) == 0)
                            .shuffle(true)
                            .spawners(random.below(2) == 0)
                            .diagonalFalls(random.below(2) == 0)
                            .squares(random.below(2) == 0)
                            .build())
                    .jelly(RandomLevel.drawing(5, 5, i -> random.below(12) > 0 || "#_".contains(cells[i]) ? "." : "1"))
                    .colours(3)
                    .moves(40)
                    .goal(goals.get(random.below(goals.size())))
                    .build();
            wins = level.warnings().isEmpty()
                    ? 0
                    : Match3.simulate(level, Bot.RANDOM, 15, seed).rate().wins();
        } catch (InputException e) {
            assertThat(e.getMessage()).matches(".*(the level has none|no way to deal).*");
            return;
        }
        assertThat(wins).as("%s%s", board, level.warnings()).isZero();
        Statistics.collect(level.warnings().isEmpty());
        Statistics.coverage(warned -> warned.check(false).count(count -> count > 50));
    }
}
