package dev.bestmove.rummy.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.PositionInternals;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.WildCards;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the fast paths for cards and melds in standard notation with the full parsers. */
class TidyTextTest {
    private static String outcome(Supplier<int[]> reading) {
        try {
            return Arrays.toString(reading.get());
        } catch (InputException e) {
            return e.describe();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gin", "indian"})
    void cardsAreReadAlike(String preset) {
        Deck deck = new Deck(
                PositionInternals.dealt(Rules.named(preset)).rules(),
                new Alphabet(Script.CARDS, Script.CARDS.letters()));
        List<String> words = List.of(
                "AS", "10H", "J", "JD", "2C", "KC", "AS", "J", "14S", "2W", "", "of", "H", "as", "ÁS", "\0AS", "Ł0H");
        SeededRandom random = new SeededRandom(1);
        for (int run = 0; run < 5000; run++) {
            List<String> chosen = new ArrayList<>();
            for (int count = random.below(5); count > 0; count--) {
                chosen.add(words.get(random.below(words.size())));
            }
            String text = String.join(" ", chosen);
            assertThat(outcome(() -> CardReader.cells(deck, text, "hand")))
                    .as(text)
                    .isEqualTo(outcome(() -> WrittenCard.cells(CardReader.cards(deck, text, "hand"))));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rummikub", "okey", "indian"})
    void meldsAreReadAlike(String preset) {
        WildCards wilds = PositionInternals.dealt(Rules.named(preset)).wilds();
        Deck deck = new Deck(wilds.rules(), new Alphabet(Script.TILES, Script.TILES.letters()));
        SeededRandom random = new SeededRandom(1);
        int tidy = 0;
        for (int run = 0; run < 20_000; run++) {
            int first = Cell.of(random.below(13), random.below(4));
            boolean isRun = random.below(2) == 0;
            List<WrittenCard> group = new ArrayList<>();
            for (int i = 0, size = random.between(2, 5); i < size; i++) {
                int cell = isRun
                        ? Cell.of((Cell.column(first) + i) % 13, Cell.suit(first))
                        : Cell.withSuit(first, random.below(4));
                group.add(new WrittenCard(
                        random.below(4) == 0 ? Cell.JOKER : cell,
                        random.below(3) == 0 ? Cell.NONE : random.below(9) == 0 ? first : cell,
                        0,
                        0));
            }
            Group meld = MeldReader.inOrder(wilds, group);
            if (meld != null) {
                tidy++;
                assertThat(new MeldReader(deck, wilds, group).meld())
                        .as("%s", group)
                        .contains(meld);
            }
        }
        assertThat(tidy).isGreaterThan(1000);
    }
}
