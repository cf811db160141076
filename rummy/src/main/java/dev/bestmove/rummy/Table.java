package dev.bestmove.rummy;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.text.CardReader;
import dev.bestmove.rummy.text.WrittenCard;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The groups of cards on the table. They have not been validated, so a group need not be a legal meld. Parse a table
 * with {@link Rules#table}, or create one with {@link #of}. Immutable.
 */
public final class Table {
    final Rules rules;
    final List<List<WrittenCard>> written;

    Table(Rules rules, List<List<WrittenCard>> written) {
        this.rules = rules;
        this.written = written;
    }

    /** Creates a table from melds, such as the {@link Play#melds() melds that a play leaves}. */
    public static Table of(Rules rules, List<Meld> melds) {
        List<List<WrittenCard>> groups = new ArrayList<>(melds.size());
        for (Meld meld : melds) {
            List<WrittenCard> group = new ArrayList<>(meld.places().size());
            for (Meld.Place place : meld.places()) {
                group.add(new WrittenCard(
                        cell(rules, place.card()),
                        place.card().equals(place.as()) ? Cell.NONE : cell(rules, place.as()),
                        0,
                        0));
            }
            if (!group.isEmpty()) {
                groups.add(group);
            }
        }
        return new Table(rules, groups);
    }

    /** Returns a card's cell. A card of another deck, such as the same game in other colours, is looked up by name. */
    private static int cell(Rules rules, Card card) {
        return rules.owns(card)
                ? card.cell
                : CardReader.one(rules.named, card.toString(), "table").card();
    }

    /** Returns the cards of each group, in the order given. */
    public List<List<Card>> groups() {
        return written.stream()
                .map(group -> rules.faces.cards(WrittenCard.cells(group)))
                .toList();
    }

    /** Two tables are equal if they have equal rules and the same groups of cards and stand-ins, in the same order. */
    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Table that
                && rules.equals(that.rules)
                && toString().equals(that.toString());
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, toString());
    }

    @Override
    public String toString() {
        return written.stream().map(rules.named::spaced).collect(Collectors.joining(" | "));
    }
}
