package dev.bestmove.rummy.bots;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Sight;
import java.util.Arrays;

/**
 * How likely another seat is to hold each card, from what it took, threw away and let go by. A player keeps cards that
 * go together, so the neighbours of a card that it took are likelier, and those of one that it spurned less so.
 */
final class Tells {
    private static final int PAD = 2;

    // What the odds are multiplied by: for the same rank, for the next in the suit, and for one two away.
    private static final float[] TAKEN = {2.5f, 3f, 1.7f};
    private static final float[] THROWN = {0.45f, 0.5f, 0.8f};
    private static final float[] LET_GO = {0.7f, 0.7f, 0.85f};

    /** What is left of a sign after one more turn. */
    private static final float FADING = 0.9f;

    private final Cards known;
    private final Cards unseen;
    /** By the index of a card's bit, past some padding. */
    private final float[] odds = new float[Long.SIZE + 2 * PAD];

    private final float[] holds = new float[odds.length];
    private final float[] spurned = new float[odds.length];

    Tells(Sight sight, Cards unseen, int seat) {
        this.unseen = unseen;
        known = sight.board().known(seat);
        Arrays.fill(odds, 1);
        float fading = 1;
        for (Event event = sight.board().last(); event != null; event = event.previous) {
            if (event.seat == seat && event.move.kind() == Move.Kind.DISCARD) {
                note(event.move.card(), THROWN);
                spurn(event.move.card(), fading);
                fading *= FADING;
            } else if (event.seat == seat && event.move.kind() != Move.Kind.TAKE) {
                note(event.offered, LET_GO);
                spurn(event.offered, fading);
            }
        }
        for (int card : known.kinds()) {
            note(card, TAKEN);
        }
        float sum = unseen.jokers();
        for (long rest = unseen.once(); rest != 0; rest &= rest - 1) {
            sum += odds[at(rest)] * unseen.countIn(rest & -rest);
        }
        float scale = (sight.board().size(seat) - known.size()) / Math.max(sum, Float.MIN_NORMAL);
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

    private void spurn(int card, float strength) {
        if (card != Cell.NONE && card != Cell.JOKER) {
            spurned[at(HandBits.of(card))] = Math.max(spurned[at(HandBits.of(card))], strength);
        }
    }

    /** 1 if the seat has just thrown away or let go a copy of a card, less if it was longer ago, and otherwise 0. */
    float spurned(long card) {
        return spurned[at(card)];
    }

    private void scale(long cards, float factor) {
        for (long rest = cards; rest != 0; rest &= rest - 1) {
            // The bounds keep a very long deal from taking the odds to nothing.
            odds[at(rest)] = Math.min(100, Math.max(0.01f, odds[at(rest)] * factor));
        }
    }

    /** The odds that the seat holds an unseen card, beside those of a card that nothing is known of. */
    float odds(int card) {
        return card == Cell.JOKER ? 1 : odds[at(HandBits.of(card))];
    }

    /** Roughly how many copies of a card can still be drawn. */
    float live(long card) {
        return unseen.countIn(card) - ((known.once() & card) != 0 ? 0 : Math.min(1, holds[at(card)]));
    }

    /** About how many runs of three the seat could make with a card. */
    float runs(long card) {
        int at = at(card);
        return holds[at - 2] * holds[at - 1] + holds[at - 1] * holds[at + 1] + holds[at + 1] * holds[at + 2];
    }

    /** The same for sets. */
    float sets(long card) {
        float sum = 0;
        float pairs = 0;
        for (long rest = Neighbours.alike(card); rest != 0; rest &= rest - 1) {
            pairs += sum * holds[at(rest)];
            sum += holds[at(rest)];
        }
        return pairs;
    }

    /** About the chance that the seat could meld a card. */
    float wants(long card) {
        float melds = runs(card) + sets(card);
        return Neighbours.melds(card, known.once()) ? 1 : melds / (1 + melds * 0.6f);
    }

    /** About how many of a card's neighbours the seat holds. */
    float near(long card) {
        float sum = holds[at(card) - 1] + holds[at(card) + 1];
        for (long rest = Neighbours.alike(card); rest != 0; rest &= rest - 1) {
            sum += holds[at(rest)];
        }
        return sum;
    }
}
