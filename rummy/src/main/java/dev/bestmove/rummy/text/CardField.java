package dev.bestmove.rummy.text;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import java.util.Arrays;
import java.util.List;

/**
 * A field of a position that holds cards: a text that is still to be read, the cards themselves, or both. The places of
 * the cards in the text are worked out only for an error. Immutable.
 */
public final class CardField {
    private static final int[] NO_CARDS = {};

    final String name;
    private final String text;
    private final int[] given;
    private final long bits;

    private CardField(String name, String text, int[] given, long bits) {
        this.bits = bits;
        this.name = name;
        this.text = text;
        this.given = given;
    }

    public static CardField ofText(String name, String text) {
        return new CardField(name, text, NO_CARDS, 0);
    }

    /** {@code bits} are the same cards as {@link HandBits}. Nobody may change the array afterwards. */
    public static CardField ofCards(String name, int[] cells, long bits) {
        return new CardField(name, "", cells, bits);
    }

    /** A text that is read at once. */
    public static CardField read(String name, String text, Deck deck) {
        int[] cells = CardReader.cells(deck, text, name);
        return new CardField(name, text, cells, HandBits.of(cells));
    }

    /** The {@link HandBits} of the cards that have been given or read. */
    public long bits() {
        return bits;
    }

    boolean isBlank() {
        return given.length == 0 && text.isBlank();
    }

    /** The cards. Nobody may change the array. */
    public int[] cells(Deck deck) {
        return given.length > 0 || text.isEmpty() ? given : CardReader.cells(deck, text, name);
    }

    List<WrittenCard> cards(Deck deck) {
        return text.isEmpty()
                ? Arrays.stream(given).mapToObj(CardField::unplaced).toList()
                : CardReader.cards(deck, text, name);
    }

    WrittenCard one(Deck deck) {
        return given.length > 0 ? unplaced(given[0]) : CardReader.one(deck, text, name);
    }

    private static WrittenCard unplaced(int cell) {
        return new WrittenCard(cell, Cell.NONE, 0, 0);
    }
}
