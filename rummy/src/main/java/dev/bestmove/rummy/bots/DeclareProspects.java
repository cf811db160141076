package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.search.Solver;
import java.util.ArrayList;
import java.util.List;

/** Describes the choices of one decision in Okey or Indian rummy. A change here calls for a new fit. */
final class DeclareProspects {
    /** Only so many discards, the best by a {@link RoughHand}, are worth solving with every draw. */
    private static final int CANDIDATES = 5;

    private static final int[] STOCK = {0, 4, 12, 30, 55, 80};
    private static final int[] TURNS = {0, 1, 3, 6, 10, 16, 30};
    private static final int[] LEFT = {0, 1, 2, 3, 4, 6, 9, 14};

    private final Sight sight;
    private final Setup setup;
    private final Cards unseen;
    private final Tells tells;
    private final Row common;
    private final List<Prospect> prospects = new ArrayList<>();

    private DeclareProspects(Sight sight) {
        this.sight = sight;
        setup = sight.setup();
        unseen = sight.unseen();
        int next = sight.board().next(sight.seat());
        tells = new Tells(sight, unseen, next);
        int turns = sight.board().turnsUnseen();
        for (Event event = sight.board().last(); event != null; event = event.previous) {
            turns += event.seat == next && event.move.kind() == Move.Kind.DISCARD ? 1 : 0;
        }
        Cards known = sight.board().known(next);
        common = new Row()
                .along(sight.board().stock(), STOCK)
                .along(turns, TURNS)
                .oneOf(known.size(), 5)
                .add(known.size() - setup.tame(known).size())
                .add((unseen.size() - setup.tame(unseen).size()) / (double) setup.rules.turn.copies() / 3);
    }

    /** Without {@code all}, the discards that look worst are left out. */
    static List<Prospect> of(Sight sight, boolean all) {
        DeclareProspects each = new DeclareProspects(sight);
        Board board = sight.board();
        if (board.phase() == Board.Phase.DISCARD) {
            each.discards(sight.hand(), Cell.NONE, all ? Integer.MAX_VALUE : CANDIDATES);
            return each.prospects;
        }
        each.add(Move.DRAW, Prospect.Sequel.DRAWING, new RoughHand(each.setup, sight.hand(), each.unseen), 0, false);
        if (Legality.allows(board, Move.TAKE)) {
            each.discards(sight.hand().with(board.pile().top()), board.pile().top(), 2);
        }
        return each.prospects;
    }

    private void discards(Cards hand, int taken, int count) {
        boolean taking = taken != Cell.NONE;
        if (Setup.loss(DeclareYardsticks.discarding(setup, hand, Measure.POINTS)) == 0) {
            Move win = taking ? Move.TAKE : DeclareYardsticks.declaration(sight);
            if (win != null) {
                add(win, Prospect.Sequel.SHOWING, new RoughHand(setup, hand, unseen), 0, true);
            }
        }
        for (RoughHand.Discard discard : RoughHand.discards(setup, hand, unseen, taken, count)) {
            long bit = HandBits.of(discard.card());
            add(taking ? Move.TAKE : Move.discard(discard.card()), Prospect.Sequel.WAITING, discard.kept(), bit, false);
        }
    }

    private void add(Move move, Prospect.Sequel sequel, RoughHand hand, long thrown, boolean wins) {
        Row danger = new Row()
                .add(thrown == 0 ? 0 : tells.wants(thrown) * 2)
                .add(thrown == 0 ? 0 : tells.runs(thrown) * 2)
                .add(thrown == 0 ? 0 : tells.near(thrown) / 2);
        // A hand that is shown is judged by the deal alone.
        List<Row> rows = wins ? List.of(common) : List.of(common, asItIs(hand), afterDraw(hand), danger);
        prospects.add(new Prospect(move, sequel, rows, wins));
    }

    private Row asItIs(RoughHand hand) {
        Cards tame = setup.tame(hand.cards);
        return new Row()
                .along(hand.left, LEFT)
                .along(hand.leftWithWild, LEFT)
                .along(hand.leftWithTwo, LEFT)
                .add(hand.wildsShort() / 3.0)
                .add(hand.leftAnyhow() / 6.0)
                .add(hand.links / 100.0)
                .add(hand.runLinks / 20.0)
                .add(setup.penalty(hand.cards) / (double) Math.max(setup.rules.dealt, setup.rules.turn.cap()))
                .add(setup.cost(hand.cards) / (double) Math.max(setup.rules.dealt, setup.rules.turn.cap()))
                .oneOf(hand.cards.size() - tame.size(), 3)
                .add(Long.bitCount(tame.twice()) / 3.0)
                .add(hand.pairsShort <= 1)
                .add(hand.pairsShort <= 2)
                .add(hand.pairsShort <= 3);
    }

    /** What each draw, with the best discard, would make of the hand. */
    private Row afterDraw(RoughHand hand) {
        Problem problem = setup.problem(hand.cards, List.of(), Measure.CARDS, true);
        return Solver.lend(Effort.FULL, solver -> {
            double[] byGain = new double[4];
            double[] byLeft = new double[4];
            double left = 0;
            double penalty = 0;
            for (int card : unseen.kinds()) {
                solver.scoreUncapped(problem, card);
                int after = Measure.CARDS.cardsLeft(solver.loss());
                int copies = unseen.count(card);
                left += copies * after;
                penalty += copies * solver.penalty();
                if (!setup.wilds.isWild(card) && after < hand.left) {
                    double live = card == Cell.JOKER ? copies : tells.live(HandBits.of(card));
                    byGain[Math.min(hand.left - after, byGain.length) - 1] += live;
                    for (int most = after; most < byLeft.length; most++) {
                        byLeft[most] += live;
                    }
                }
            }
            int cards = Math.max(1, unseen.size());
            Row row = new Row()
                    .add(hand.left - left / cards)
                    .add(penalty / cards / Math.max(setup.rules.dealt, setup.rules.turn.cap()))
                    .add(Math.sqrt(byLeft[0] / cards) * 3);
            for (int i = 0; i < byGain.length; i++) {
                row.add(byGain[i] * 8 / cards).add(byLeft[i] * 8 / cards);
            }
            return row;
        });
    }
}
