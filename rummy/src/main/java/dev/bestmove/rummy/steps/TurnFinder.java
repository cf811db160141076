package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.Pairing;
import dev.bestmove.rummy.search.Solution;
import dev.bestmove.rummy.search.Solver;
import dev.bestmove.rummy.text.Alphabet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Solves a problem and turns the solution into a {@link Turn}.
 *
 * @param solver the solver, whose current job is charged with the work
 * @param alphabet the card names for the text of the steps
 */
public record TurnFinder(Solver solver, Alphabet alphabet) {
    /** Returns the best turn. If several turns win, returns the win that is worth the most. */
    public Turn best(Problem problem) {
        Turn turn = leastLoss(problem);
        if (turn.win().isEmpty() || problem.discards() && turn.discard() == Cell.NONE) {
            return turn;
        }
        if (problem.rules().has(Feature.PAIRS) && Pairing.shortfall(problem) <= 0) {
            turn = better(turn, play(problem, problem, Solution.ALL_PAIRS, new ArrayList<>()));
        }
        for (int i = 0; problem.discards() && i < problem.cardsInHand(); i++) {
            if (Wins.isDoubledBy(problem.card(i), problem)) {
                Turn other = discarding(problem.card(i), problem);
                return other.optimal()
                        ? better(turn, other)
                        : better(turn, other).unproven();
            }
        }
        return turn;
    }

    /**
     * Returns the best turn that does not discard the card {@code barred}, which may be {@link Cell#NONE}. The hand must
     * have another card.
     */
    public Turn best(Problem problem, int barred) {
        Turn free = best(problem);
        if (barred == Cell.NONE || free.discard() != barred) {
            return free;
        }
        List<Turn> others = IntStream.of(problem.hand())
                .filter(card -> card != barred)
                .distinct()
                .mapToObj(card -> discarding(card, problem))
                .toList();
        Turn best = Collections.min(others, bestFirst(problem));
        return others.stream().allMatch(Turn::optimal) ? best : best.unproven();
    }

    /** Orders turns with a discard as the solver does. A player who keeps wild cards discards one only to win. */
    private static Comparator<Turn> bestFirst(Problem problem) {
        boolean keepWilds = problem.options().keepWilds();
        Comparator<Turn> penalty = Comparator.comparingInt(Turn::penalty);
        Comparator<Turn> left = Comparator.comparingInt(Turn::leftCount);
        return Comparator.<Turn>comparingInt(turn -> -Wins.worth(turn.win()))
                .thenComparing(turn -> keepWilds && problem.wilds().isWild(turn.discard()))
                .thenComparing(
                        problem.goal() == Measure.POINTS ? penalty.thenComparing(left) : left.thenComparing(penalty));
    }

    private static Turn better(Turn turn, Turn other) {
        return Wins.worth(other.win()) > Wins.worth(turn.win()) ? other : turn;
    }

    /** The best turn that throws this card away. */
    public Turn discarding(int card, Problem problem) {
        Turn rest = best(problem.without(card));
        List<Instruction> steps = new ArrayList<>(rest.steps());
        steps.add(StepWriter.discarding(card, alphabet));
        return new Turn(problem, rest.melds(), steps, card, rest.optimal());
    }

    /** Returns a turn with the least loss, without comparing the worth of different wins. */
    public Turn leastLoss(Problem problem) {
        Solution solution = solver.solve(problem);
        List<Instruction> steps = new ArrayList<>();
        Turn turn = play(problem, problem, solution, steps);
        if (solution.kind() != Solution.Kind.OPENING) {
            return turn;
        }
        Problem.Options opened =
                new Problem.Options(problem.goal(), true, problem.options().keepWilds(), false);
        Problem rest = Problem.of(problem.wilds(), turn.left(), turn.melds(), opened, solution.discardsLater());
        return play(problem, rest, solver.solve(rest), new ArrayList<>(steps));
    }

    /** Builds a turn from the solution for the {@code rest} of it, appending to the steps made so far. */
    private Turn play(Problem whole, Problem rest, Solution solution, List<Instruction> steps) {
        CardPlacer placer = new CardPlacer(rest, new StepWriter(rest, alphabet, steps));
        if (solution.kind() == Solution.Kind.PAIRS) {
            List<Group> melds = new ArrayList<>(rest.table());
            for (Group pair : Pairing.melds(rest)) {
                placer.lay(pair);
                melds.add(pair);
            }
            return new Turn(whole, melds, steps, rest.discards() ? placer.discardLast() : Cell.NONE, true);
        }
        List<Group> melds = solution.kind() == Solution.Kind.NOTHING
                ? rest.table()
                : placer.make(solution.melds(), solution.terms());
        int discard = solution.discard() == Cell.NONE ? Cell.NONE : placer.discard(solution.discard());
        return new Turn(whole, melds, steps, discard, solution.optimal());
    }
}
