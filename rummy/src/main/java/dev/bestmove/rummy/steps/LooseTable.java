package dev.bestmove.rummy.steps;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.Solver;
import dev.bestmove.rummy.text.Alphabet;
import dev.bestmove.rummy.text.PositionCheck;
import java.util.List;

/** Arranges into melds a table that was given as one list of cards, with no separators. */
public final class LooseTable {
    private LooseTable() {}

    /**
     * Returns melds that hold all the table's cards. Throws an input error if a card would be left over, or the time
     * runs out.
     */
    public static List<Group> arrange(PositionCheck position, Alphabet alphabet, Effort effort) {
        Problem cards = Problem.of(
                position.wilds(),
                position.looseCards(),
                List.of(),
                new Problem.Options(Measure.CARDS, true, false, false),
                false);
        Turn turn = Solver.withThreadSolver(effort, solver -> new TurnFinder(solver, alphabet).leastLoss(cards));
        if (turn.leftCount() > 0) {
            throw position.notArranged(turn.left(), turn.optimal());
        }
        return turn.melds().stream()
                .map(meld -> new Group(
                        meld.kind(),
                        meld.places().stream()
                                .map(place -> new PlacedCard(place.card(), place.as(), false))
                                .toList()))
                .toList();
    }
}
