package dev.bestmove.rummy.text;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Group;
import java.util.Arrays;
import java.util.List;

/** The cards that some rules have, and their names. */
public record Deck(CompiledRules rules, Alphabet alphabet) {
    Script script() {
        return alphabet.script;
    }

    /** What one piece of the deck is called. */
    public String noun() {
        return script().noun();
    }

    public String name(int cell) {
        return alphabet.name(cell);
    }

    /** Whether a card is of the deck's suits and ranks. A joker always is; {@link DeckCount} counts them. */
    public boolean hasFace(int cell) {
        return cell == Cell.JOKER || Cell.suit(cell) < rules.suits() && Cell.rank(cell) <= rules.ranks();
    }

    /** The names of some cards, with a space between each two. */
    public String spaced(int[] cells) {
        return Words.spaced(Arrays.stream(cells).mapToObj(this::name).toList());
    }

    /** A meld as we write it: {@code r4 r5 J=r6}. */
    public String spaced(Group meld) {
        return Words.spaced(meld.places().stream()
                .map(place -> name(place.card()) + (place.as() == place.card() ? "" : "=" + name(place.as())))
                .toList());
    }

    /** The cards as we write them, with a space between each two. */
    public String spaced(List<WrittenCard> cards) {
        return Words.spaced(cards.stream()
                .map(card -> name(card.card()) + (card.as() == Cell.NONE ? "" : "=" + name(card.as())))
                .toList());
    }
}
