package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Play.Win;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Problem;
import java.util.List;
import java.util.Optional;

/**
 * Decides which kind of {@link Win} a turn is, and ranks the kinds. Every win has a penalty of 0, but some kinds score
 * more than others.
 */
public final class Wins {
    private Wins() {}

    /**
     * Returns the factor by which Okey multiplies the score for a win: 1, 2 or 4, or 0 for no win. Other games use it
     * only to choose between wins.
     */
    public static int worth(Optional<Win> win) {
        if (win.isEmpty()) {
            return 0;
        }
        Win kind = win.get();
        return kind == Win.PAIRS_AND_WILD_DISCARD ? 4 : kind == Win.PAIRS || kind == Win.WILD_DISCARD ? 2 : 1;
    }

    /**
     * Returns the kind of win for a turn that empties the hand. There is no win for a defender who lays off on a
     * knocker's melds, or under rules with neither discards nor a table, such as skale.
     */
    static Optional<Win> of(Problem problem, List<Group> melds, int discard) {
        CompiledRules rules = problem.rules();
        if (rules.has(Feature.KNOCK)) {
            return problem.table().isEmpty()
                    ? Optional.of(problem.discards() && discard == Cell.NONE ? Win.BIG_GIN : Win.GIN)
                    : Optional.empty();
        }
        boolean wild = discard != Cell.NONE && isDoubledBy(discard, problem);
        if (melds.get(melds.size() - 1).kind() == Meld.Kind.PAIR) {
            return Optional.of(wild ? Win.PAIRS_AND_WILD_DISCARD : Win.PAIRS);
        }
        boolean hasTurns = rules.handSize() > 0 || rules.has(Feature.REARRANGING) || rules.has(Feature.LAYING_OFF);
        return wild ? Optional.of(Win.WILD_DISCARD) : hasTurns ? Optional.of(Win.OUT) : Optional.empty();
    }

    /** Whether discarding this card doubles a win, as the wild tile does in Okey. */
    static boolean isDoubledBy(int discard, Problem problem) {
        return problem.rules().has(Feature.WILD_INDICATOR) && problem.wilds().isWild(discard);
    }
}
