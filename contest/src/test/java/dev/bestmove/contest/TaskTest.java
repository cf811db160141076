package dev.bestmove.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TaskTest {
    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.replace('/', '\n').getBytes(UTF_8));
    }

    @Property(seed = "11", tries = 300)
    void answersAreByteForByteThoseOfTheTwin(@ForAll long seed) throws IOException {
        Task task = Task.all().get(Math.floorMod(seed, 3));
        StringBuilder input = new StringBuilder();
        task.generate(seed, new SeededRandom(seed).between(task.statement().smallest(), 12), input);
        task.validate(stream(input.toString()));
        assertThat(task.solve(input.toString()))
                .isEqualTo(new SlowSolvers(SlowSolvers.Mistake.NONE)
                        .solve(task.statement().name(), input.toString()));
        task.smaller(input.toString()).forEachRemaining(smaller -> {
            task.validate(stream(smaller));
            assertThat(smaller.length()).isLessThan(input.length());
        });
    }

    @ParameterizedTest
    @CsvSource({
        "skale, 0, 0, true",
        "skale, 7, 8 1K 2K 3K 4K | 10H 11H 12H 13H, true",
        "skale, 0, 4 J 7K 8K 9K, false",
        "skale, 0, 3 1K 2K 3K, false",
        "puzzle, 0, 4999950000, true",
        "puzzle, 0, 49999500000, false",
        "puzzle, 1, 5, false",
        "tabla, 0, 0, true",
        "tabla, 0, 07, false",
        "tabla, 0, 1 2, false"
    })
    void aTaskKnowsTheFormOfItsAnswers(String name, long index, String line, boolean isAnswer) {
        assertThat(Task.named(name).isAnswerLine(index, line)).isEqualTo(isAnswer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skale", "puzzle", "tabla"})
    void theSuiteIsValidAndItsAnswersPass(String name) {
        Task task = Task.named(name);
        assertThat(task.suite(1)).hasSize(20).allSatisfy((test, input) -> {
            task.validate(stream(input));
            assertThat(task.check(stream(input), stream(task.solve(input))).kind())
                    .isEqualTo(Verdict.Kind.RIGHT);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "skale, NO_JOKERS, one-card-three-jokers",
        "skale, GREEDY_JOKERS, greedy-jokers",
        "skale, NO_RANK_1, runs-at-rank-1",
        "skale, NO_RANK_13, runs-at-rank-13",
        "puzzle, INT_COUNT, past-32-bits",
        "puzzle, INT_COUNT, past-31-bits",
        "puzzle, NO_FLAT, flat",
        "puzzle, MIRRORS, mirrored",
        "tabla, NO_CROSSING, l-shape",
        "tabla, NO_CROSSING, t-shape",
        "tabla, ONE_PIECE, both-pieces-score",
        "tabla, NEEDS_TWO_ROWS, one-cell"
    })
    void theSuiteCatchesEachUsualMistake(String name, SlowSolvers.Mistake mistake, String test) {
        Task task = Task.named(name);
        String input = task.suite(1).get(test);
        assertThat(task.check(stream(input), stream(new SlowSolvers(mistake).solve(name, input)))
                        .kind())
                .isEqualTo(Verdict.Kind.WRONG);
        assertThat(task.check(stream(input), stream(new SlowSolvers(SlowSolvers.Mistake.NONE).solve(name, input)))
                        .kind())
                .isEqualTo(Verdict.Kind.RIGHT);
    }

    @ParameterizedTest
    @CsvSource({
        "8 1K 2K 3K 4K 5K 6K 7K 8K, RIGHT, 1 deal",
        "'8 8K 7K 5K 6K | 4K 1K 3K 2K  \r//', RIGHT, 1 deal",
        "7 1K 2K 3K 4K 5K 6K 7K, WRONG, more can be laid",
        "9 1K 2K 3K 4K 5K 6K 7K 8K 9K, WRONG, 'deal 1: 9K is not in the hand, and no joker is left'",
        "8 1K 2K 3K | 4K 5K 6K 7K 8K, WRONG, needs four",
        "8 1K 2K 3K 4K | 4K 5K 6K 7K, WRONG, 4K is laid twice",
        "8 1K 2K 3K 5K | 4K 6K 7K 8K, WRONG, consecutive",
        "8 1K 2K 3K 4K, WRONG, runs hold 4",
        "8 1K 2K 3K 4K 5K 6K 7K J, UNREADABLE, became",
        "8 1K 2K 3K 4K|5K 6K 7K 8K, UNREADABLE, between runs",
        "'', UNREADABLE, output is empty",
        "'/ 8\t1k 2K  3K/4K//|/5K 6K\f7K 8K', RIGHT, 1 deal",
        "'\uFEFF8 1K 2K 3K 4K 5K 6K 7K 8K', RIGHT, 1 deal",
        "8 | 1K 2K 3K 4K 5K 6K 7K 8K, UNREADABLE, no run before it",
        "8 1K 2K 3K 4K 5K 6K 7K 8K |, UNREADABLE, no run after it",
        "8 1 2 3 4 5 6 7 8, UNREADABLE, 'found \"1\"; expected a card'",
        "08 1K 2K 3K 4K 5K 6K 7K 8K, UNREADABLE, leading zero",
        "8 1K 2K 3K 4K 5K 6K 7K 8K/Done, UNREADABLE, 'found \"Done\" after the end'",
        "8 1K 2K 3K 4K 5K 6K 7K 8K/0, UNREADABLE, after the end"
    })
    void skaleOutputsAreJudgedInAStudentsTerms(String output, Verdict.Kind kind, String message) {
        Verdict verdict = Task.named("skale").check(stream("1/8 1K 2K 3K 4K 5K 6K 7K J"), stream(output));
        assertThat(verdict.kind()).isEqualTo(kind);
        assertThat(verdict.message()).contains(message);
    }

    @ParameterizedTest
    @CsvSource({
        "2, RIGHT",
        "Datele introduse corespund restrictiilor impuse/2/, RIGHT",
        "3, WRONG",
        "2 2, UNREADABLE",
        "' /\t2', RIGHT",
        "/datele  introduse corespund/restrictiilor impuse 2, RIGHT",
        "Datele introduse corespund restrictiilor impuse, UNREADABLE",
        "Datele introduse sunt corecte/2, UNREADABLE",
        "+2, UNREADABLE",
        "Datele introduse nu corespund restrictiilor impuse, WRONG"
    })
    void tablasVerdictLineIsOptional(String output, Verdict.Kind kind) {
        assertThat(Task.named("tabla")
                        .check(stream("3/1 1 2/2 2 1/3 4 5"), stream(output))
                        .kind())
                .isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({
        "puzzle, 2/12 10, Input-ul nu convine conditiilor, RIGHT, says so",
        "puzzle, 1/12, ' Input-ul  nu convine conditiilor/', RIGHT, says so",
        "puzzle, 2/12 10, 0, WRONG, 'line 2, column 4'",
        "puzzle, 2/12 10, '', WRONG, must be \"Input-ul nu convine conditiilor\"",
        "puzzle, 2/12 10, Input-ul nu convine conditiilor/0, UNREADABLE, after the end",
        "puzzle, 2/12 21, Input-ul nu convine conditiilor, WRONG, the input is valid",
        "tabla, 21, Datele introduse nu corespund restrictiilor impuse, RIGHT, says so",
        "tabla, 21, Datele introduse corespund restrictiilor impuse/0, WRONG, 1 to 20",
        "tabla, 21, Datele introduse nu corespund, UNREADABLE, expected \"restrictiilor\""
    })
    void theRefusalIsTheRightOutputForABadInput(
            String task, String input, String output, Verdict.Kind kind, String message) {
        Verdict verdict = Task.named(task).check(stream(input), stream(output));
        assertThat(verdict.kind()).isEqualTo(kind);
        assertThat(verdict.message()).contains(message);
    }

    @Test
    void anInputWithNoRightOutputIsNotJudged() {
        assertThatThrownBy(() -> Task.named("skale").check(stream("1/2 7K 7K"), stream("0")))
                .isInstanceOf(InputException.class);
        assertThatThrownBy(() -> Task.named("puzzle")
                        .check(stream("2/" + "1".repeat(2_000_000)), stream("Input-ul nu convine conditiilor")))
                .hasMessageContaining("limit");
    }

    @ParameterizedTest
    @CsvSource({"skale, 1/1 7K, '0 '", "skale, 1/1 7K, '4 7K '", "puzzle, 2/1 1, 9", "tabla, 1/1, '0 '"})
    void anOutputWithNoEndIsRejected(String task, String input, String repeated) {
        InputStream endless = new InputStream() {
            private int at;

            @Override
            public int read() {
                return repeated.charAt(at++ % repeated.length());
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                into[offset] = (byte) read();
                return 1;
            }
        };
        assertThat(Task.named(task).check(stream(input), endless).kind()).isEqualTo(Verdict.Kind.UNREADABLE);
    }

    @ParameterizedTest
    @CsvSource({
        "1/1 7K, last line",
        "'1\r/1 7K\r/', carriage return",
        "1/1  7K/, two spaces",
        "'1/1 7K /', end of the line",
        "1//1 7K/, blank line",
        "01/1 7K/, begins with 0",
        "1/1 7k/, capital",
        "1 1 7K/, new line",
        "1/1/7K/, line before",
        "'\uFEFF1/1 7K/', byte-order mark"
    })
    void onlyValidateMindsHowAFileWasSaved(String input, String cause) {
        assertThat(Task.named("skale").solve(input.replace('/', '\n'))).isEqualTo("0\n");
        assertThatThrownBy(() -> Task.named("skale").validate(stream(input))).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "skale, 1/2 7K 7K, 'line 2, column 6: deal 1 has 7K twice'",
        "skale, 1/4 J J J J, fourth joker",
        "skale, 2/1 7K, deal 2 of 2",
        "skale, 1/1 7K 8K, end of deal 1",
        "skale, 10000001, limit",
        "puzzle, 99999999999999999/1 1, '2 to 100,000'",
        "puzzle, 2/1 1 1, after 2 pieces",
        "tabla, 2/1 2 3/4, ends after 1 colour",
        "tabla, 3/1 1 1/2 3 4/3 4 5, 'line 2, column 5: row 1, column 3'"
    })
    void badInputIsRefusedWithItsPlace(String task, String input, String message) {
        assertThatThrownBy(() -> Task.named(task).solve(input.replace('/', '\n')))
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.describe()).contains(message));
    }

    @Test
    void theLargestPuzzleHasAShortExplanation() {
        Explanation explanation = Task.named("puzzle")
                .explain(stream(Task.named("puzzle").suite(1).get("largest-random")));
        assertThat(explanation.sections())
                .hasSize(5)
                .allMatch(section ->
                        section.figures().size() <= 2 && section.notes().get(0).length() < 400);
    }
}
