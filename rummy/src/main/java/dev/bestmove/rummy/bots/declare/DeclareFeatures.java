package dev.bestmove.rummy.bots.declare;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.bots.model.FeatureRow;
import dev.bestmove.rummy.bots.model.MoveFeatures;
import dev.bestmove.rummy.bots.model.Neighbours;
import dev.bestmove.rummy.bots.model.OpponentModel;
import dev.bestmove.rummy.games.DeclareGame;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.problem.WildCards;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.search.StopScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Computes the network inputs for each candidate move in Okey and Indian rummy. After any change here, their
 * networks must be retrained. The networks for three or more players take further inputs, from {@link Opponents}.
 */
final class DeclareFeatures {
    /**
     * How many discards are evaluated in full: those that {@link Completions} scores highest. The limit is needed
     * because solving a hand with every draw is slow.
     */
    private static final int CANDIDATES = 5;

    /** All hands that need this many draws or more to win get the same inputs for that distance. */
    private static final int FARTHEST = 6;

    private static final int[] STOCK = {0, 4, 12, 30, 55, 80};
    private static final int[] TURNS = {0, 1, 3, 6, 10, 16, 30};
    private static final int[] LEFT = {0, 1, 2, 3, 4, 6, 9, 14};
    private static final int[] FEW_LEFT = {0, 1, 2, 3, 5, 10};
    private static final int[] PROMISE = {-20, -10, -7, -5, -3, -2, -1, 1};

    private final SeatView view;
    private final Setup setup;
    private final Cards unseen;
    private final OpponentModel opponent;
    private final FeatureRow common;
    private final List<MoveFeatures> candidates = new ArrayList<>();

    /** Null for the networks that play against one opponent. */
    private final @Nullable Opponents opponents;

    private final FeatureRow table;

    private DeclareFeatures(SeatView view, boolean multiplayer) {
        this.view = view;
        setup = view.setup();
        unseen = view.unseen();
        int next = view.state().next(view.seat());
        opponent = new OpponentModel(view, unseen, next);
        opponents = multiplayer ? new Opponents(view, unseen, opponent) : null;
        table = opponents == null ? new FeatureRow() : opponents.describeTable();
        int turns = view.state().turnsUnseen();
        for (Event event = view.state().last(); event != null; event = event.previous) {
            turns += event.seat == next && event.move.kind() == Kind.DISCARD ? 1 : 0;
        }
        Cards known = view.state().known(next);
        common = new FeatureRow()
                .addBinned(view.state().stock(), STOCK)
                .addBinned(turns, TURNS)
                .oneOf(known.size(), 5)
                .add(known.size() - setup.withoutWilds(known).size())
                .add((unseen.size() - setup.withoutWilds(unseen).size()) / (double) setup.rules.turn.copies() / 3);
    }

    /** Returns the candidate moves with their inputs. Unless {@code all}, the discards that look worst are left out. */
    static List<MoveFeatures> of(SeatView view, boolean all, boolean multiplayer) {
        DeclareFeatures each = new DeclareFeatures(view, multiplayer);
        PublicState state = view.state();
        if (state.phase() == Phase.DISCARD) {
            each.discards(view.hand(), Cell.NONE, all ? Integer.MAX_VALUE : CANDIDATES);
            return each.candidates;
        }
        Completions.Summary promise = new Completions(each.setup, view.hand(), each.unseen).whole();
        each.add(Move.DRAW, MoveFeatures.NextStep.DRAWING, view.hand(), promise, Cell.NONE);
        if (Legality.allows(state, Move.TAKE)) {
            each.discards(view.hand().with(state.pile().top()), state.pile().top(), 3);
        }
        return each.candidates;
    }

    private void discards(Cards hand, int taken, int count) {
        boolean taking = taken != Cell.NONE;
        if (Setup.loss(setup.discarding(hand, Measure.POINTS)) == 0) {
            Move win = taking ? Move.TAKE : DeclareGame.of(setup).bestDeclaration(view);
            if (win != null) {
                candidates.add(new MoveFeatures(win, MoveFeatures.NextStep.SHOWING, List.of(common), true));
            }
        }
        Completions completions = new Completions(setup, hand, unseen);
        Cards withoutWilds = setup.withoutWilds(hand);
        // When the hand is close to all pairs, a single card may be the one to throw, however well it melds.
        long singles = pairsShort(hand) <= 2 ? withoutWilds.once() & ~withoutWilds.twice() : 0;
        List<Integer> cards = IntStream.of(
                        (count > hand.size() || withoutWilds.size() < 3 ? hand : withoutWilds).kinds())
                .filter(card -> card != taken)
                .boxed()
                .sorted(Comparator.comparingDouble(card -> -completions.without(setup.wilds.face(card)).measure))
                .toList();
        for (int i = 0; i < cards.size(); i++) {
            int card = cards.get(i);
            if (i < count || (HandBits.of(card) & singles) != 0) {
                Completions.Summary promise = completions.without(setup.wilds.face(card));
                add(
                        taking ? Move.TAKE : Move.discard(card),
                        MoveFeatures.NextStep.WAITING,
                        hand.without(card),
                        promise,
                        card);
            }
        }
    }

    private void add(Move move, MoveFeatures.NextStep nextStep, Cards hand, Completions.Summary promise, int thrown) {
        int left = left(hand, 0, setup.wilds);
        long card = thrown == Cell.NONE || setup.wilds.isWild(thrown) ? 0 : HandBits.of(setup.wilds.face(thrown));
        FeatureRow supply = new FeatureRow();
        List<FeatureRow> rows = new ArrayList<>(
                List.of(common, asItIs(hand, left), ahead(hand, promise), afterDraw(hand, left, supply)));
        if (opponents != null) {
            opponents.describeSupply(promise.wanted, supply);
            rows.addAll(List.of(table, supply, opponents.describeDiscard(card)));
        }
        rows.add(danger(card));
        candidates.add(new MoveFeatures(move, nextStep, rows, false));
    }

    /**
     * Describes the hand before any draw. One of the features scores the hand with an extra wild card, which shows what
     * the best draw could do, apart from making a pure run.
     */
    private FeatureRow asItIs(Cards hand, int left) {
        Cards withoutWilds = setup.withoutWilds(hand);
        long held = withoutWilds.once();
        int links = 0;
        int partners = 0;
        for (long rest = held; rest != 0; rest &= rest - 1) {
            long card = rest & -rest;
            links += Neighbours.links(card, held);
            partners += unseen.countIn((Neighbours.alike(card) | Neighbours.away(card, 1)) & ~held);
        }
        long next = held & held >>> 1;
        int pairsShort = pairsShort(hand);
        return new FeatureRow()
                .addBinned(left, LEFT)
                .add(left(hand, 0, setup.anyMelds) / 6.0)
                .addBinned(left(hand, 1, setup.anyMelds), FEW_LEFT)
                .add(links / 40.0)
                .add(partners / 60.0)
                .add(unseen.countIn(~held & (next >>> 1 | next << 2 | (held & held >>> 2) << 1)) / 10.0)
                .add(setup.penalty(hand) / fullPenalty())
                .add(setup.cost(hand) / fullPenalty())
                .oneOf(hand.size() - withoutWilds.size(), 3)
                .oneOf(Math.max(0, pairsShort - 1), 3)
                .add(
                        pairsShort > 3
                                ? 0
                                : unseen.countIn(held & ~withoutWilds.twice())
                                        / (2.0 * Math.max(1, pairsShort * pairsShort)));
    }

    /** How many draws a hand is from winning, and how many cards would bring it one nearer. */
    private FeatureRow ahead(Cards hand, Completions.Summary summary) {
        int draws = Math.max(1, setup.withoutWilds(hand).size() - summary.used);
        double wanted = unseen.size() - setup.withoutWilds(unseen).size();
        for (long rest = summary.wanted & setup.withoutWilds(unseen).once(); rest != 0; rest &= rest - 1) {
            wanted += opponent.live(rest & -rest);
        }
        double width = StrictMath.log((wanted + 0.5) * 6 / Math.max(1, unseen.size()));
        FeatureRow row = new FeatureRow()
                .addBinned(StrictMath.log(summary.measure + 1e-9), PROMISE)
                .addBinned(StrictMath.log(summary.nearest + 1e-9), PROMISE)
                .oneOf(draws - 1, FARTHEST - 1);
        for (int far = 1; far <= FARTHEST; far++) {
            row.add(Math.min(draws, FARTHEST) == far ? width : 0);
        }
        return row;
    }

    private double fullPenalty() {
        return Math.max(setup.rules.dealt, setup.rules.turn.cap());
    }

    /** How many cards a hand is from all pairs; a large number if pairs do not win. */
    private int pairsShort(Cards hand) {
        Cards withoutWilds = setup.withoutWilds(hand);
        return setup.rules.turn.has(Feature.PAIRS)
                ? setup.rules.dealt / 2 - Long.bitCount(withoutWilds.twice()) - (hand.size() - withoutWilds.size())
                : setup.rules.dealt;
    }

    /** How many cards would be outside melds if the hand had {@code more} further wild cards. */
    private static int left(Cards hand, int more, WildCards wilds) {
        int[] cells = Arrays.copyOf(hand.cells(), hand.size() + more);
        Arrays.fill(cells, hand.size(), cells.length, wilds.cell() == Cell.NONE ? Cell.JOKER : wilds.cell());
        Problem.Options options = new Problem.Options(Measure.CARDS, true, false, false);
        return Measure.CARDS.cardsLeft(Setup.loss(Problem.of(wilds, cells, List.of(), options, false)));
    }

    /** Describes how useful a discard may be to the next player. With no discard, every input is 0. */
    private FeatureRow danger(long card) {
        if (card == 0) {
            return new FeatureRow();
        }
        long known = view.state().known(view.state().next(view.seat())).once();
        return new FeatureRow()
                .add(opponent.wants(card) * 3)
                .add(opponent.runs(card) * 4)
                .add(opponent.sets(card) * 4)
                .add(opponent.near(card) / 2)
                .add(opponent.rejected(card))
                .add(Neighbours.links(card, known) / 2.0)
                .add((card & known) != 0)
                .add(unseen.countIn(card) / 2.0);
    }

    /**
     * Describes how each possible draw, followed by the best discard, would improve the hand. With several opponents,
     * it also adds to {@code supply} how easy the best of those draws will be to get.
     */
    private FeatureRow afterDraw(Cards hand, int before, FeatureRow supply) {
        Problem problem = setup.problem(hand, List.of(), Measure.CARDS, true);
        return StopScope.solve(solver -> {
            double[] byGain = new double[4];
            double[] byLeft = new double[4];
            // The helpful cards again, by how readily the opponent would throw them: all, and those that win.
            double[] offered = new double[2];
            long winning = 0;
            long melding = 0;
            double left = 0;
            double penalty = 0;
            for (int card : unseen.kinds()) {
                solver.scoreUncapped(problem, card);
                int after = Measure.CARDS.cardsLeft(solver.loss());
                int copies = unseen.count(card);
                left += copies * after;
                penalty += copies * solver.penalty();
                if (!setup.wilds.isWild(card) && after < before) {
                    double live = card == Cell.JOKER ? copies : opponent.live(HandBits.of(card));
                    byGain[Math.min(before - after, byGain.length) - 1] += live;
                    double thrown = card == Cell.JOKER ? 0 : live / (1 + 2 * opponent.near(HandBits.of(card)));
                    winning |= after == 0 ? HandBits.of(card) : 0;
                    melding |= after < before - 1 ? HandBits.of(card) : 0;
                    offered[0] += thrown;
                    offered[1] += after == 0 ? thrown : 0;
                    for (int most = after; most < byLeft.length; most++) {
                        byLeft[most] += live;
                    }
                }
            }
            if (opponents != null) {
                opponents.describeSupply(winning, supply);
                opponents.describeSupply(melding, supply);
            }
            int cards = Math.max(1, unseen.size());
            FeatureRow row = new FeatureRow()
                    .add(before - left / cards)
                    .add(penalty / cards / fullPenalty())
                    .add(Math.sqrt(byLeft[0] / cards) * 3)
                    .add(offered[0] * 16 / cards)
                    .add(offered[1] * 24 / cards);
            for (int i = 0; i < byGain.length; i++) {
                row.add(byGain[i] * 8 / cards).add(byLeft[i] * 8 / cards);
            }
            return row;
        });
    }
}
