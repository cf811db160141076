package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Items;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads cards: {@code r7}, {@code 7r}, {@code Tc}, {@code 10♣}, {@code r3-7}, {@code joker}, {@code J=r5}. */
final class CardReader {
    /** More than the largest deck holds. */
    private static final int MOST_CARDS = 1000;

    private final Rules rules;
    private final Notation notation;
    private final Items items;

    private CardReader(Rules rules, String text) {
        this.rules = rules;
        notation = rules.notation();
        items = Items.of(text);
    }

    /** The cards of a text, whatever bars or lines part them. */
    static List<Typed> cards(Rules rules, String text, String field) {
        List<List<Typed>> groups = groups(rules, text, field);
        return groups.size() == 1
                ? groups.get(0)
                : groups.stream().flatMap(List::stream).toList();
    }

    static Typed one(Rules rules, String text, String field) {
        List<Typed> cards = cards(rules, text, field);
        if (cards.size() != 1) {
            throw InputException.invalid("found " + Words.quote(text) + "; expected one card")
                    .in(field);
        }
        return cards.get(0);
    }

    static List<List<Typed>> groups(Rules rules, String text, String field) {
        try {
            return text.isEmpty() ? List.of() : new CardReader(rules, text).groups();
        } catch (InputException e) {
            throw e.in(field);
        }
    }

    private List<List<Typed>> groups() {
        List<List<Typed>> groups = new ArrayList<>();
        List<Typed> group = new ArrayList<>(16);
        int before = 0;
        while (items.next()) {
            if ((items.is('|') || items.breaks() > 0) && !group.isEmpty()) {
                groups.add(group);
                before += group.size();
                group = new ArrayList<>();
            }
            if (!items.is('|')) {
                read(group);
            }
            if (before + group.size() > MOST_CARDS) {
                throw items.invalid("there are more cards here than the deck holds");
            }
        }
        if (!group.isEmpty()) {
            groups.add(group);
        }
        return groups;
    }

    private void read(List<Typed> into) {
        Card usual = notation.named(items.bytes(), items.start(), items.length());
        if (usual != null && usual.suit() < rules.suits() && usual.rank() <= rules.ranks()) {
            into.add(typed(usual, null));
            return;
        }
        // Phones add a variation selector to suit symbols, and turn hyphens into dashes.
        String text = items.text().replace("\uFE0F", "").replace("\uFE0E", "").replace('–', '-');
        int equals = text.indexOf('=');
        int dash = text.indexOf('-');
        if (equals >= 0) {
            into.add(typed(card(text.substring(0, equals), -1), card(text.substring(equals + 1), -1)));
        } else if (dash < 0) {
            into.add(typed(card(text, -1), null));
        } else {
            range(text.substring(0, dash), text.substring(dash + 1), into);
        }
    }

    private void range(String from, String to, List<Typed> into) {
        int suit = Math.max(suit(from), suit(to));
        Card first = card(from, suit);
        Card last = card(to, suit);
        int end = last.rank() == 1 && rules.aceHigh() && first.rank() > 1 ? rules.columns() : last.rank();
        if (suit < 0 || first.suit() != last.suit() || end <= first.rank()) {
            throw items.expected(
                    "a rising range in one suit, such as " + example(0) + "-" + notation.rankName(rules.ranks()));
        }
        for (int rank = first.rank(); rank <= end; rank++) {
            into.add(typed(notation.card(rules.wrap(rank - 1 << 3 | suit)), null));
        }
    }

    private Typed typed(Card card, @Nullable Card as) {
        return new Typed(card, as, items.line(), items.column());
    }

    private int suit(String text) {
        int last = text.length() < 2 ? -1 : notation.suit(text.charAt(text.length() - 1));
        return last >= 0 || text.length() < 2 ? last : notation.suit(text.charAt(0));
    }

    /** {@code rangeSuit} is the suit of a bare rank at one end of a range, and otherwise -1. */
    private Card card(String text, int rangeSuit) {
        if (rangeSuit < 0 && (text.equalsIgnoreCase("J") || text.equalsIgnoreCase("joker"))) {
            return notation.card(Card.JOKER);
        }
        int suit = suit(text);
        String rankText = suit < 0
                ? text
                : notation.suit(text.charAt(0)) == suit ? text.substring(1) : text.substring(0, text.length() - 1);
        int rank = notation.rank(rankText);
        suit = suit < 0 ? rangeSuit : suit;
        if (suit < 0 || rank == 0) {
            throw items.expected("a card such as " + example(0) + " or " + example(rules.suits() - 1)
                    + (rules.jokers() > 0 ? ", or J" : ""));
        }
        if (suit >= rules.suits() || rank > rules.ranks()) {
            throw items.invalid("the deck has no " + Words.quote(text) + "; it runs from " + notation.card(0) + " to "
                    + notation.card(rules.ranks() - 1 << 3 | rules.suits() - 1));
        }
        return notation.card(rank - 1 << 3 | suit);
    }

    private Card example(int suit) {
        return notation.card(Math.min(rules.ranks() - 2, 2 + suit) << 3 | suit);
    }
}
