package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Decides which physical card goes to each place of the drafted melds, and words the steps that take it there. */
final class Mover {
    final List<Step> steps = new ArrayList<>();
    /** The hand's cards that have not been placed. */
    final List<Card> hand;

    private final Position position;
    /** The groups on the table as the steps go on. */
    private final List<List<Meld.Place>> groups = new ArrayList<>();
    /** For each table meld, its cards that have no place yet. */
    private final List<List<Meld.Place>> unplaced = new ArrayList<>();

    private final List<Target> targets = new ArrayList<>();

    /** A meld to be made. {@code home} is the group that grows into it, or -1. */
    private static final class Target {
        final Draft draft;
        final int[] places;
        final Meld.@Nullable Place[] cards;
        /** For each place, the table meld that its card comes from, or -1 for the hand. */
        final int[] sources;

        int home;

        Target(Draft draft) {
            this.draft = draft;
            home = draft.origin;
            places = new int[draft.size()];
            for (int i = 0, rest = draft.places; rest != 0; rest &= rest - 1) {
                places[i++] = Integer.numberOfTrailingZeros(rest);
            }
            cards = new Meld.Place[places.length];
            sources = new int[places.length];
        }

        List<Meld.Place> from(IntPredicate source) {
            List<Meld.Place> chosen = new ArrayList<>(cards.length);
            for (int i = 0; i < cards.length; i++) {
                if (source.test(sources[i])) {
                    chosen.add(Objects.requireNonNull(cards[i]));
                }
            }
            return chosen;
        }
    }

    Mover(Position position) {
        this.position = position;
        hand = new ArrayList<>(position.hand);
        for (Meld meld : position.table) {
            if (position.options.loose()) {
                steps.add(
                        new Step(Step.Action.ARRANGE, meld.places(), groups.size(), meld.places(), "arrange " + meld));
            }
            groups.add(meld.places());
            unplaced.add(new ArrayList<>(meld.places()));
        }
    }

    /** Makes the drafts, and returns the whole table: the old melds in their order, and then the new. */
    List<Meld> make(List<Draft> drafts) {
        drafts.forEach(draft -> targets.add(new Target(draft)));
        for (Target target : targets) {
            if (target.home >= 0) {
                fillFrom(target, target.home);
            }
        }
        findHomes();
        for (Target target : targets) {
            for (int source = 0; source < unplaced.size(); source++) {
                fillFrom(target, source);
            }
        }
        // The pure runs are the first new melds, and they need the wild cards that can play as themselves.
        for (Target target : targets) {
            if (target.draft.origin < 0) {
                fillFromHand(target, true);
            }
        }
        targets.forEach(target -> fillFromHand(target, false));
        return moveAll();
    }

    /** What is left of a broken meld stays where it lies, as the start of the new meld that shares most with it. */
    private void findHomes() {
        for (int source = 0; source < unplaced.size(); source++) {
            Target best = null;
            int most = 0;
            for (int t = 0; t < targets.size() && !unplaced.get(source).isEmpty(); t++) {
                Target target = targets.get(t);
                int shared = 0;
                for (int i = 0; target.home < 0 && i < target.places.length; i++) {
                    shared += find(unplaced.get(source), target, i) >= 0 ? 1 : 0;
                }
                best = shared > most ? target : best;
                most = Math.max(most, shared);
            }
            if (best != null) {
                best.home = source;
                fillFrom(best, source);
            }
        }
    }

    private int find(List<Meld.Place> cards, Target target, int index) {
        int wanted = target.draft.card(target.places[index], position.rules);
        for (int i = 0; i < cards.size(); i++) {
            if (position.wilds.face(cards.get(i).card()) == wanted) {
                return i;
            }
        }
        return -1;
    }

    private void fillFrom(Target target, int source) {
        List<Meld.Place> cards = unplaced.get(source);
        for (int i = 0; i < target.places.length && !cards.isEmpty(); i++) {
            int found = target.cards[i] == null ? find(cards, target, i) : -1;
            if (found >= 0) {
                Meld.Place old = cards.remove(found);
                target.cards[i] = new Meld.Place(old.card(), as(target, i), old.fromHand());
                target.sources[i] = source;
            }
        }
    }

    private void fillFromHand(Target target, boolean asItself) {
        for (int i = 0; i < target.places.length; i++) {
            int wanted = target.draft.card(target.places[i], position.rules);
            for (int h = 0; target.cards[i] == null && h < hand.size(); h++) {
                if (position.wilds.face(hand.get(h)) == wanted
                        && (!asItself || hand.get(h).equals(as(target, i)))) {
                    target.cards[i] = new Meld.Place(hand.remove(h), as(target, i), true);
                    target.sources[i] = -1;
                }
            }
        }
    }

    private Card as(Target target, int index) {
        return position.rules.notation().card(position.rules.wrap(target.draft.cell(target.places[index])));
    }

    private List<Meld> moveAll() {
        Map<Integer, Meld> table = new TreeMap<>();
        boolean[] opened = new boolean[groups.size()];
        for (Target target : targets) {
            Meld meld = new Meld(target.draft.kind, target.from(source -> true));
            int home = target.home;
            for (int source : target.sources) {
                if (source >= 0 && !opened[source] && (source != home || target.draft.origin < 0)) {
                    opened[source] = true;
                    takeFrom(source);
                }
            }
            List<Meld.Place> added = target.from(source -> source != home);
            if (home < 0) {
                table.put(lay(meld), meld);
            } else if (added.isEmpty()) {
                boolean untouched = groups.get(home).size()
                        == position.table.get(home).places().size();
                table.put(home, untouched ? position.table.get(home) : meld);
            } else {
                String text = "add " + Words.spaced(added) + " to " + Words.spaced(groups.get(home));
                steps.add(new Step(Step.Action.ADD, added, home, meld.places(), text));
                table.put(home, meld);
            }
        }
        return List.copyOf(table.values());
    }

    /** Picks up all the cards that leave a table meld. */
    private void takeFrom(int source) {
        List<Meld.Place> staying = List.of();
        List<Meld.Place> taken = new ArrayList<>(groups.get(source));
        for (Target target : targets) {
            staying = target.home == source ? target.from(other -> other == source) : staying;
        }
        for (Meld.Place stays : staying) {
            taken.remove(taken.stream()
                    .filter(old -> old.card().equals(stays.card()))
                    .findFirst()
                    .orElseThrow());
        }
        if (!taken.isEmpty()) {
            String from = Words.spaced(groups.get(source));
            String text = staying.isEmpty()
                    ? "take all of " + from
                    : "take "
                            + Words.spaced(taken.stream().map(Meld.Place::card).toList()) + " from " + from;
            steps.add(new Step(Step.Action.TAKE, taken, source, staying, text));
            groups.set(source, staying);
        }
    }

    /** Lays a new meld, and returns its group's number. */
    int lay(Meld meld) {
        steps.add(new Step(Step.Action.LAY, meld.places(), groups.size(), meld.places(), "lay " + meld));
        groups.add(meld.places());
        return groups.size() - 1;
    }

    /** Throws away a card that plays in this cell, and returns it. */
    Card discard(int cell) {
        for (Card card : hand) {
            if (position.wilds.face(card) == cell) {
                steps.add(new Step(
                        Step.Action.DISCARD,
                        List.of(new Meld.Place(card, card, true)),
                        -1,
                        List.of(),
                        "discard " + card));
                return card;
            }
        }
        throw new IllegalStateException("the discard is not in the hand");
    }
}
