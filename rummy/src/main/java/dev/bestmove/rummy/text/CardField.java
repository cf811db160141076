package dev.bestmove.rummy.text;

import java.util.List;

/** A field of a position that holds cards, either as a text that is still to be read or as the cards themselves. */
public record CardField(String name, String text, List<WrittenCard> given) {
    public static CardField ofText(String name, String text) {
        return new CardField(name, text, List.of());
    }

    public static CardField ofCards(String name, List<WrittenCard> cards) {
        return new CardField(name, "", cards);
    }

    boolean isBlank() {
        return given.isEmpty() && text.isBlank();
    }

    List<WrittenCard> cards(Deck deck) {
        return given.isEmpty() ? CardReader.cards(deck, text, name) : given;
    }

    WrittenCard one(Deck deck) {
        return given.isEmpty() ? CardReader.one(deck, text, name) : given.get(0);
    }
}
