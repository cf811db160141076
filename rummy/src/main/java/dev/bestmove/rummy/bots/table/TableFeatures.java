package dev.bestmove.rummy.bots.table;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.bots.model.FeatureRow;
import dev.bestmove.rummy.bots.model.MoveFeatures;
import dev.bestmove.rummy.bots.model.Neighbours;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.search.StopScope;
import dev.bestmove.rummy.steps.Turn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Computes the network inputs for each candidate move in Rummikub. After any change here, the network must be
 * retrained. The inputs use the sizes of the racks and who has opened, but not the log, so that a player at a real
 * table has little to note.
 */
final class TableFeatures {
    private static final int[] STOCK = {0, 1, 5, 12, 25, 40, 55, 80};
    private static final int[] STUCK = {0, 1, 2, 3, 4, 6, 9, 14};
    private static final int[] RACK_SIZES = {1, 2, 3, 4, 5, 7, 10, 14, 20};
    private static final int[] POINTS = {0, 15, 30, 60, 100, 150, 250};
    private static final int[] TABLE_SIZES = {0, 6, 15, 25, 40, 60, 90};

    /** With more tiles that cannot be laid, one draw hardly ever frees them all. */
    private static final int FEW_STUCK = 3;

    private final SeatView view;
    private final PublicState state;
    private final Setup setup;
    private final Cards unseen;

    /** The tiles that no play could lay now, even after an opening. */
    private final Cards stuck;

    /** Roughly the chance that some opponent would go out in this round if every unseen tile fitted the table. */
    private final double threat;

    /** The unseen tiles that could be laid alone on the table as it is. */
    private final long layable;

    /** The chance that the next draw lets the whole rack be laid. */
    private final double drawWins;

    private final FeatureRow common;
    private final FeatureRow opponents;

    private TableFeatures(SeatView view, Cards stuck) {
        this.view = view;
        this.stuck = stuck;
        state = view.state();
        setup = view.setup();
        unseen = view.unseen();
        threat = others().filter(state::hasOpened)
                .mapToDouble(seat -> StrictMath.pow(0.6, state.size(seat)))
                .sum();
        layable = layableOn(state.table(), fitting(state.onTable().once()));
        drawWins = stuck.size() <= FEW_STUCK && state.stock() > 0 ? chanceThatDrawWins() : 0;
        common = describeOwnChances();
        opponents = describeOpponents();
    }

    /** Returns the candidate moves with their inputs. With {@code all}, the listed legal plays are added. */
    static List<MoveFeatures> of(SeatView view, boolean all) {
        Turn most = view.setup().solve(view.atTable(view.hand()));
        Turn opened = view.state().hasOpened(view.seat())
                ? most
                : view.setup()
                        .solve(view.setup().problem(view.hand(), view.state().table(), Measure.CARDS, true));
        TableFeatures features = new TableFeatures(view, Cards.of(opened.left()));
        if (most.leftCount() == 0) {
            return List.of(new MoveFeatures(
                    Move.play(most.melds()), MoveFeatures.NextStep.SHOWING, List.of(features.common), true));
        }
        List<MoveFeatures> candidates = new ArrayList<>();
        candidates.add(features.describe(TableBaselineBots.waiting(view), Cards.NONE));
        if (most.laid() > 0) {
            Cards laid = Cards.of(most.played());
            candidates.add(features.describe(Move.play(most.melds()), laid));
            Set<Cards> listed = new HashSet<>(List.of(Cards.NONE, laid));
            for (Cards part : parts(view)) {
                if (!listed.contains(part)) {
                    Turn turn = view.setup().solve(view.atTable(part));
                    if (listed.add(Cards.of(turn.played()))) {
                        candidates.add(features.describe(Move.play(turn.melds()), Cards.of(turn.played())));
                    }
                    listed.add(part);
                }
            }
            for (Move play : all ? view.rules().game.movesWithCards(view) : List.<Move>of()) {
                candidates.add(features.describe(play, view.laidBy(play)));
            }
        }
        return candidates;
    }

    /**
     * The parts of the rack that the bot considers laying from, apart from the whole rack. High tiles cost the most if
     * they are kept.
     */
    static List<Cards> parts(SeatView view) {
        Cards plain = view.setup().withoutWilds(view.hand());
        if (!view.state().hasOpened(view.seat())) {
            return List.of(plain, TableExpert.smallestOpening(view));
        }
        return List.of(plain, only(plain, tile -> Cell.rank(tile) >= 7));
    }

    private static Cards only(Cards tiles, IntPredicate kept) {
        return Cards.of(IntStream.of(tiles.cells()).filter(kept).toArray());
    }

    /** Of the unseen tiles in a mask, those that could be laid alone on a table. */
    private long layableOn(List<Group> table, long tiles) {
        return completing(setup.problem(Cards.NONE, table, Measure.CARDS, true), tiles);
    }

    private double chanceThatDrawWins() {
        Problem rack = setup.problem(view.hand(), state.table(), Measure.CARDS, true);
        long tiles =
                completing(rack, fitting(view.hand().once() | state.onTable().once()));
        return unseen.countIn(tiles) / (double) unseen.size();
    }

    /** Of the unseen tiles in a mask, those with which the problem's whole hand could be laid. */
    private long completing(Problem problem, long tiles) {
        return StopScope.solve(solver -> {
            long found = 0;
            for (long rest = tiles & unseen.once(); rest != 0; rest &= rest - 1) {
                solver.scoreUncapped(problem, HandBits.cell(Long.numberOfTrailingZeros(rest)));
                found |= solver.loss() == 0 ? rest & -rest : 0;
            }
            return found;
        });
    }

    private IntStream others() {
        return IntStream.range(0, setup.players).filter(seat -> seat != view.seat());
    }

    private int count(IntPredicate test) {
        return (int) others().filter(test).count();
    }

    /** Describes how far the rack is from going out, which is the same whatever is laid now. */
    private FeatureRow describeOwnChances() {
        long all = view.hand().once() | state.onTable().once();
        double least = 8;
        double sum = 0;
        int alone = 0;
        for (long rest = stuck.once(); rest != 0; rest &= rest - 1) {
            long tile = rest & -rest;
            long near = Neighbours.alike(tile) | Neighbours.away(tile, 1) | Neighbours.away(tile, 2);
            int helpers = unseen.countIn(near & fitting(all));
            least = Math.min(least, helpers);
            sum += helpers;
            alone += Neighbours.melds(tile, all) ? 0 : 1;
        }
        return new FeatureRow()
                .oneOf(setup.players - 2, 2)
                .addBinned(state.stock(), STOCK)
                .addBinned(stuck.size(), STUCK)
                .oneOf(alone, 3)
                .add(least / 4)
                .add(sum / Math.max(1, stuck.size()) / 6)
                .add(setup.cost(stuck) / 60.0)
                .add(4 * drawWins)
                .add(unseen.jokers())
                .add((view.hand().size() + state.onTable().size()) / 60.0);
    }

    private FeatureRow describeOpponents() {
        FeatureRow row = new FeatureRow();
        for (int size : RACK_SIZES) {
            row.add(count(seat -> state.hasOpened(seat) && state.size(seat) <= size));
        }
        int next = state.next(view.seat());
        return row.addBinned(others().map(state::size).min().orElseThrow(), RACK_SIZES)
                .add(count(seat -> !state.hasOpened(seat)) / 2.0)
                .add(count(seat -> state.hasOpened(seat) && state.size(seat) > 14))
                .add(others().map(state::size).sum() / 30.0)
                .add(state.hasOpened(next) ? 2.0 / state.size(next) : 0)
                .add(setup.cost(unseen) / (7.0 * Math.max(1, unseen.size())) - 1)
                .add(threat);
    }

    /** Describes what a move leaves on the rack, and what it gives the opponents to build on. */
    private MoveFeatures describe(Move move, Cards laid) {
        Cards after = state.onTable().plus(laid);
        boolean draws = move.kind() == Kind.DRAW;
        boolean opened = state.hasOpened(view.seat()) || !laid.isEmpty();
        double points = setup.cost(view.hand().minus(laid)) + (draws ? 7 : 0);
        double hidden = Math.max(1, unseen.size());
        long newly = laid.isEmpty() ? 0 : layableOn(move.melds(), fitting(after.once()) & ~layable);
        double fits = unseen.countIn(layable | newly) / hidden;
        // An opponent who has opened holds mostly tiles that could not be laid before.
        double newlyFits = unseen.countIn(newly) / Math.max(1, hidden - unseen.countIn(layable));
        double helps = others().filter(state::hasOpened)
                .mapToDouble(seat -> StrictMath.pow(newlyFits, 0.5 * state.size(seat)))
                .sum();
        double growth = laid.size() / (laid.size() + 8.0);
        FeatureRow row = new FeatureRow()
                .add(draws)
                .add(move.kind() == Kind.PASS)
                .add(draws ? 2.0 / (1 + stuck.size()) : 0)
                .add(opened)
                .add(opened ? 0 : 3.0 / (1 + stuck.size()))
                .add(view.hand().jokers() - laid.jokers())
                .addBinned(points, POINTS)
                .addBinned(after.size(), TABLE_SIZES)
                .add((view.hand().size() - laid.size() - stuck.size()) / 12.0)
                .add(after.jokers())
                .add(2 * fits)
                .add(2 * newlyFits)
                .add(2 * helps)
                .add(draws ? 4 * drawWins : 0)
                .add(2 * growth)
                .add(laid.jokers())
                .add(threat * points / 60)
                .add(threat * newlyFits * 4)
                .add(threat * growth * 4)
                .add(threat * fits * 2);
        return new MoveFeatures(move, MoveFeatures.NextStep.WAITING, List.of(common, opponents, row), false);
    }

    /** The tiles that make three in a row, or three of a rank, with two of these tiles. */
    private static long fitting(long tiles) {
        long runs = tiles << 1 & tiles << 2 | tiles << 1 & tiles >>> 1 | tiles >>> 1 & tiles >>> 2;
        long second = Long.rotateLeft(tiles, 16);
        long third = Long.rotateLeft(tiles, 32);
        long fourth = Long.rotateLeft(tiles, 48);
        return (runs | second & third | second & fourth | third & fourth) & HandBits.inEverySuit(HandBits.WHOLE_SUIT);
    }
}
