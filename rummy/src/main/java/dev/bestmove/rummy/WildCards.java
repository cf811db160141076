package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;

/**
 * Which cards are wild in one deal.
 *
 * @param cell the cell of the card that an indicator makes wild, or -1
 * @param rank the rank that is wild, or 0
 */
record WildCards(Rules rules, int cell, int rank) {
    /** Either text may be blank. With {@code required}, not the one that the rules need. */
    static WildCards of(Rules rules, String indicator, String wild, boolean required) {
        checkGiven(
                "indicator",
                indicator,
                rules.wilds() == Rules.Wilds.INDICATOR,
                required,
                "the " + rules.notation().noun() + " turned up; the next one in its suit is wild");
        checkGiven("wild", wild, rules.wilds() == Rules.Wilds.RANK, required, "the rank that is wild");
        int cell = -1;
        if (!indicator.isBlank()) {
            Typed shown = CardReader.one(rules, indicator, "indicator");
            if (shown.card().isJoker()) {
                throw shown.error("indicator", "the indicator cannot be a joker");
            }
            cell = rules.wrap(shown.card().cell + 8);
        }
        int rank = rules.notation().rank(wild.strip());
        if (!wild.isBlank() && (rank == 0 || rank > rules.ranks())) {
            throw InputException.invalid("found " + Words.quote(wild) + "; expected a rank, "
                            + rules.notation().rankName(1) + " to "
                            + rules.notation().rankName(rules.ranks()))
                    .in("wild");
        }
        return new WildCards(rules, cell, rank);
    }

    private static void checkGiven(String field, String text, boolean used, boolean required, String meaning) {
        if (used && required && text.isBlank()) {
            throw InputException.invalid(field + " is missing: these rules need " + meaning)
                    .in(field);
        }
        if (!used && !text.isBlank()) {
            throw InputException.invalid("these rules take no " + field + "; leave it out")
                    .in(field);
        }
    }

    boolean isWild(Card card) {
        return card.isJoker() ? cell < 0 : card.cell == cell || card.rank() == rank;
    }

    /** The cell that a card plays in, or {@link Card#JOKER} if it is wild. */
    int face(Card card) {
        return isWild(card) ? Card.JOKER : card.isJoker() ? cell : card.cell;
    }

    int cost(Card card) {
        return isWild(card) ? rules.wildCost() : rules.cost((face(card) >> 3) + 1);
    }
}
