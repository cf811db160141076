package dev.bestmove.rummy.bots.declare;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.bots.model.FeatureRow;
import dev.bestmove.rummy.bots.model.Neighbours;
import dev.bestmove.rummy.bots.model.OpponentModel;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;

/**
 * What a seat can infer about all the other hands at a table of three or more. There the player who is offered the
 * seat's discards is not the one whose discards the seat may take, and most unseen cards are in other hands. Cards are
 * passed as {@link HandBits} masks.
 */
final class Opponents {
    private static final int[] STOCK = {0, 2, 5, 9, 14, 20, 28, 38, 50, 66};
    private static final int[] DRAWS_LEFT = {0, 1, 2, 3, 5, 8, 12};
    private static final int MAX_OPPONENTS = 5;

    private final SeatView view;
    private final Cards unseen;
    private final int previousSeat;
    private final OpponentModel previous;

    // For each card, by the index of its bit. They add up the clues from every opponent who is still playing.
    private final float[] heldOdds = new float[Long.SIZE];
    private final float[] rejections = new float[Long.SIZE];

    Opponents(SeatView view, Cards unseen, OpponentModel next) {
        this.view = view;
        this.unseen = unseen;
        PublicState state = view.state();
        OpponentModel model = next;
        int seat = state.next(view.seat());
        addClues(model);
        while (state.next(seat) != view.seat()) {
            seat = state.next(seat);
            model = new OpponentModel(view, unseen, seat);
            addClues(model);
        }
        previousSeat = seat;
        previous = model;
    }

    private void addClues(OpponentModel model) {
        for (long rest = unseen.once(); rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            heldOdds[index] += model.holds(rest & -rest) / unseen.countIn(rest & -rest);
            rejections[index] += model.rejected(rest & -rest);
        }
    }

    /** Describes how many opponents there are, how far they seem to have come, and how long the stock will last. */
    FeatureRow describeTable() {
        PublicState state = view.state();
        int most = 0;
        int sum = 0;
        for (int seat = state.next(view.seat()); seat != view.seat(); seat = state.next(seat)) {
            most = Math.max(most, state.known(seat).size());
            sum += state.known(seat).size();
        }
        return new FeatureRow()
                .oneOf(state.stillPlaying() - 2, MAX_OPPONENTS - 1)
                .addBinned(state.stock(), STOCK)
                .addBinned((double) state.stock() / state.stillPlaying(), DRAWS_LEFT)
                .oneOf(most, 5)
                .add(sum / 6.0)
                .add(state.known(previousSeat).size() / 3.0);
    }

    /**
     * Describes how easy some wanted cards will be to get, apart from how many of them are unseen. Each input is a mean
     * over their unseen copies.
     */
    void describeSupply(long cards, FeatureRow row) {
        float held = 0;
        float rejected = 0;
        float rejectedByPrevious = 0;
        float keptByPrevious = 0;
        float nearPrevious = 0;
        float partners = 0;
        for (long rest = cards & unseen.once(); rest != 0; rest &= rest - 1) {
            long card = rest & -rest;
            int copies = unseen.countIn(card);
            held += copies * heldOdds[Long.numberOfTrailingZeros(card)];
            rejected += copies * rejections[Long.numberOfTrailingZeros(card)];
            rejectedByPrevious += copies * previous.rejected(card);
            keptByPrevious += copies * previous.wants(card);
            nearPrevious += copies * previous.near(card);
            partners += copies * unseen.countIn(Neighbours.alike(card) | Neighbours.away(card, 1));
        }
        float count = Math.max(1, unseen.countIn(cards));
        row.add(held / count)
                .add(rejected / count)
                .add(2 * rejectedByPrevious / count)
                .add(3 * keptByPrevious / count)
                .add(nearPrevious / count / 2)
                .add(partners / count / 6)
                .add(StrictMath.log(count) / 2);
    }

    /** Describes the next player's own actions on a discard's neighbours. With no discard, every input is 0. */
    FeatureRow describeDiscard(long card) {
        PublicState state = view.state();
        int next = state.next(view.seat());
        long[] neighbours = {card, Neighbours.alike(card), Neighbours.away(card, 1), Neighbours.away(card, 2)};
        float[] thrown = new float[neighbours.length];
        float[] declined = new float[neighbours.length];
        float weight = 1;
        for (Event event = state.last(); event != null; event = event.previous) {
            if (event.seat == next && event.move.kind() == Kind.DISCARD) {
                count(event.move.card(), neighbours, weight, thrown);
                weight *= 0.9f;
            } else if (event.seat == next && event.move.kind() == Kind.DRAW && event.offered != Cell.NONE) {
                count(event.offered, neighbours, weight, declined);
            }
        }
        FeatureRow row = new FeatureRow();
        for (int i = 0; i < neighbours.length; i++) {
            row.add(thrown[i])
                    .add(declined[i])
                    .add(state.known(next).countIn(neighbours[i]))
                    .add(unseen.countIn(neighbours[i]) / 4.0);
        }
        return row;
    }

    private static void count(int card, long[] neighbours, float weight, float[] sums) {
        for (int i = 0; i < neighbours.length; i++) {
            sums[i] += (HandBits.of(card) & neighbours[i]) != 0 ? weight : 0;
        }
    }
}
