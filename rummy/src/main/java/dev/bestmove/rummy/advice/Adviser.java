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
    // A chain of Comparator's own methods would make Java generate classes each time that a command starts.
    private static final Comparator<Ranking.Candidate> BEST_FIRST = (one, other) -> {
        int order = Integer.compare(Wins.worth(other.win()), Wins.worth(one.win()));
        order = order != 0 ? order : Double.compare(one.expected(), other.expected());
        order = order != 0 ? order : Integer.compare(one.penalty(), other.penalty());
        return order != 0 ? order : Double.compare(one.expectedInMelds(), other.expectedInMelds());
    };

    private final Problem problem;
    private final UnseenCards unseen;
    private final TurnFinder finder;
    private final Solver solver;
    private final StopCheck stop;
    private final Effort effort;

    /** The card that may not be discarded in this turn, or {@link Cell#NONE}. */
    private final int barred;

    /** Whether a hand's penalty is the lower of its penalty for melds and its {@link PairPenalty}. */
    private final boolean countsPairs;

    /**
     * Creates an adviser that counts every way to win. {@code barred} is a card that may not be discarded in this turn,
     * or {@link Cell#NONE}. In a game with knocking, pairs count only once they win, because the penalty is the deadwood
     * that decides a knock.
     */
    public static Adviser of(Problem problem, int barred, UnseenCards unseen, TurnFinder finder, Effort effort) {
        boolean countsPairs =
                problem.rules().has(Feature.PAIRS) && !problem.rules().has(Feature.KNOCK);
        return new Adviser(problem, barred, countsPairs, unseen, finder, effort);
    }

    /**
     * Creates an adviser that plays for melds, and sees pairs only when they win. The bot {@code patient} follows it,
     * so its ranking must never change.
     */
    public static Adviser forMelds(Problem problem, UnseenCards unseen, TurnFinder finder) {
        return new Adviser(problem, Cell.NONE, false, unseen, finder, Effort.FULL);
    }

    private Adviser(
            Problem problem, int barred, boolean countsPairs, UnseenCards unseen, TurnFinder finder, Effort effort) {
        this.problem = problem;
        this.barred = barred;
        this.countsPairs = countsPairs;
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
        Turn now = finder.best(problem, barred);
        List<Ranking.Candidate> choices = problem.rules().handSize() == 0
                ? waits(now)
                : problem.discards() ? discards(inLaterTurn(), discardable(problem, barred)) : draws(upcard);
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
        Turn turn = finder.best(problem, barred);
        if (!hasProvenDiscard(turn)) {
            return turn;
        }
        List<Integer> equal = discardable(problem, barred).stream()
                .filter(card -> isAsGood(card, turn))
                .toList();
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
            int inMelds = meldPenalty(kept, Cell.NONE);
            Optional<Win> win = inMelds == 0 ? finder.discarding(card, hand).win() : Optional.empty();
            afterDraw(Advice.Kind.DISCARD, card, kept, inMelds, win).ifPresent(choices::add);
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
        Problem hand = inLaterTurn();
        afterDraw(Advice.Kind.DRAW, Cell.NONE, hand, meldPenalty(hand, Cell.NONE), Optional.empty())
                .ifPresent(choices::add);
        // Where a rank is wild, nobody may take a wild card that was thrown away.
        if (upcard != Cell.NONE
                && !choices.isEmpty()
                && !discardable(problem.with(upcard), barredAfterTaking(upcard)).isEmpty()
                && !(problem.rules().has(Feature.WILD_RANK) && problem.wilds().isWild(upcard))) {
            Ranking.Candidate take = take(upcard, choices.get(0).penalty());
            if (!stop.stopped()) {
                choices.add(take);
            }
        }
        choices.sort(BEST_FIRST);
        return choices;
    }

    /** In a game with knocking, the card just taken may not go straight back, and neither may a copy of it. */
    private int barredAfterTaking(int upcard) {
        return problem.rules().has(Feature.KNOCK) ? upcard : Cell.NONE;
    }

    private Ranking.Candidate take(int upcard, int before) {
        Problem taken = inLaterTurn().with(upcard);
        Turn turn = finder.leastLoss(taken);
        int after = 0;
        Problem kept = taken;
        boolean byPairs = false;
        if (turn.discard() != Cell.NONE) {
            TreeMap<Integer, List<Integer>> byPenalty = discardable(taken, barredAfterTaking(upcard)).stream()
                    .collect(Collectors.groupingBy(
                            discard -> penalty(taken.without(discard)), TreeMap::new, Collectors.toList()));
            after = byPenalty.firstKey();
            List<Integer> equal = byPenalty.firstEntry().getValue();
            turn = finder.discarding(firstOf(taken, equal).orElse(equal.get(0)), taken);
            kept = taken.without(turn.discard());
            byPairs = countsPairs && isNearerToPairs(kept, after, meldPenalty(kept, Cell.NONE));
        }
        return new Ranking.Candidate(
                Advice.Kind.TAKE,
                turn.discard(),
                before,
                after,
                after,
                0,
                List.of(),
                fromPairs(kept),
                byPairs,
                turn.win());
    }

    /**
     * Evaluates a hand over every possible draw, given its present penalty for melds alone. Empty if the search was
     * stopped before all draws were solved.
     */
    private Optional<Ranking.Candidate> afterDraw(
            Advice.Kind action, int card, Problem kept, int beforeInMelds, Optional<Win> win) {
        PairPenalty pairs = countsPairs ? new PairPenalty(kept) : null;
        int before = pairs == null ? beforeInMelds : Math.min(beforeInMelds, pairs.after(Cell.NONE));
        int lowestForPairs = pairs == null ? Integer.MAX_VALUE : pairs.lowestAfterDraw();
        long sum = 0;
        long sumInMelds = 0;
        int helpful = 0;
        List<Ranking.HelpfulDraw> helps = new ArrayList<>();
        for (int index = 0; index < unseen.distinctCount() && !stop.stopped(); index++) {
            int after = meldPenalty(kept, unseen.card(index));
            int laid = solver.laid();
            sumInMelds += (long) after * unseen.copies(index);
            if (pairs != null && lowestForPairs < after) {
                int paired = pairs.after(unseen.card(index));
                laid = paired < after ? pairs.laid() : laid;
                after = Math.min(after, paired);
            }
            sum += (long) after * unseen.copies(index);
            if (after < before) {
                insert(helpful(index, laid, after), helps);
                helpful += unseen.copies(index);
            }
        }
        if (stop.stopped()) {
            return Optional.empty();
        }
        double chance = helpful / Math.max(1.0, unseen.total());
        double expected = unseen.total() == 0 ? before : (double) sum / unseen.total();
        double inMelds = sumInMelds / Math.max(1.0, unseen.total());
        boolean byPairs = isNearerToPairs(kept, before, beforeInMelds);
        return Optional.of(new Ranking.Candidate(
                action, card, before, expected, inMelds, chance, helps, fromPairs(kept), byPairs, win));
    }

    /** Inserts a draw into a list that is sorted by penalty. Equal draws stay in the deck's order. */
    private static void insert(Ranking.HelpfulDraw draw, List<Ranking.HelpfulDraw> sorted) {
        int at = sorted.size();
        while (at > 0 && sorted.get(at - 1).penalty() > draw.penalty()) {
            at--;
        }
        sorted.add(at, draw);
    }

    /**
     * In a game with no discards, lists the draws that would let the player lay more cards. A hand that wins
     * now waits for nothing.
     */
    private List<Ranking.Candidate> waits(Turn now) {
        if (now.win().isPresent()) {
            return List.of();
        }
        List<Ranking.HelpfulDraw> draws = new ArrayList<>();
        boolean room = problem.rules().handLimit() == 0
                || problem.cardsInHand() < problem.rules().handLimit();
        for (int index = 0; room && index < unseen.distinctCount() && !stop.spend(1); index++) {
            solver.score(problem, unseen.card(index));
            if (solver.optimal() && solver.laid() > now.laid()) {
                draws.add(helpful(index, solver.laid(), solver.uncappedPenalty()));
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
                        draw.penalty(),
                        draw.chance(),
                        List.of(draw),
                        OptionalInt.empty(),
                        false,
                        Optional.empty()))
                .toList();
    }

    private Ranking.HelpfulDraw helpful(int index, int laid, int penalty) {
        int copies = unseen.copies(index);
        return new Ranking.HelpfulDraw(unseen.card(index), copies, copies / (double) unseen.total(), laid, penalty);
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

    /** The penalty of a hand that has no discard due, by the nearer way to win. */
    private int penalty(Problem hand) {
        int melds = meldPenalty(hand, Cell.NONE);
        return countsPairs ? Math.min(melds, new PairPenalty(hand).after(Cell.NONE)) : melds;
    }

    /** Whether pairs are the nearer way to win, given the hand's {@link #penalty} and its penalty for melds alone. */
    private boolean isNearerToPairs(Problem hand, int penalty, int inMelds) {
        // The solver gives a hand of pairs no penalty, so the comparison would miss that hand.
        return countsPairs && (penalty < inMelds || penalty == 0 && Pairing.shortfall(hand) <= 0);
    }

    private int meldPenalty(Problem hand, int drawn) {
        stop.spend(1);
        solver.scoreUncapped(hand, drawn);
        return solver.uncappedPenalty();
    }

    private static OptionalInt fromPairs(Problem hand) {
        return hand.rules().has(Feature.PAIRS)
                ? OptionalInt.of(Math.max(0, Pairing.shortfall(hand)))
                : OptionalInt.empty();
    }

    private static List<Integer> discardable(Problem hand, int barred) {
        return IntStream.of(hand.hand())
                .filter(card -> card != barred)
                .boxed()
                .distinct()
                .toList();
    }
}
