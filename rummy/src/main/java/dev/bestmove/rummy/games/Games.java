package dev.bestmove.rummy.games;

import dev.bestmove.core.InputException;
import dev.bestmove.rummy.Rules.TableUse;
import dev.bestmove.rummy.Rules.Wilds;
import dev.bestmove.rummy.referee.Game;
import dev.bestmove.rummy.ruleset.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * Picks the game that a set of rules describes. This is the only place that does; all other code asks the {@link Game}.
 *
 * <pre>
 * the rules have                     game               presets
 * a table that is rearranged         SharedTableGame    rummikub
 * discards and knocking              KnockGame          gin, gin-eaai, oklahoma
 * discards and an indicator          OkeyGame           okey
 * discards and neither of those      IndianGame         indian
 * </pre>
 */
public final class Games {
    private Games() {}

    /** Throws if the rules describe a single turn but no whole deal, or if the deck is too large for one. */
    public static Game of(RuleSet rules) {
        Game game = choose(rules);
        if (!rules.isStandardSize()) {
            throw InputException.limit("a whole deal has at most 4 suits, 13 ranks, 3 copies, 4 jokers and hands of 21;"
                            + " with copies its runs begin at three, and with no hand size only jokers are wild")
                    .in("rules");
        }
        return game;
    }

    /** The game, or null if the rules describe no whole deal. */
    static @Nullable Game ifAny(RuleSet rules) {
        try {
            return choose(rules);
        } catch (InputException noWholeDeal) {
            return null;
        }
    }

    private static Game choose(RuleSet rules) {
        TableUse tableUse = rules.table.tableUse();
        if (tableUse == TableUse.REARRANGED) {
            require(
                    !rules.hand.discards() && rules.hand.handLimit() == 0 && !rules.knocking.knocks(),
                    "with a table that is rearranged, handSize, handLimit and knock must be 0");
            return new SharedTableGame();
        }
        require(rules.hand.discards(), "it needs a handSize, or a table that is rearranged, as in gin or rummikub");
        require(rules.table.opening() == 0, "an opening needs a table that is rearranged");
        if (rules.knocking.knocks()) {
            return new KnockGame(rules.hand, rules.knocking, rules.match);
        }
        require(tableUse == TableUse.NONE, "a table that is extended needs knocking");
        return rules.deck.wilds() == Wilds.INDICATOR
                ? new OkeyGame(rules.hand)
                : new IndianGame(rules.hand, rules.drops);
    }

    private static void require(boolean holds, String demand) {
        if (!holds) {
            throw InputException.invalid("these rules describe a turn but no whole deal: " + demand)
                    .in("rules");
        }
    }
}
