package dev.bestmove.rummy;

import dev.bestmove.rummy.steps.Instruction;
import dev.bestmove.rummy.steps.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A play for one turn, from {@link Rummy#solve(Position)}: the cards laid, the table afterwards, and the steps to get
 * there. Immutable.
 */
public final class Play {
    /** A way to win the deal. */
    public enum Win {
        /** No card is left in the hand. */
        OUT,
        /** No card is left in the hand, in a game with knocking. */
        GIN,
        /** Gin in which the drawn card also melds, so that there is no discard. */
        BIG_GIN,
        /** The hand consists of pairs. This scores double if the rules have an indicator, as in Okey. */
        PAIRS,
        /** The final discard is the card that the indicator made wild. This scores double. */
        WILD_DISCARD,
        /** The hand consists of pairs, and the final discard is the wild card. This scores four times as much. */
        PAIRS_AND_WILD_DISCARD
    }

    private final List<Card> played;
    private final List<Card> left;
    private final Optional<Card> discard;
    private final List<Meld> melds;
    private final List<Step> steps;
    private final int penalty;
    private final boolean optimal;
    private final boolean canKnock;
    private final Optional<Win> win;

    Play(Position position, Turn turn) {
        Faces faces = position.rules.faces;
        played = faces.cards(turn.played());
        left = faces.cards(turn.left());
        discard = faces.cardIfAny(turn.discard());
        melds = faces.melds(turn.melds());
        List<Step> all = new ArrayList<>();
        for (Instruction step : turn.steps()) {
            List<Meld.Place> cards = faces.places(step.cards());
            all.add(new Step(
                    step.action(),
                    cards,
                    step.meld(),
                    step.action() == Step.Kind.LAY ? cards : faces.places(step.result()),
                    step.text()));
        }
        steps = Collections.unmodifiableList(all);
        penalty = turn.penalty();
        optimal = turn.optimal();
        canKnock = position.allowsKnock(penalty);
        win = turn.win();
    }

    /** Returns the number of cards laid from the hand. */
    public int laid() {
        return played.size();
    }

    /** Returns the total cost of the cards left in the hand, limited by the rules' cap if there is one. */
    public int penalty() {
        return penalty;
    }

    /** Returns the cards laid from the hand, in the hand's order. */
    public List<Card> played() {
        return played;
    }

    /** Returns the cards that stay in the hand, not including the discard. */
    public List<Card> left() {
        return left;
    }

    /** Returns the card to discard. Empty unless the hand had one card too many, and also empty for big gin. */
    public Optional<Card> discard() {
        return discard;
    }

    /** Returns all the melds on the table after the play, including those that did not change. */
    public List<Meld> melds() {
        return melds;
    }

    /** Returns the steps that turn the old table into the new one, in order. */
    public List<Step> steps() {
        return steps;
    }

    /**
     * Whether the player may knock: the rules have knocking, nobody has knocked yet, and the penalty is low enough. In
     * Oklahoma gin that depends on the {@link Position.Builder#firstUpcard(String) first upcard}.
     */
    public boolean canKnock() {
        return canKnock;
    }

    /** Returns how this play wins the deal, or empty if it does not win. */
    public Optional<Win> win() {
        return win;
    }

    /** Returns true if the search finished. If it was stopped, the play is legal, but a better one may exist. */
    public boolean optimal() {
        return optimal;
    }

    private List<Object> values() {
        return List.of(played, left, discard, melds, steps, penalty, optimal, canKnock, win);
    }

    /** Two plays are equal if all their accessors return equal values. */
    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Play that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    /** Returns the table after the play, with a bar between melds: {@code r4 r5 r6 | r7 b7 k7}. */
    @Override
    public String toString() {
        return melds.stream().map(Meld::toString).collect(Collectors.joining(" | "));
    }
}
