package dev.bestmove.rummy.bots.table;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.OpponentModel;
import dev.bestmove.rummy.bots.model.QuickPlay;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.bots.model.TrainedModel;
import dev.bestmove.rummy.games.SharedTableGame;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.steps.Turn;
import java.util.List;
import java.util.stream.IntStream;

/** The bots for a {@link SharedTableGame}. */
public final class TableBots implements GameBots {
    public static final TrainedModel RUMMIKUB =
            new TrainedModel("rummikub", TableBots::hasUsualTiles, TableFeatures::of, new TableResults());

    /** The odds that an opponent holds a tile that fits the table, assuming that they lay every tile that they can. */
    private static final float HOLDS_FITTING_TILE = 0.15f;

    /** Whether the tiles and their costs are Rummikub's. The jokers and the opening may follow house rules. */
    private static boolean hasUsualTiles(CompiledRules turn) {
        return turn.suits() == HandBits.SUITS
                && turn.ranks() == HandBits.RANKS
                && turn.copies() == 2
                && turn.cap() == 0
                && turn.shortestRun() == 3
                && turn.smallestSet() == 3
                && IntStream.rangeClosed(1, HandBits.RANKS).allMatch(rank -> turn.cost(rank) == rank);
    }

    @Override
    public Move simple(SeatView view, SeededRandom random) {
        return TableBaselineBots.simple(view);
    }

    @Override
    public Move patient(SeatView view, SeededRandom random) {
        return TableBaselineBots.patient(view);
    }

    @Override
    public Move expert(SeatView view, Objective goal) {
        return TableExpert.choose(stakes(view, goal));
    }

    @Override
    public Move casual(SeatView view, Objective goal, double skill, SeededRandom random) {
        return TableCasual.choose(stakes(view, goal), skill, random);
    }

    @Override
    public Move quickMove(SeatView view) {
        Turn turn = QuickPlay.search(view.setup(), view.atTable(view.hand()));
        return turn.laid() > 0 ? Move.play(turn.melds()) : TableBaselineBots.waiting(view);
    }

    @Override
    public double scoreSpread(Setup setup) {
        return 50 * Math.sqrt(setup.players - 1);
    }

    /** Whatever the stakes, these assume that the seat goes on to play for the score. */
    @Override
    public List<Opinion> opinions(Stakes stakes) {
        return RUMMIKUB.fits(stakes.view.rules()) ? TableExpert.opinions(stakes, true) : List.of();
    }

    @Override
    public List<Move> otherCandidates(SeatView view) {
        return List.of(
                TableBaselineBots.simple(view), TableBaselineBots.patient(view), TableBaselineBots.waiting(view));
    }

    @Override
    public boolean predictsScores(Setup setup) {
        return RUMMIKUB.fits(setup.rules);
    }

    /** A deal's score varies so widely that playouts are slow to settle. */
    @Override
    public int networkWorthInPlayouts() {
        return 150;
    }

    /** A playout costs several times as much as in the other games. */
    @Override
    public int defaultSamples() {
        return 60;
    }

    /** One random hand is enough. Nobody takes or discards, so no action makes one hand likelier than another. */
    @Override
    public int handsTried() {
        return 1;
    }

    @Override
    public float holdingOdds(SeatView view, int seat, int card, OpponentModel model) {
        PublicState state = view.state();
        return state.hasOpened(seat) && !hoards(state, seat) && fitsTable(state, card)
                ? HOLDS_FITTING_TILE
                : model.odds(card);
    }

    private static boolean fitsTable(PublicState state, int card) {
        return card != Cell.JOKER
                && Setup.loss(state.setup.problem(Cards.NONE.with(card), state.table(), Measure.CARDS, true)) == 0;
    }

    /** Whether a seat has opened, but holds far more tiles than it would if it laid every tile that it could. */
    private static boolean hoards(PublicState state, int seat) {
        return state.hasOpened(seat) && state.size(seat) > 3 * state.setup.rules.dealt / 2;
    }

    @Override
    public Move playoutMove(SeatView mover, SeatView asker, Objective goal) {
        if (mover.seat() == asker.seat()) {
            return expert(mover, goal);
        }
        return hoards(asker.state(), mover.seat()) ? expert(mover, Objective.WIN) : TableBaselineBots.patient(mover);
    }

    @Override
    public String imaginedOpponents() {
        return "opponents who lay what they can, unless they are seen to hoard";
    }
}
