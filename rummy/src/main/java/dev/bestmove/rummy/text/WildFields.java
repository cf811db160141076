package dev.bestmove.rummy.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.WildCards;
import java.util.OptionalInt;

/**
 * The caller's input about the wild cards of a deal: an indicator and a wild rank. Either may be blank.
 *
 * @param indicator the indicator card
 * @param rankText the wild rank, if it was given as text
 * @param rank the wild rank, if it was given as a number
 */
public record WildFields(CardField indicator, String rankText, OptionalInt rank) {
    public static final WildFields BLANK = new WildFields(CardField.ofText("indicator", ""), "", OptionalInt.empty());

    public WildFields withIndicator(CardField card) {
        return new WildFields(card, rankText, rank);
    }

    public WildFields withRank(String text) {
        return new WildFields(indicator, text, OptionalInt.empty());
    }

    public WildFields withRank(int number) {
        return new WildFields(indicator, "", OptionalInt.of(number));
    }

    /**
     * Validates the input and returns the deal's wild cards. Throws an input error for a field that the rules do not
     * use. If {@code required}, also throws when a field that the rules use is blank.
     */
    WildCards read(Deck deck, boolean required) {
        CompiledRules rules = deck.rules();
        boolean hasRank = rank.isPresent() || !rankText.isBlank();
        if (required && rules.has(Feature.WILD_INDICATOR) && indicator.isBlank()) {
            throw missing("indicator", "the " + deck.noun() + " turned up; the next one in its suit is wild");
        }
        refuseIf(!rules.has(Feature.WILD_INDICATOR) && !indicator.isBlank(), "indicator");
        if (required && rules.has(Feature.WILD_RANK) && !hasRank) {
            throw missing("wild", "the rank that is wild");
        }
        refuseIf(!rules.has(Feature.WILD_RANK) && hasRank, "wild");
        return new WildCards(rules, indicator.isBlank() ? Cell.NONE : wildCard(deck), hasRank ? wildRank(deck) : 0);
    }

    private int wildCard(Deck deck) {
        WrittenCard shown = indicator.one(deck);
        if (shown.card() == Cell.JOKER) {
            throw shown.error("indicator", "the indicator cannot be a joker");
        }
        return deck.rules().wrap(Cell.next(shown.card()));
    }

    private int wildRank(Deck deck) {
        int wild = rank.isPresent() ? rank.getAsInt() : deck.script().rank(rankText.strip());
        if (wild < 1 || wild > deck.rules().ranks()) {
            throw InputException.invalid("found " + (rank.isPresent() ? "" + wild : Words.quote(rankText))
                            + "; expected a rank, " + deck.script().rankName(1) + " to "
                            + deck.script().rankName(deck.rules().ranks()))
                    .in("wild");
        }
        return wild;
    }

    private static InputException missing(String field, String meaning) {
        return InputException.invalid(field + " is missing: these rules need " + meaning)
                .in(field);
    }

    private static void refuseIf(boolean unused, String field) {
        if (unused) {
            throw InputException.invalid("these rules take no " + field + "; leave it out")
                    .in(field);
        }
    }
}
