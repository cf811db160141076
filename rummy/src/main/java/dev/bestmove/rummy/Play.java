package dev.bestmove.rummy;

import dev.bestmove.rummy.steps.Instruction;
import dev.bestmove.rummy.steps.Turn;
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
        /** A hand of pairs. It counts double where the rules have an indicator, as in Okey. */
        PAIRS,
        /** The discard is the card that an indicator made wild, which counts double. */
        WILD_DISCARD,
        /** Both of those, which count four times. */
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
        canKnock =
                position.problem.table().isEmpty() && position.rules.knock() > 0 && penalty <= position.rules.knock();
        win = turn.win();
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
        return discard;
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
        return canKnock;
    }

    /** How this play wins the deal, if it does. */
    public Optional<Win> win() {
        return win;
    }

    /** False if the search was stopped, so that a better play may exist. */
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

    @Override
    public String toString() {
        return melds.stream().map(Meld::toString).collect(Collectors.joining(" | "));
    }
}
