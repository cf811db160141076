package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.text.Alphabet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Words the steps of a turn, and keeps the groups on the table as they are after each. */
final class StepWriter {
    private final List<Instruction> steps;

    private final Problem problem;
    private final Alphabet alphabet;
    private final List<List<PlacedCard>> groups = new ArrayList<>();

    /** It adds to {@code steps}. */
    StepWriter(Problem problem, Alphabet alphabet, List<Instruction> steps) {
        this.steps = steps;
        this.problem = problem;
        this.alphabet = alphabet;
        for (Group meld : problem.table()) {
            if (problem.options().loose()) {
                putDown(Instruction.Action.ARRANGE, "arrange ", meld);
            } else {
                groups.add(meld.places());
            }
        }
    }

    List<PlacedCard> group(int number) {
        return groups.get(number);
    }

    void take(int number, List<PlacedCard> taken, List<PlacedCard> staying) {
        String what = staying.isEmpty() ? "all of " : spaced(taken, card -> false) + " from ";
        steps.add(new Instruction(
                Instruction.Action.TAKE, taken, number, staying, "take " + what + spaced(groups.get(number))));
        groups.set(number, staying);
    }

    void add(int number, List<PlacedCard> added, List<PlacedCard> result) {
        List<PlacedCard> group = groups.get(number);
        // A wild card in a set that has room stands for any suit that it lacks, so it is shown as none of them.
        boolean open = problem.table().get(number).kind() == Group.Kind.SET
                && group.size() < problem.rules().suits();
        String text = "add " + spaced(added) + " to "
                + spaced(group, card -> !(open && problem.wilds().isWild(card)));
        steps.add(new Instruction(Instruction.Action.ADD, added, number, result, text));
        groups.set(number, result);
    }

    /** Lays a new meld, and returns its group's number. */
    int lay(Group meld) {
        putDown(Instruction.Action.LAY, "lay ", meld);
        return groups.size() - 1;
    }

    private void putDown(Instruction.Action action, String verb, Group meld) {
        steps.add(new Instruction(action, meld.places(), groups.size(), meld.places(), verb + spaced(meld.places())));
        groups.add(meld.places());
    }

    void discard(int card) {
        steps.add(discarding(card, alphabet));
    }

    static Instruction discarding(int card, Alphabet alphabet) {
        return new Instruction(
                Instruction.Action.DISCARD,
                List.of(new PlacedCard(card, card, true)),
                -1,
                List.of(),
                "discard " + alphabet.name(card));
    }

    private String spaced(List<PlacedCard> places) {
        return spaced(places, card -> true);
    }

    private String spaced(List<PlacedCard> places, IntPredicate showsRole) {
        StringBuilder text = new StringBuilder(32);
        for (PlacedCard place : places) {
            text.append(text.isEmpty() ? "" : " ").append(alphabet.name(place.card()));
            if (place.as() != place.card() && showsRole.test(place.card())) {
                text.append('=').append(alphabet.name(place.as()));
            }
        }
        return text.toString();
    }
}
