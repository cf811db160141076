package dev.bestmove.rummy;

import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import java.util.List;

/** Turns rules into what the searches take. Each field is either a size there, or a {@link Feature}. */
final class RulesCompiler {
    private RulesCompiler() {}

    static CompiledRules compile(Rules rules) {
        return new CompiledRules(
                rules.suits(),
                rules.ranks(),
                rules.ranks() + (rules.aceHigh() ? 1 : 0),
                rules.copies(),
                rules.jokers(),
                rules.shortestRun(),
                rules.smallestSet(),
                extraWilds(rules),
                rules.handSize(),
                rules.handLimit(),
                rules.opening(),
                rules.pureRuns(),
                rules.costs(),
                rules.wildCost(),
                rules.cap(),
                rules.knock(),
                features(rules));
    }

    /** There are none where each wild card must stand for a missing card. */
    private static int extraWilds(Rules rules) {
        if (rules.standIns() == Rules.StandIns.MISSING) {
            return 0;
        }
        return rules.largestSet() == 0 ? CompiledRules.MAX_EXTRA_WILDS : rules.largestSet() - rules.suits();
    }

    private static long features(Rules rules) {
        return Feature.COPIES.when(rules.copies() > 1)
                | Feature.JOKERS.when(rules.jokers() > 0)
                | Feature.WILD_INDICATOR.when(rules.wilds() == Rules.Wilds.INDICATOR)
                | Feature.WILD_RANK.when(rules.wilds() == Rules.Wilds.RANK)
                | Feature.MISSING_STAND_INS.when(rules.standIns() == Rules.StandIns.MISSING)
                | Feature.SETS.when(rules.smallestSet() > 0)
                | Feature.LARGE_SETS.when(extraWilds(rules) != 0)
                | Feature.ACE_HIGH.when(rules.aceHigh())
                | Feature.MELD_ALL.when(rules.meldAll())
                | Feature.REARRANGING.when(rules.tableUse() == Rules.TableUse.REARRANGED)
                | Feature.LAYING_OFF.when(rules.tableUse() == Rules.TableUse.EXTENDED)
                | Feature.BOUND_JOKERS.when(rules.tableJokers() != Rules.TableJokers.FREE)
                | Feature.LOCKED_MELDS.when(rules.tableJokers() == Rules.TableJokers.LOCKED)
                | Feature.OPENING_USES_TABLE.when(rules.openingUsesTable())
                | Feature.PURE_RUNS.when(rules.pureRuns() > 0)
                | Feature.FURTHER_RUN.when(rules.furtherRun())
                | Feature.PAIRS.when(rules.pairs())
                | Feature.UNEVEN_COSTS.when(!rules.costs().equals(List.of(rules.wildCost())))
                | Feature.CAP.when(rules.cap() > 0)
                | Feature.KNOCK.when(rules.knock() > 0);
    }
}
