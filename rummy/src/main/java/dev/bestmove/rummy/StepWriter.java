package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;

/** Words the steps of a play, and keeps the groups on the table as they are after each. */
final class StepWriter {
    final List<Step> steps = new ArrayList<>();

    private final Position position;
    private final List<List<Meld.Place>> groups = new ArrayList<>();

    StepWriter(Position position) {
        this.position = position;
        for (Meld meld : position.table) {
            if (position.options.loose()) {
                steps.add(
                        new Step(Step.Action.ARRANGE, meld.places(), groups.size(), meld.places(), "arrange " + meld));
            }
            groups.add(meld.places());
        }
    }

    List<Meld.Place> group(int number) {
        return groups.get(number);
    }

    /** A wild card in a set that has room stands for any suit that it lacks, so it is shown as none of them. */
    private String shown(int number) {
        List<Meld.Place> group = groups.get(number);
        boolean open = position.table.get(number).kind() == Meld.Kind.SET && group.size() < position.rules.suits();
        return Words.spaced(
                open
                        ? group.stream()
                                .map(place -> position.isWild(place.card()) ? place.card() : place)
                                .toList()
                        : group);
    }

    void take(int number, List<Meld.Place> taken, List<Meld.Place> staying) {
        String from = Words.spaced(groups.get(number));
        String text = staying.isEmpty()
                ? "take all of " + from
                : "take " + Words.spaced(taken.stream().map(Meld.Place::card).toList()) + " from " + from;
        steps.add(new Step(Step.Action.TAKE, taken, number, staying, text));
        groups.set(number, staying);
    }

    void add(int number, List<Meld.Place> added, List<Meld.Place> result) {
        steps.add(new Step(
                Step.Action.ADD, added, number, result, "add " + Words.spaced(added) + " to " + shown(number)));
        groups.set(number, result);
    }

    /** Lays a new meld, and returns its group's number. */
    int lay(Meld meld) {
        steps.add(new Step(Step.Action.LAY, meld.places(), groups.size(), meld.places(), "lay " + meld));
        groups.add(meld.places());
        return groups.size() - 1;
    }

    static Step discard(Card card) {
        return new Step(
                Step.Action.DISCARD, List.of(new Meld.Place(card, card, true)), -1, List.of(), "discard " + card);
    }
}
