package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.Play.Win;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A complete turn: the melds, steps and discard, and the cards laid and left. It is the internal form of the public
 * {@code Play}, with cards as {@link Cell}s. Immutable.
 */
public final class Turn {
    private final Problem problem;
    private final List<Group> melds;
    private final List<Instruction> steps;
    private final int discard;
    private final boolean optimal;

    /**
     * The cards laid, then the cards left, each in the hand's order. The last entry is unused if there is a discard.
     */
    private final int[] cards;

    private final int laid;
    private final int penalty;

    Turn(Problem problem, List<Group> melds, List<Instruction> steps, int discard, boolean optimal) {
        this.problem = problem;
        this.melds = melds;
        this.steps = steps;
        this.discard = discard;
        this.optimal = optimal;
        byte[] toLay = new byte[Cell.COUNT];
        int count = 0;
        for (Group meld : melds) {
            for (PlacedCard place : meld.places()) {
                if (place.fromHand()) {
                    toLay[place.card()]++;
                    count++;
                }
            }
        }
        laid = count;
        cards = new int[problem.cardsInHand()];
        int cost = 0;
        int toDiscard = discard;
        for (int i = 0, played = 0, left = laid; i < cards.length; i++) {
            int card = problem.card(i);
            if (toLay[card]-- > 0) {
                cards[played++] = card;
            } else if (card == toDiscard) {
                toDiscard = Cell.NONE;
            } else {
                cards[left++] = card;
                cost += problem.wilds().cost(card);
            }
        }
        assert toDiscard == Cell.NONE : "the discard was laid as well";
        penalty = problem.rules().capped(cost);
    }

    /** A turn that leads to this table, with no steps and no discard. */
    public static Turn withoutSteps(Problem problem, List<Group> melds) {
        return new Turn(problem, melds, List.of(), Cell.NONE, true);
    }

    /** This turn as made from a larger hand, whose further cards stay in it. */
    public Turn within(Problem whole) {
        return new Turn(whole, melds, steps, discard, optimal);
    }

    /** The whole table afterwards. */
    public List<Group> melds() {
        return Collections.unmodifiableList(melds);
    }

    public List<Instruction> steps() {
        return Collections.unmodifiableList(steps);
    }

    /** The card thrown away, or {@link Cell#NONE}. */
    public int discard() {
        return discard;
    }

    public boolean optimal() {
        return optimal;
    }

    public int laid() {
        return laid;
    }

    public int penalty() {
        return penalty;
    }

    public int[] played() {
        return Arrays.copyOf(cards, laid);
    }

    public int[] left() {
        return Arrays.copyOfRange(cards, laid, laid + leftCount());
    }

    public int leftCount() {
        return cards.length - laid - (discard == Cell.NONE ? 0 : 1);
    }

    public Optional<Win> win() {
        return leftCount() == 0 && laid > 0 ? Wins.of(problem, melds, discard) : Optional.empty();
    }

    /** Returns a copy of this turn that is marked as not optimal. */
    public Turn unproven() {
        return new Turn(problem, melds, steps, discard, false);
    }
}
