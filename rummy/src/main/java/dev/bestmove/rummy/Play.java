package dev.bestmove.rummy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The best play in a position, and how to make it. Immutable. */
public final class Play {
    /** A way to win the deal. */
    public enum Win {
        /** No card is left in the hand. */
        OUT,
        /** The same, in a game with knocking. */
        GIN,
        /** Gin with no discard. */
        BIG_GIN,
        /** A hand of pairs, which counts double. */
        PAIRS,
        /** The discard is the card that an indicator made wild, which counts double. */
        WILD_DISCARD,
        /** Both of those, which count four times. */
        PAIRS_AND_WILD_DISCARD
    }

    private final List<Card> played;
    private final List<Card> left;
    private final @Nullable Card discard;
    private final List<Meld> melds;
    private final List<Step> steps;
    private final int penalty;
    private final boolean optimal;
    private final int knock;
    private final @Nullable Win win;

    Play(Position position, List<Meld> melds, List<Step> steps, @Nullable Card discard, boolean optimal) {
        this.melds = List.copyOf(melds);
        this.steps = List.copyOf(steps);
        this.discard = discard;
        this.optimal = optimal;
        byte[] laid = new byte[Stock.CELLS];
        for (Meld meld : melds) {
            for (Meld.Place place : meld.places()) {
                laid[place.card().cell] += (byte) (place.fromHand() ? 1 : 0);
            }
        }
        List<Card> out = new ArrayList<>();
        List<Card> rest = new ArrayList<>();
        for (Card card : position.hand) {
            (laid[card.cell]-- > 0 ? out : rest).add(card);
        }
        rest.remove(discard);
        played = Collections.unmodifiableList(out);
        left = Collections.unmodifiableList(rest);
        int cost = 0;
        for (Card card : rest) {
            cost += position.wilds.cost(card);
        }
        penalty = position.rules.cap() > 0 ? Math.min(position.rules.cap(), cost) : cost;
        knock = position.table.isEmpty() ? position.rules.knock() : 0;
        win = left.isEmpty() && !played.isEmpty() ? Wins.of(position, this.melds, discard) : null;
    }

    /** The number of cards laid from the hand. */
    public int laid() {
        return played.size();
    }

    /** What the cards left in hand cost, after any cap. */
    public int penalty() {
        return penalty;
    }

    /** The cards laid from the hand, in the hand's order. */
    public List<Card> played() {
        return played;
    }

    /** The cards that stay in the hand. */
    public List<Card> left() {
        return left;
    }

    /** The card to throw away, if the hand had one too many. */
    public Optional<Card> discard() {
        return Optional.ofNullable(discard);
    }

    /** The whole table after the play. */
    public List<Meld> melds() {
        return melds;
    }

    /** How to get there from the table as it was. */
    public List<Step> steps() {
        return steps;
    }

    /** Whether the rules have knocking, nobody has knocked, and the penalty is low enough for it. */
    public boolean canKnock() {
        return knock > 0 && penalty <= knock;
    }

    /** How this play wins the deal, if it does. */
    public Optional<Win> win() {
        return Optional.ofNullable(win);
    }

    /** False if the search was stopped, so that a better play may exist. */
    public boolean optimal() {
        return optimal;
    }

    @Override
    public String toString() {
        return melds.stream().map(Meld::toString).collect(Collectors.joining(" | "));
    }
}
