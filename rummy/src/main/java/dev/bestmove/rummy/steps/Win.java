package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Problem;
import java.util.List;
import java.util.Optional;

/** The ways to win a deal, of which some are worth more than others although none leaves a penalty. */
public enum Win {
    OUT(1),
    GIN(1),
    BIG_GIN(1),
    PAIRS(2),
    WILD_DISCARD(2),
    PAIRS_AND_WILD_DISCARD(4);

    private final int worth;

    Win(int worth) {
        this.worth = worth;
    }

    /** How many times a plain win's score this is in Okey; 0 for no win. In other games it only breaks ties. */
    public static int worth(Optional<Win> win) {
        return win.isPresent() ? win.get().worth : 0;
    }

    /** How a turn that empties the hand wins. It wins nothing in laying off, or in a game with no turns. */
    static Optional<Win> of(Problem problem, List<Group> melds, int discard) {
        CompiledRules rules = problem.rules();
        if (rules.has(Feature.KNOCK)) {
            return problem.table().isEmpty()
                    ? Optional.of(problem.discards() && discard == Cell.NONE ? BIG_GIN : GIN)
                    : Optional.empty();
        }
        boolean wild = discard != Cell.NONE && isDoubledBy(discard, problem);
        if (melds.get(melds.size() - 1).kind() == Group.Kind.PAIR) {
            return Optional.of(wild ? PAIRS_AND_WILD_DISCARD : PAIRS);
        }
        boolean hasTurns = rules.handSize() > 0 || rules.has(Feature.REARRANGING) || rules.has(Feature.LAYING_OFF);
        return wild ? Optional.of(WILD_DISCARD) : hasTurns ? Optional.of(OUT) : Optional.empty();
    }

    static boolean isDoubledBy(int discard, Problem problem) {
        return problem.rules().has(Feature.WILD_INDICATOR) && problem.wilds().isWild(discard);
    }
}
