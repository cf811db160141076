package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Step;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.text.Alphabet;
import java.util.ArrayList;
import java.util.List;

/** Records the steps of a turn with their text, and tracks the groups on the table after each step. */
final class StepWriter {
    /** An initial capacity that is enough for the text of most steps. */
    private static final int TEXT_LENGTH = 48;

    /** Which stand-ins are written with the card that they play as, as in {@code J=r5}. */
    private enum Roles {
        ALL,
        NOT_OF_WILDS,
        NONE
    }

    private final List<Instruction> steps;

    private final Problem problem;
    private final Alphabet alphabet;
    private final List<List<PlacedCard>> groups;

    /** Creates a writer that appends to {@code steps}. */
    StepWriter(Problem problem, Alphabet alphabet, List<Instruction> steps) {
        this.steps = steps;
        this.problem = problem;
        this.alphabet = alphabet;
        groups = new ArrayList<>(problem.table().size() + 8);
        for (Group meld : problem.table()) {
            if (problem.options().loose()) {
                putDown(Step.Kind.ARRANGE, "arrange", meld);
            } else {
                groups.add(meld.places());
            }
        }
    }

    List<PlacedCard> group(int number) {
        return groups.get(number);
    }

    void take(int number, List<PlacedCard> taken, List<PlacedCard> staying) {
        StringBuilder text = new StringBuilder(TEXT_LENGTH).append(staying.isEmpty() ? "take all of" : "take");
        if (!staying.isEmpty()) {
            append(text, taken, Roles.NONE).append(" from");
        }
        append(text, groups.get(number), Roles.ALL);
        steps.add(new Instruction(Step.Kind.TAKE, taken, number, staying, text.toString()));
        groups.set(number, staying);
    }

    void add(int number, List<PlacedCard> added, List<PlacedCard> result) {
        List<PlacedCard> group = groups.get(number);
        // In a set that is not full, a wild card stands for any missing suit, so no particular card is shown.
        boolean open = problem.table().get(number).kind() == Meld.Kind.SET
                && group.size() < problem.rules().suits();
        StringBuilder text = append(new StringBuilder(TEXT_LENGTH).append("add"), added, Roles.ALL)
                .append(" to");
        append(text, group, open ? Roles.NOT_OF_WILDS : Roles.ALL);
        steps.add(new Instruction(Step.Kind.ADD, added, number, result, text.toString()));
        groups.set(number, result);
    }

    /** Lays a new meld, and returns its group's number. */
    int lay(Group meld) {
        putDown(Step.Kind.LAY, "lay", meld);
        return groups.size() - 1;
    }

    private void putDown(Step.Kind action, String verb, Group meld) {
        StringBuilder text = append(new StringBuilder(TEXT_LENGTH).append(verb), meld.places(), Roles.ALL);
        steps.add(new Instruction(action, meld.places(), groups.size(), meld.places(), text.toString()));
        groups.add(meld.places());
    }

    void discard(int card) {
        steps.add(discarding(card, alphabet));
    }

    static Instruction discarding(int card, Alphabet alphabet) {
        return new Instruction(
                Step.Kind.DISCARD,
                List.of(new PlacedCard(card, card, true)),
                -1,
                List.of(),
                "discard " + alphabet.name(card));
    }

    /** Appends the name of each card, with a space before it. */
    private StringBuilder append(StringBuilder text, List<PlacedCard> places, Roles shown) {
        for (int i = 0; i < places.size(); i++) {
            PlacedCard place = places.get(i);
            text.append(' ').append(alphabet.name(place.card()));
            if (place.as() != place.card()
                    && (shown == Roles.ALL
                            || shown == Roles.NOT_OF_WILDS && !problem.wilds().isWild(place.card()))) {
                text.append('=').append(alphabet.name(place.as()));
            }
        }
        return text;
    }
}
