package dev.bestmove.rummy.referee;

import dev.bestmove.core.InputException;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.WildCards;
import dev.bestmove.rummy.search.SuitTables;
import dev.bestmove.rummy.text.Deck;
import org.jspecify.annotations.Nullable;

/** How a whole deal goes. All of it follows from the rules' fields, and none from a game's name. Immutable. */
public final class DealRules {
    /** A deal that reaches so many actions is void. */
    public static final int MAX_ACTIONS = 10_000;

    private static final int RACK = 14;
    private static final int NEVER_DRAWN = 2;

    /** How a deal is won, and so what a turn is. */
    public enum Style {
        /** Draw and discard, until one of two players knocks. */
        KNOCK,
        /** Draw and discard, until a hand is all melds. */
        DECLARE,
        /** Lay on a shared table or draw, until a rack is empty. */
        TABLE
    }

    public final Deck deck;
    public final CompiledRules turn;
    public final Scoring scoring;
    public final Style style;
    public final Cards all;
    /** The cards that each player is dealt. */
    public final int dealt;
    /** Null unless the deck is as plain as gin's. */
    public final @Nullable SuitTables tables;

    final CompiledRules anyMelds;

    private final int[] ordered;

    public DealRules(Deck deck, Scoring scoring, boolean standardSize) {
        this.deck = deck;
        this.scoring = scoring;
        turn = deck.rules();
        style = styleOf(turn);
        anyMelds = turn.withAnyMelds();
        if (!standardSize) {
            throw InputException.limit("a whole deal has at most 4 suits, 13 ranks, 3 copies, 4 jokers and hands of 21;"
                            + " with copies its runs begin at three, and with no hand size only jokers are wild")
                    .in("rules");
        }
        long faces = HandBits.deck(turn.suits(), turn.ranks());
        all = new Cards(faces, turn.copies() > 1 ? faces : 0, turn.copies() > 2 ? faces : 0, turn.jokers());
        ordered = all.cells();
        dealt = style == Style.TABLE ? RACK : turn.handSize();
        tables = SuitTables.supports(turn.features(), turn) ? SuitTables.shared(turn, Measure.POINTS) : null;
    }

    private static Style styleOf(CompiledRules rules) {
        boolean knocks = rules.has(Feature.KNOCK);
        if (rules.has(Feature.REARRANGING)) {
            require(
                    rules.handSize() == 0 && rules.handLimit() == 0 && !knocks,
                    "with a table that is rearranged, handSize, handLimit and knock must be 0");
            return Style.TABLE;
        }
        require(rules.handSize() > 0, "it needs a handSize, or a table that is rearranged, as in gin or rummikub");
        require(rules.opening() == 0, "an opening needs a table that is rearranged");
        require(knocks || !rules.has(Feature.LAYING_OFF), "a table that is extended needs knocking");
        return knocks ? Style.KNOCK : Style.DECLARE;
    }

    private static void require(boolean holds, String demand) {
        if (!holds) {
            throw InputException.invalid("these rules describe a turn but no whole deal: " + demand)
                    .in("rules");
        }
    }

    /** Returns the number, if so many can play. */
    public int checkPlayers(String field, int players) {
        int most = style == Style.KNOCK ? 2 : paysFlat() ? 4 : 6;
        if (players < 2 || players > most) {
            String message = "these rules are for " + (most == 2 ? "2" : "2 to " + most) + " players, not " + players;
            throw (players < 2 ? InputException.invalid(message) : InputException.limit(message)).in(field);
        }
        if (stock(players) <= NEVER_DRAWN) {
            throw InputException.invalid("a deck of " + ordered.length + " is too small for " + players + " hands of "
                            + dealt + " and a stock")
                    .in(field);
        }
        return players;
    }

    /** The whole deck, by suit and rank. */
    int[] ordered() {
        return ordered.clone();
    }

    /** The size of the stock at the start. */
    int stock(int players) {
        return ordered.length - players * dealt - (hasCut() ? 1 : 0) - (hasUpcard() ? 1 : 0);
    }

    /** Whether a card is turned up to name the wild ones. */
    public boolean hasCut() {
        return hasIndicator() || turn.has(Feature.WILD_RANK);
    }

    public boolean hasIndicator() {
        return turn.has(Feature.WILD_INDICATOR);
    }

    /** Whether the pile begins with a card. */
    public boolean hasUpcard() {
        return style != Style.TABLE && !paysFlat();
    }

    /** Whether losers pay a fixed sum, as in Okey, and not their penalty. */
    public boolean paysFlat() {
        return style == Style.DECLARE && hasIndicator();
    }

    /** What follows a discard that leaves so many cards in the stock. A draw from an empty stock makes a new one. */
    Board.Phase phaseAfterDiscard(int stock) {
        if (style == Style.KNOCK && stock <= NEVER_DRAWN) {
            return Board.Phase.OVER;
        }
        return stock == 0 && paysFlat() ? Board.Phase.OFFER : Board.Phase.DRAW;
    }

    /** The fewest cards that the stock can have. */
    int smallestStock() {
        return style == Style.KNOCK ? NEVER_DRAWN : 0;
    }

    /** What a drop costs; 0 if it is not allowed. */
    public int dropCost(boolean begun) {
        return style != Style.DECLARE || paysFlat() ? 0 : begun ? scoring.laterDrop() : scoring.firstDrop();
    }

    /** The total that wins a match; 0 if each deal stands alone. */
    public int matchTo() {
        return style == Style.KNOCK ? scoring.matchTo() : 0;
    }

    WildCards wilds(int cut) {
        if (hasIndicator()) {
            return new WildCards(turn, turn.wrap(Cell.next(cut)), 0);
        }
        return new WildCards(turn, Cell.NONE, cut == Cell.NONE ? 0 : cut == Cell.JOKER ? 1 : Cell.rank(cut));
    }
}
