package dev.bestmove.rummy.bots.model;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.SeatView;
import java.util.Arrays;

/**
 * Estimates how likely another seat is to hold each card, from the cards that it took, discarded and declined to take.
 * Players keep cards that go together. So the neighbours of a card that the seat took are more likely, and the
 * neighbours of a card that it rejected are less likely. Cards are passed as {@link HandBits} masks unless they are an
 * {@code int}.
 */
public final class OpponentModel {
    private static final int PAD = 2;

    // Factors for the odds of a neighbour: of the same rank, one rank away in the suit, and two ranks away.
    private static final float[] TAKEN = {2.5f, 3f, 1.7f};
    private static final float[] THROWN = {0.45f, 0.5f, 0.8f};
    private static final float[] LET_GO = {0.7f, 0.7f, 0.85f};

    /** How much of its weight a rejection keeps after one more turn. */
    private static final float FADING = 0.9f;

    private final Cards known;
    private final Cards unseen;
    /** Indexed by the position of a card's bit plus {@link #PAD}, so that its neighbours need no bounds check. */
    private final float[] odds = new float[Long.SIZE + 2 * PAD];

    private final float[] holds = new float[odds.length];
    private final float[] rejected = new float[odds.length];

    public OpponentModel(SeatView view, Cards unseen, int seat) {
        this.unseen = unseen;
        known = view.state().known(seat);
        Arrays.fill(odds, 1);
        float fading = 1;
        for (Event event = view.state().last(); event != null; event = event.previous) {
            if (event.seat == seat && event.move.kind() == Kind.DISCARD) {
                note(event.move.card(), THROWN);
                reject(event.move.card(), fading);
                fading *= FADING;
            } else if (event.seat == seat && event.move.kind() != Kind.TAKE) {
                note(event.offered, LET_GO);
                reject(event.offered, fading);
            }
        }
        for (int card : known.kinds()) {
            note(card, TAKEN);
        }
        float sum = unseen.jokers();
        for (long rest = unseen.once(); rest != 0; rest &= rest - 1) {
            sum += odds[at(rest)] * unseen.countIn(rest & -rest);
        }
        float scale = (view.state().size(seat) - known.size()) / Math.max(sum, Float.MIN_NORMAL);
        for (long rest = unseen.once(); rest != 0; rest &= rest - 1) {
            float expected = scale * odds[at(rest)] * unseen.countIn(rest & -rest);
            holds[at(rest)] = expected / (1 + expected * 0.7f);
        }
        for (long rest = known.once(); rest != 0; rest &= rest - 1) {
            holds[at(rest)] = 1;
        }
    }

    private static int at(long cards) {
        return Long.numberOfTrailingZeros(cards) + PAD;
    }

    private void note(int card, float[] factors) {
        long bit = card == Cell.NONE ? 0 : HandBits.of(card);
        scale(Neighbours.alike(bit), factors[0]);
        scale(Neighbours.away(bit, 1), factors[1]);
        scale(Neighbours.away(bit, 2), factors[2]);
    }

    private void reject(int card, float strength) {
        if (card != Cell.NONE && card != Cell.JOKER) {
            rejected[at(HandBits.of(card))] = Math.max(rejected[at(HandBits.of(card))], strength);
        }
    }

    /** 1 if the seat has just discarded or declined this card, less if that was longer ago, and 0 if it never has. */
    public float rejected(long card) {
        return rejected[at(card)];
    }

    private void scale(long cards, float factor) {
        for (long rest = cards; rest != 0; rest &= rest - 1) {
            // The bounds keep a very long deal from taking the odds to nothing.
            odds[at(rest)] = Math.min(100, Math.max(0.01f, odds[at(rest)] * factor));
        }
    }

    /** How much likelier the seat is to hold an unseen card than a card about which nothing is known. */
    public float odds(int card) {
        return card == Cell.JOKER ? 1 : odds[at(HandBits.of(card))];
    }

    /** About the chance that the seat holds a card. */
    public float holds(long card) {
        return holds[at(card)];
    }

    /** Roughly how many copies of a card can still be drawn. */
    public float live(long card) {
        return unseen.countIn(card) - ((known.once() & card) != 0 ? 0 : Math.min(1, holds[at(card)]));
    }

    /** About how many runs of three the seat could make with a card. */
    public float runs(long card) {
        int at = at(card);
        return holds[at - 2] * holds[at - 1] + holds[at - 1] * holds[at + 1] + holds[at + 1] * holds[at + 2];
    }

    /** About how many sets of three the seat could make with a card. */
    public float sets(long card) {
        float sum = 0;
        float pairs = 0;
        for (long rest = Neighbours.alike(card); rest != 0; rest &= rest - 1) {
            pairs += sum * holds[at(rest)];
            sum += holds[at(rest)];
        }
        return pairs;
    }

    /** About the chance that the seat could meld a card. */
    public float wants(long card) {
        float melds = runs(card) + sets(card);
        return Neighbours.melds(card, known.once()) ? 1 : melds / (1 + melds * 0.6f);
    }

    /** About how many of a card's neighbours the seat holds. */
    public float near(long card) {
        float sum = holds[at(card) - 1] + holds[at(card) + 1];
        for (long rest = Neighbours.alike(card); rest != 0; rest &= rest - 1) {
            sum += holds[at(rest)];
        }
        return sum;
    }
}
