package dev.bestmove.rummy.problem;

/**
 * Says which cards are wild in one deal.
 *
 * @param rules the rules of the deal
 * @param cell the card that an indicator makes wild, or {@link Cell#NONE}
 * @param rank the rank that is wild, or 0
 */
public record WildCards(CompiledRules rules, int cell, int rank) {
    /** The rank that a cut card makes wild. If a joker is cut, aces are wild. */
    public static int rankCut(int cut) {
        return cut == Cell.JOKER ? 1 : Cell.rank(cut);
    }

    public boolean isWild(int card) {
        return card == Cell.JOKER ? cell == Cell.NONE : card == cell || Cell.rank(card) == rank;
    }

    /**
     * Returns the cell that a card plays as, or {@link Cell#JOKER} if it is wild. A false joker plays as {@link #cell}.
     */
    public int face(int card) {
        return isWild(card) ? Cell.JOKER : card == Cell.JOKER ? cell : card;
    }

    /** Whether any card with a rank and a suit is wild. */
    public boolean hasFaces() {
        return cell != Cell.NONE || rank > 0;
    }

    public int cost(int card) {
        return isWild(card) ? rules.wildCost() : rules.cost(Cell.rank(face(card)));
    }
}
