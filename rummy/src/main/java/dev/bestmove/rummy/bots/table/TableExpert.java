package dev.bestmove.rummy.bots.table;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Decision.Scale;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.ResultScale;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The bot {@code expert} in Rummikub. Whether a player can go out depends only on which tiles are in the rack and on
 * the table together. Laying tiles early therefore does not help to win, and it gives the opponents more to build on.
 * But it makes a loss cheaper. So the goal decides how the expert plays:
 *
 * <pre>
 * goal                    play
 * lay the most            lays as many tiles as it can
 * win the deal            opens with as few tiles as it can, then draws until it can lay its whole rack at once
 * score, or win a match   a network weighs the chance of going out first against the cost of the rack
 * </pre>
 */
final class TableExpert {
    /**
     * The network undervalues holding tiles back by about this many points for each opponent. The amount was tuned for
     * the best mean score at a table of four.
     */
    private static final double HOLDING_BONUS = 2.3;

    /**
     * The share of the points held back that counts as lost when an opponent is down to one tile. The network has
     * seen few such positions, and rates a draw in them far higher than playouts do.
     */
    private static final double LAST_TILE_RISK = 0.5;

    /** An opening of up to this many tiles counts as holding back. */
    private static final int SMALL_OPENING = 4;

    private TableExpert() {}

    static Move choose(Stakes stakes) {
        SeatView view = stakes.view;
        if (usesNetwork(stakes)) {
            return opinions(stakes, false).get(0).move();
        }
        if (stakes.scale() != Scale.DEAL || TableBaselineBots.canGoOut(view)) {
            return TableBaselineBots.simple(view);
        }
        if (view.state().stock() == 0) {
            return withoutPool(view);
        }
        return view.state().hasOpened(view.seat()) ? Move.DRAW : TableBaselineBots.laying(view, smallestOpening(view));
    }

    /** What the network's candidate moves are worth, best first. See {@link TableFeatures#of} for {@code all}. */
    static List<Opinion> opinions(Stakes stakes, boolean all) {
        SeatView view = stakes.view;
        ResultScale results = TableBots.RUMMIKUB.results;
        double worthOfPoint =
                stakes.scale() == Scale.DEAL ? 0 : (results.worth(100, stakes) - results.worth(-100, stakes)) / 200;
        List<Opinion> opinions = TableBots.RUMMIKUB.opinions(stakes, TableFeatures.of(view, all));
        int most = opinions.stream()
                .mapToInt(opinion -> view.setup().cost(view.laidBy(opinion.move())))
                .max()
                .orElseThrow();
        return opinions.stream()
                .map(opinion -> new Opinion(
                        opinion.move(), opinion.worth() + worthOfPoint * correction(view, opinion.move(), most)))
                .sorted(Comparator.comparingDouble(opinion -> -opinion.worth()))
                .toList();
    }

    /** The points to add to the network's opinion of a move. {@code most} is the most points that a play lays. */
    private static double correction(SeatView view, Move move, int most) {
        if (smallestOtherRack(view) == 1) {
            return -LAST_TILE_RISK * (most - view.setup().cost(view.laidBy(move)));
        }
        return holdsBack(view, move) ? HOLDING_BONUS * (view.setup().players - 1) : 0;
    }

    private static int smallestOtherRack(SeatView view) {
        return IntStream.range(0, view.setup().players)
                .filter(seat -> seat != view.seat())
                .map(view.state()::size)
                .min()
                .orElseThrow();
    }

    private static boolean holdsBack(SeatView view, Move move) {
        return move.kind() == Kind.DRAW
                || move.kind() == Kind.PLAY
                        && !view.state().hasOpened(view.seat())
                        && view.laidBy(move).size() <= SMALL_OPENING;
    }

    /** Whether points matter to the goal, and the network knows these rules. Under other rules it lays the most. */
    private static boolean usesNetwork(Stakes stakes) {
        return stakes.goal != Objective.CARDS
                && stakes.scale() != Scale.DEAL
                && TableBots.RUMMIKUB.fits(stakes.view.rules());
    }

    /** Few tiles that are enough to open with, if there are any. A joker is among them only if it is needed. */
    static Cards smallestOpening(SeatView view) {
        Cards withoutWilds = view.setup().withoutWilds(view.hand());
        return sparingly(view, worthLaid(view, withoutWilds) > 0 ? withoutWilds : view.hand(), 1);
    }

    /**
     * Chooses a move once the pool is empty. If everybody passes, the lowest rack wins, so this lays just enough to be
     * sure of having the lowest rack. If that is impossible, it lays all that it can.
     */
    private static Move withoutPool(SeatView view) {
        Setup setup = view.setup();
        int lowest = IntStream.of(view.unseen().cells())
                .map(setup.wilds::cost)
                .sorted()
                .limit(smallestOtherRack(view))
                .sum();
        int excess = setup.cost(view.hand()) - lowest + 1;
        return excess <= 0 ? Move.PASS : TableBaselineBots.laying(view, sparingly(view, view.hand(), excess));
    }

    /**
     * Picks few tiles to lay. It holds tiles back one at a time, as long as the tiles laid are still worth at least
     * {@code needed} points.
     */
    private static Cards sparingly(SeatView view, Cards tiles, int needed) {
        Cards few = tiles;
        if (worthLaid(view, tiles) >= needed) {
            for (int tile : tiles.cells()) {
                few = worthLaid(view, few.without(tile)) >= needed ? few.without(tile) : few;
            }
        }
        return few;
    }

    private static int worthLaid(SeatView view, Cards tiles) {
        return view.setup().cost(tiles) - Measure.CARDS.penalty(Setup.loss(view.atTable(tiles)));
    }
}
