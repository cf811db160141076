package dev.bestmove.rummy;

import dev.bestmove.rummy.advice.Ranking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What to do next, judged exactly over the unseen cards.
 *
 * @param now the best play with the hand as it is
 * @param choices the choices, best first
 * @param unseen the number of cards that could be drawn
 * @param optimal false if the search was stopped, so that some choices are missing; those listed are exact
 */
public record Advice(Play now, List<Option> choices, int unseen, boolean optimal) {
    /** Copies the list. */
    public Advice {
        choices = List.copyOf(choices);
    }

    static Advice of(Position position, Ranking ranking) {
        return new Advice(
                new Play(position, ranking.now()),
                ranking.choices().stream()
                        .map(choice -> choice(choice, position.rules.faces))
                        .toList(),
                ranking.unseen(),
                ranking.optimal());
    }

    private static Option choice(Ranking.Candidate choice, Faces faces) {
        List<Draw> helps = new ArrayList<>();
        for (Ranking.HelpfulDraw draw : choice.helps()) {
            helps.add(new Draw(faces.card(draw.card()), draw.copies(), draw.chance(), draw.laid(), draw.penalty()));
        }
        return new Option(
                choice.action(),
                faces.cardIfAny(choice.card()),
                choice.penalty(),
                choice.expected(),
                choice.chance(),
                helps,
                choice.fromPairs(),
                choice.win());
    }

    /** The kinds of choice. */
    public enum Kind {
        /** Throw this card away, from a hand with one too many. */
        DISCARD,
        /** Take the upcard, where the rules allow that, and throw this card away. */
        TAKE,
        /** Draw blind. */
        DRAW,
        /** Hope for this card, in a game with no discards. */
        WAIT
    }

    /**
     * One thing that the player can do.
     *
     * @param action what
     * @param card the card that the action names; none for a blind draw
     * @param penalty the penalty before the next draw, with no cap
     * @param expected the mean penalty after it and the best discard; for taking the upcard, which is that draw, or
     *     for the card waited for, the penalty that it leads to
     * @param chance the chance that the draw is one of {@code helps}
     * @param helps the draws that lower the penalty, or lay more cards in a game with no discards, best first
     * @param fromPairs how many cards the hand is from winning with pairs, where the rules have that
     * @param win how the action wins the deal at once, if it does
     */
    public record Option(
            Kind action,
            Optional<Card> card,
            int penalty,
            double expected,
            double chance,
            List<Draw> helps,
            OptionalInt fromPairs,
            Optional<Play.Win> win) {
        /** Copies the list. */
        public Option {
            helps = List.copyOf(helps);
        }
    }

    /**
     * A card that would help.
     *
     * @param card the card
     * @param copies how many of it are unseen
     * @param chance the chance of drawing one
     * @param laid the cards that could then be laid
     * @param penalty the penalty that would then be left, with no cap
     */
    public record Draw(Card card, int copies, double chance, int laid, int penalty) {}
}
