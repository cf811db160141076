package dev.bestmove.rummy.advice;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.Advice;
import dev.bestmove.rummy.Play.Win;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.Pairing;
import dev.bestmove.rummy.search.Solver;
import dev.bestmove.rummy.steps.Turn;
import dev.bestmove.rummy.steps.TurnFinder;
import dev.bestmove.rummy.steps.Wins;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Ranks a player's choices by looking one draw ahead. For each choice it solves the hand with every card that could be
 * drawn, and averages the penalties. An instance may be used only during one job of its solver (see
 * {@link Solver#withThreadSolver}).
 */
public final class Adviser {
    private static final Comparator<Ranking.Candidate> BEST_FIRST = Comparator.<Ranking.Candidate>comparingInt(
                    choice -> -Wins.worth(choice.win()))
            .thenComparingDouble(Ranking.Candidate::expected)
            .thenComparingInt(Ranking.Candidate::penalty);

    private final Problem problem;
    private final UnseenCards unseen;
    private final TurnFinder finder;
    private final Solver solver;
    private final StopCheck stop;
    private final Effort effort;

    public Adviser(Problem problem, UnseenCards unseen, TurnFinder finder, Effort effort) {
        this.problem = problem;
        this.unseen = unseen;
        this.finder = finder;
        this.effort = effort;
        solver = finder.solver();
        stop = solver.stop();
    }

    /**
     * Ranks the choices. {@code upcard} may be {@link Cell#NONE}. With {@code lookAhead}, if several discards are
     * equally good now, the returned turn uses the one that is ranked highest.
     */
    public Ranking rank(int upcard, boolean lookAhead) {
        Turn now = finder.best(problem);
        List<Ranking.Candidate> choices = problem.rules().handSize() == 0
                ? waits(now)
                : problem.discards() ? discards(inLaterTurn(), distinct(problem)) : draws(upcard);
        if (lookAhead && hasProvenDiscard(now)) {
            Optional<Integer> first = choices.stream()
                    .map(Ranking.Candidate::card)
                    .filter(card -> isAsGood(card, now))
                    .findFirst();
            return new Ranking(withDiscard(first, now), choices, unseen.total(), !stop.stopped());
        }
        return new Ranking(now, choices, unseen.total(), !stop.stopped());
    }

    /**
     * Returns the best turn. If several discards are equally good now, it uses the one that is best for the next draw.
     */
    public Turn bestLookingAhead() {
        Turn turn = finder.best(problem);
        if (!hasProvenDiscard(turn)) {
            return turn;
        }
        List<Integer> equal =
                distinct(problem).stream().filter(card -> isAsGood(card, turn)).toList();
        return withDiscard(firstOf(inLaterTurn(), equal), turn);
    }

    private static boolean hasProvenDiscard(Turn turn) {
        return turn.discard() != Cell.NONE && turn.optimal();
    }

    private Turn withDiscard(Optional<Integer> card, Turn turn) {
        Turn chosen = card.isEmpty() || card.get() == turn.discard() ? turn : finder.discarding(card.get(), problem);
        return stop.stopped() ? turn.unproven() : chosen;
    }

    private boolean isAsGood(int discard, Turn turn) {
        if (problem.options().keepWilds()
                && problem.wilds().isWild(discard)
                && turn.leftCount() > 0
                && problem.inHand(Cell.JOKER) < problem.cardsInHand()) {
            return false;
        }
        solver.score(problem.without(discard));
        return solver.laid() == turn.laid()
                && solver.penalty() == turn.penalty()
                && (turn.win().isEmpty()
                        || Wins.worth(finder.discarding(discard, problem).win()) == Wins.worth(turn.win()));
    }

    /**
     * Returns the best of these discards for the next draw. Empty if the search was stopped before any was evaluated.
     */
    private Optional<Integer> firstOf(Problem hand, List<Integer> cards) {
        return cards.size() == 1
                ? Optional.of(cards.get(0))
                : discards(hand, cards).stream().findFirst().map(Ranking.Candidate::card);
    }

    private List<Ranking.Candidate> discards(Problem hand, List<Integer> cards) {
        List<Ranking.Candidate> choices = new ArrayList<>();
        for (int i = 0; i < cards.size() && !stop.stopped(); i++) {
            int card = cards.get(i);
            Problem kept = hand.without(card);
            Optional<Win> win =
                    penalty(kept) == 0 ? finder.discarding(card, hand).win() : Optional.empty();
            afterDraw(Advice.Kind.DISCARD, card, kept, win).ifPresent(choices::add);
            effort.report((i + 1.0) / cards.size());
        }
        choices.sort(BEST_FIRST);
        return choices;
    }

    /**
     * Ranks drawing blind against taking the upcard. On a tie the blind draw comes first, because it reveals nothing to
     * the other players.
     */
    private List<Ranking.Candidate> draws(int upcard) {
        List<Ranking.Candidate> choices = new ArrayList<>();
        afterDraw(Advice.Kind.DRAW, Cell.NONE, inLaterTurn(), Optional.empty()).ifPresent(choices::add);
        // Where a rank is wild, nobody may take a wild card that was thrown away.
        if (upcard != Cell.NONE
                && !choices.isEmpty()
                && !(problem.rules().has(Feature.WILD_RANK) && problem.wilds().isWild(upcard))) {
            Ranking.Candidate take = take(upcard, choices.get(0).penalty());
            if (!stop.stopped()) {
                choices.add(take);
            }
        }
        choices.sort(BEST_FIRST);
        return choices;
    }

    private Ranking.Candidate take(int upcard, int before) {
        Problem taken = inLaterTurn().with(upcard);
        Turn turn = finder.leastLoss(taken);
        int after = 0;
        if (turn.discard() != Cell.NONE) {
            // In a game with knocking, the card just taken may not go straight back.
            TreeMap<Integer, List<Integer>> byPenalty =
                    distinct(problem.rules().has(Feature.KNOCK) ? problem : taken).stream()
                            .collect(Collectors.groupingBy(
                                    discard -> penalty(taken.without(discard)), TreeMap::new, Collectors.toList()));
            after = byPenalty.firstKey();
            List<Integer> equal = byPenalty.firstEntry().getValue();
            turn = finder.discarding(firstOf(taken, equal).orElse(equal.get(0)), taken);
        }
        return new Ranking.Candidate(
                Advice.Kind.TAKE, turn.discard(), before, after, 0, List.of(), fromPairs(taken), turn.win());
    }

    /** Evaluates a hand over every possible draw. Empty if the search was stopped before all draws were solved. */
    private Optional<Ranking.Candidate> afterDraw(Advice.Kind action, int card, Problem kept, Optional<Win> win) {
        int before = penalty(kept);
        long sum = 0;
        int helpful = 0;
        List<Ranking.HelpfulDraw> helps = new ArrayList<>();
        for (int index = 0; index < unseen.distinctCount() && !stop.stopped(); index++) {
            int after = penalty(kept, unseen.card(index));
            sum += (long) after * unseen.copies(index);
            if (after < before) {
                insert(lastScored(index), helps);
                helpful += unseen.copies(index);
            }
        }
        if (stop.stopped()) {
            return Optional.empty();
        }
        double chance = helpful / Math.max(1.0, unseen.total());
        double expected = unseen.total() == 0 ? before : (double) sum / unseen.total();
        return Optional.of(new Ranking.Candidate(action, card, before, expected, chance, helps, fromPairs(kept), win));
    }

    /** Inserts a draw into a list that is sorted by penalty. Equal draws stay in the deck's order. */
    private static void insert(Ranking.HelpfulDraw draw, List<Ranking.HelpfulDraw> sorted) {
        int at = sorted.size();
        while (at > 0 && sorted.get(at - 1).penalty() > draw.penalty()) {
            at--;
        }
        sorted.add(at, draw);
    }

    /** In a game with no discards, lists the draws that would let the player lay more cards. */
    private List<Ranking.Candidate> waits(Turn now) {
        List<Ranking.HelpfulDraw> draws = new ArrayList<>();
        boolean room = problem.rules().handLimit() == 0
                || problem.cardsInHand() < problem.rules().handLimit();
        for (int index = 0; room && index < unseen.distinctCount() && !stop.spend(1); index++) {
            solver.score(problem, unseen.card(index));
            if (solver.optimal() && solver.laid() > now.laid()) {
                draws.add(lastScored(index));
            }
        }
        return draws.stream()
                .sorted(Comparator.comparingInt(Ranking.HelpfulDraw::laid)
                        .reversed()
                        .thenComparingInt(Ranking.HelpfulDraw::penalty))
                .map(draw -> new Ranking.Candidate(
                        Advice.Kind.WAIT,
                        draw.card(),
                        now.penalty(),
                        draw.penalty(),
                        draw.chance(),
                        List.of(draw),
                        OptionalInt.empty(),
                        Optional.empty()))
                .toList();
    }

    /** The draw that the solver has just scored. */
    private Ranking.HelpfulDraw lastScored(int index) {
        int copies = unseen.copies(index);
        return new Ranking.HelpfulDraw(
                unseen.card(index), copies, copies / (double) unseen.total(), solver.laid(), solver.uncappedPenalty());
    }

    /**
     * Returns the problem as it will be in a later turn of the deal. A shared table is kept. A knocker's melds are
     * removed from the table, because in a later turn they only show which cards are gone.
     */
    private Problem inLaterTurn() {
        return Problem.of(
                problem.wilds(),
                problem.hand(),
                problem.rules().has(Feature.KNOCK) && problem.rules().has(Feature.LAYING_OFF)
                        ? List.of()
                        : problem.table(),
                new Problem.Options(Measure.POINTS, problem.options().opened(), false, false),
                problem.discards());
    }

    private int penalty(Problem hand) {
        return penalty(hand, Cell.NONE);
    }

    private int penalty(Problem hand, int drawn) {
        stop.spend(1);
        solver.scoreUncapped(hand, drawn);
        return solver.uncappedPenalty();
    }

    private static OptionalInt fromPairs(Problem hand) {
        return hand.rules().has(Feature.PAIRS)
                ? OptionalInt.of(Math.max(0, Pairing.shortfall(hand)))
                : OptionalInt.empty();
    }

    private static List<Integer> distinct(Problem hand) {
        return IntStream.of(hand.hand()).boxed().distinct().toList();
    }
}
