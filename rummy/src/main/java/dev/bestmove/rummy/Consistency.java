package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;

/** Refuses rules that are out of range or contradict themselves. */
final class Consistency {
    private Consistency() {}

    static void check(Rules rules) {
        Bounds.check("suits", rules.suits(), 1, 8);
        Bounds.check("ranks", rules.ranks(), 2, 26);
        Bounds.check("copies", rules.copies(), 1, 4);
        Bounds.check("jokers", rules.jokers(), 0, 8);
        Bounds.check("shortestRun", rules.shortestRun(), 2, Math.min(6, rules.ranks()));
        require(
                rules.smallestSet() == 0 || rules.smallestSet() >= 2 && rules.smallestSet() <= rules.suits(),
                "smallestSet",
                "must be 0, for no sets, or from 2 to the number of suits");
        require(
                rules.largestSet() == 0 || rules.largestSet() >= rules.suits() && rules.largestSet() <= 20,
                "largestSet",
                "must be 0, for no limit, or from the number of suits to 20");
        Bounds.check("handSize", rules.handSize(), 0, 100);
        Bounds.check("handLimit", rules.handLimit(), 0, 1000);
        Bounds.check("opening", rules.opening(), 0, 1000);
        Bounds.check("pureRuns", rules.pureRuns(), 0, 3);
        Bounds.check("wildCost", rules.wildCost(), 0, 100);
        Bounds.check("cap", rules.cap(), 0, 100_000);
        Bounds.check("knock", rules.knock(), 0, 100_000);
        Bounds.check("ginBonus", rules.ginBonus(), 0, 1000);
        Bounds.check("bigGinBonus", rules.bigGinBonus(), 0, 1000);
        Bounds.check("undercutBonus", rules.undercutBonus(), 0, 1000);
        Bounds.check("matchTo", rules.matchTo(), 0, 500);
        Bounds.check("firstDrop", rules.firstDrop(), 0, 1000);
        Bounds.check("laterDrop", rules.laterDrop(), 0, 1000);
        require(!rules.costs().isEmpty() && rules.costs().size() <= 26, "costs", "must have 1 to 26 numbers");
        for (int cost : rules.costs()) {
            Bounds.check("costs", cost, 0, 100);
        }
        boolean rearranged = rules.tableUse() == Rules.TableUse.REARRANGED;
        require(
                rules.handLimit() == 0 || rules.handSize() < rules.handLimit(),
                "handLimit",
                "must be 0, or more than handSize");
        require(!rules.pairs() || rules.handSize() > 0 && rules.handSize() % 2 == 0, "pairs", "needs an even handSize");
        require(
                rules.tableJokers() == Rules.TableJokers.FREE || rearranged && rules.compiled.extraWilds() == 0,
                "tableJokers",
                "needs a table that may be rearranged, and sets no larger than the number of suits");
        require(rearranged || !rules.openingUsesTable(), "openingUsesTable", "needs a table that may be rearranged");
        require(
                !rearranged || rules.pureRuns() == 0 && !rules.furtherRun(),
                "tableUse",
                "cannot be rearranged when runs are required, since no run would be the player's own");
        require(
                rules.standIns() == Rules.StandIns.ANY
                        || rules.tableUse() == Rules.TableUse.NONE
                                && rules.wilds() == Rules.Wilds.JOKERS
                                && !rules.pairs(),
                "standIns",
                "can be missing only with plain jokers, no table and no pairs");
    }

    private static void require(boolean holds, String field, String demand) {
        if (!holds) {
            throw InputException.invalid(field + " " + demand).in(field);
        }
    }
}
