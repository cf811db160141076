package dev.bestmove.rummy.bots;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.problem.WildCards;
import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.search.StopScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Describes the choices of one decision in Okey or Indian rummy. A change here calls for a new fit. */
final class DeclareProspects {
    /** Only so many discards, the best by their {@link Completions}, are worth solving with every draw. */
    private static final int CANDIDATES = 5;

    /** Hands that are so many draws or more from winning are described alike. */
    private static final int FARTHEST = 6;

    private static final int[] STOCK = {0, 4, 12, 30, 55, 80};
    private static final int[] TURNS = {0, 1, 3, 6, 10, 16, 30};
    private static final int[] LEFT = {0, 1, 2, 3, 4, 6, 9, 14};
    private static final int[] FEW_LEFT = {0, 1, 2, 3, 5, 10};
    private static final int[] PROMISE = {-20, -10, -7, -5, -3, -2, -1, 1};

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
        Completions.Outlook promise = new Completions(each.setup, sight.hand(), each.unseen).whole();
        each.add(Move.DRAW, Prospect.Sequel.DRAWING, sight.hand(), promise, Cell.NONE);
        if (Legality.allows(board, Move.TAKE)) {
            each.discards(sight.hand().with(board.pile().top()), board.pile().top(), 3);
        }
        return each.prospects;
    }

    private void discards(Cards hand, int taken, int count) {
        boolean taking = taken != Cell.NONE;
        if (Setup.loss(DeclareYardsticks.discarding(setup, hand, Measure.POINTS)) == 0) {
            Move win = taking ? Move.TAKE : Legality.bestDeclaration(sight);
            if (win != null) {
                prospects.add(new Prospect(win, Prospect.Sequel.SHOWING, List.of(common), true));
            }
        }
        Completions completions = new Completions(setup, hand, unseen);
        Cards tame = setup.tame(hand);
        // With pairs in sight, a single card may be the one to throw, however well it melds.
        long singles = pairsShort(hand) <= 2 ? tame.once() & ~tame.twice() : 0;
        List<Integer> cards = IntStream.of((count > hand.size() || tame.size() < 3 ? hand : tame).kinds())
                .filter(card -> card != taken)
                .boxed()
                .sorted(Comparator.comparingDouble(card -> -completions.without(setup.wilds.face(card)).measure))
                .toList();
        for (int i = 0; i < cards.size(); i++) {
            int card = cards.get(i);
            if (i < count || (HandBits.of(card) & singles) != 0) {
                Completions.Outlook promise = completions.without(setup.wilds.face(card));
                add(
                        taking ? Move.TAKE : Move.discard(card),
                        Prospect.Sequel.WAITING,
                        hand.without(card),
                        promise,
                        card);
            }
        }
    }

    private void add(Move move, Prospect.Sequel sequel, Cards hand, Completions.Outlook promise, int thrown) {
        int left = left(hand, 0, setup.wilds);
        prospects.add(new Prospect(
                move,
                sequel,
                List.of(common, asItIs(hand, left), ahead(hand, promise), afterDraw(hand, left), danger(thrown)),
                false));
    }

    /** What one more wild card would leave is what the best draw would, but for a pure run. */
    private Row asItIs(Cards hand, int left) {
        Cards tame = setup.tame(hand);
        long held = tame.once();
        int links = 0;
        int partners = 0;
        for (long rest = held; rest != 0; rest &= rest - 1) {
            long card = rest & -rest;
            links += Neighbours.links(card, held);
            partners += unseen.countIn((Neighbours.alike(card) | Neighbours.away(card, 1)) & ~held);
        }
        long next = held & held >>> 1;
        int pairsShort = pairsShort(hand);
        return new Row()
                .along(left, LEFT)
                .add(left(hand, 0, setup.anyMelds) / 6.0)
                .along(left(hand, 1, setup.anyMelds), FEW_LEFT)
                .add(links / 40.0)
                .add(partners / 60.0)
                .add(unseen.countIn(~held & (next >>> 1 | next << 2 | (held & held >>> 2) << 1)) / 10.0)
                .add(setup.penalty(hand) / fullPenalty())
                .add(setup.cost(hand) / fullPenalty())
                .oneOf(hand.size() - tame.size(), 3)
                .oneOf(Math.max(0, pairsShort - 1), 3)
                .add(
                        pairsShort > 3
                                ? 0
                                : unseen.countIn(held & ~tame.twice()) / (2.0 * Math.max(1, pairsShort * pairsShort)));
    }

    /** How many draws a hand is from winning, and how many cards would bring it one nearer. */
    private Row ahead(Cards hand, Completions.Outlook outlook) {
        int draws = Math.max(1, setup.tame(hand).size() - outlook.used);
        double wanted = unseen.size() - setup.tame(unseen).size();
        for (long rest = outlook.wanted & setup.tame(unseen).once(); rest != 0; rest &= rest - 1) {
            wanted += tells.live(rest & -rest);
        }
        double width = StrictMath.log((wanted + 0.5) * 6 / Math.max(1, unseen.size()));
        Row row = new Row()
                .along(StrictMath.log(outlook.measure + 1e-9), PROMISE)
                .along(StrictMath.log(outlook.nearest + 1e-9), PROMISE)
                .oneOf(draws - 1, FARTHEST - 1);
        for (int far = 1; far <= FARTHEST; far++) {
            row.add(Math.min(draws, FARTHEST) == far ? width : 0);
        }
        return row;
    }

    private double fullPenalty() {
        return Math.max(setup.rules.dealt, setup.rules.turn.cap());
    }

    /** How many cards a hand is from all pairs; many, if the rules have none. */
    private int pairsShort(Cards hand) {
        Cards tame = setup.tame(hand);
        return setup.rules.turn.has(Feature.PAIRS)
                ? setup.rules.dealt / 2 - Long.bitCount(tame.twice()) - (hand.size() - tame.size())
                : setup.rules.dealt;
    }

    /** The cards outside melds, with so many more wild cards. */
    private static int left(Cards hand, int more, WildCards wilds) {
        int[] cells = Arrays.copyOf(hand.cells(), hand.size() + more);
        Arrays.fill(cells, hand.size(), cells.length, wilds.cell() == Cell.NONE ? Cell.JOKER : wilds.cell());
        Problem.Options options = new Problem.Options(Measure.CARDS, true, false, false);
        return Measure.CARDS.cardsLeft(Setup.loss(Problem.of(wilds, cells, List.of(), options, false)));
    }

    /** What a discard may give away to the next player; all 0 for none. */
    private Row danger(int thrown) {
        long card = thrown == Cell.NONE || setup.wilds.isWild(thrown) ? 0 : HandBits.of(setup.wilds.face(thrown));
        if (card == 0) {
            return new Row();
        }
        long known = sight.board().known(sight.board().next(sight.seat())).once();
        return new Row()
                .add(tells.wants(card) * 3)
                .add(tells.runs(card) * 4)
                .add(tells.sets(card) * 4)
                .add(tells.near(card) / 2)
                .add(tells.spurned(card))
                .add(Neighbours.links(card, known) / 2.0)
                .add((card & known) != 0)
                .add(unseen.countIn(card) / 2.0);
    }

    /** What each draw, with the best discard, would make of the hand. */
    private Row afterDraw(Cards hand, int before) {
        Problem problem = setup.problem(hand, List.of(), Measure.CARDS, true);
        return StopScope.solve(solver -> {
            double[] byGain = new double[4];
            double[] byLeft = new double[4];
            // The helpful cards again, by how readily the opponent would throw them: all, and those that win.
            double[] offered = new double[2];
            double left = 0;
            double penalty = 0;
            for (int card : unseen.kinds()) {
                solver.scoreUncapped(problem, card);
                int after = Measure.CARDS.cardsLeft(solver.loss());
                int copies = unseen.count(card);
                left += copies * after;
                penalty += copies * solver.penalty();
                if (!setup.wilds.isWild(card) && after < before) {
                    double live = card == Cell.JOKER ? copies : tells.live(HandBits.of(card));
                    byGain[Math.min(before - after, byGain.length) - 1] += live;
                    double thrown = card == Cell.JOKER ? 0 : live / (1 + 2 * tells.near(HandBits.of(card)));
                    offered[0] += thrown;
                    offered[1] += after == 0 ? thrown : 0;
                    for (int most = after; most < byLeft.length; most++) {
                        byLeft[most] += live;
                    }
                }
            }
            int cards = Math.max(1, unseen.size());
            Row row = new Row()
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
