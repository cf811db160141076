package dev.bestmove.rummy.rules;

/**
 * When a player may end a deal by knocking, as in gin, and what that scores.
 *
 * @param knock the most deadwood with which a player may knock, or 0 if the game has no knocking
 * @param upcardKnock whether the value of the deal's first upcard lowers that limit, as in Oklahoma gin
 * @param aceOnlyGin whether an ace as that upcard allows only gin, in place of a knock with 1
 * @param spadesDouble whether the deal's score is doubled if the first upcard is a spade
 * @param ginBonus what gin scores, on top of the defender's deadwood
 * @param bigGinBonus what big gin scores, on top of the defender's deadwood
 * @param undercutBonus what the defender scores for an undercut, on top of the difference in deadwood
 */
public record KnockRules(
        int knock,
        boolean upcardKnock,
        boolean aceOnlyGin,
        boolean spadesDouble,
        int ginBonus,
        int bigGinBonus,
        int undercutBonus) {
    /** Whether the game has knocking. */
    public boolean knocks() {
        return knock > 0;
    }

    /** Whether the first upcard sets a deal's knock limit. {@code upcardKnock} has no effect without knocking. */
    public boolean upcardSetsLimit() {
        return knocks() && upcardKnock;
    }

    /** Whether a deal's knock limit or its score depends on its first upcard. */
    public boolean dependsOnUpcard() {
        return knocks() && (upcardKnock || spadesDouble);
    }
}
