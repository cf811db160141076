package dev.bestmove.rummy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Decides which physical card goes to each place of the drafted melds, and has the steps written that take it there. */
final class Mover {
    final StepWriter writer;
    /** The hand's cards that have not been placed. */
    final List<Card> hand;

    private final Position position;
    /** For each table meld, its cards that have no place yet. */
    private final List<List<Lying>> unplaced = new ArrayList<>();
    /** The wild cards that have been replaced, and must be played. */
    private final List<Card> freed = new ArrayList<>(0);

    private final List<Target> targets = new ArrayList<>();

    /** A card on the table, and the cell that it can fill: {@link Card#JOKER} only if it is wild and free. */
    private record Lying(Meld.Place place, int cell) {}

    /** A meld to be made. {@code home} is the group that grows into it, or -1. */
    private static final class Target {
        final Draft draft;
        final int[] places;
        final Meld.@Nullable Place[] cards;
        /** For each place, the table meld that its card comes from, or -1 for the hand. */
        final int[] sources;
        /** For each place whose card is not picked up, that card as it lies now. */
        final Meld.@Nullable Place[] staying;

        int home;

        Target(Draft draft) {
            this.draft = draft;
            home = draft.origin;
            places = new int[draft.size()];
            for (int i = 0, rest = draft.places; rest != 0; rest &= rest - 1) {
                places[i++] = Integer.numberOfTrailingZeros(rest);
            }
            cards = new Meld.Place[places.length];
            staying = new Meld.Place[places.length];
            sources = new int[places.length];
        }

        List<Meld.Place> cards(IntPredicate place) {
            List<Meld.Place> chosen = new ArrayList<>(cards.length);
            for (int i = 0; i < cards.length; i++) {
                if (place.test(i)) {
                    chosen.add(Objects.requireNonNull(cards[i]));
                }
            }
            return chosen;
        }
    }

    Mover(Position position) {
        this.position = position;
        writer = new StepWriter(position);
        hand = new ArrayList<>(position.hand);
        for (Meld meld : position.table) {
            List<Lying> cards = new ArrayList<>(meld.places().size());
            meld.places().forEach(place -> cards.add(new Lying(place, position.wilds.face(place.card()))));
            unplaced.add(cards);
        }
    }

    /** Ties the wild cards that stay to their cards, and replaces those that a card of the hand frees. */
    void bind(JokerTerms terms) {
        for (JokerTerms.Joker joker : terms.jokers) {
            List<Lying> meld = unplaced.get(joker.meld());
            Meld.Place old = meld.get(joker.index()).place;
            int cell = position.rules.wrap(joker.cell());
            Optional<Card> real = hand.stream()
                    .filter(card -> position.wilds.face(card) == cell)
                    .findFirst();
            if (joker.fate() == JokerTerms.Fate.STAYS) {
                meld.set(joker.index(), new Lying(old, cell));
            } else if (joker.fate() == JokerTerms.Fate.REPLACED_FROM_RACK && real.isPresent()) {
                List<Meld.Place> group = new ArrayList<>(writer.group(joker.meld()));
                writer.take(joker.meld(), List.of(group.remove(joker.index())), List.copyOf(group));
                Meld.Place placed = new Meld.Place(real.get(), position.rules.card(cell), true);
                group.add(joker.index(), placed);
                writer.add(joker.meld(), List.of(placed), group);
                meld.set(joker.index(), new Lying(placed, cell));
                hand.remove(real.get());
                freed.add(old.card());
            }
        }
    }

    /** Makes the drafts, and returns the whole table: the old melds in their order, and then the new. */
    List<Meld> make(List<Draft> drafts) {
        drafts.forEach(draft -> targets.add(new Target(draft)));
        BitSet kept = new BitSet();
        for (Target target : targets) {
            if (target.home >= 0) {
                fillFrom(target, target.home);
                kept.set(target.home);
            }
        }
        findHomes(kept);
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
    private void findHomes(BitSet kept) {
        for (int source = kept.nextClearBit(0); source < unplaced.size(); source = kept.nextClearBit(source + 1)) {
            int best = -1;
            int most = 0;
            for (int t = 0; t < targets.size() && !unplaced.get(source).isEmpty(); t++) {
                Target target = targets.get(t);
                int shared = 0;
                for (int i = 0; target.home < 0 && i < target.places.length; i++) {
                    shared += find(unplaced.get(source), target, i, false) >= 0 ? 1 : 0;
                }
                best = shared > most ? t : best;
                most = Math.max(most, shared);
            }
            if (best >= 0) {
                Target target = slid(targets.get(best), unplaced.get(source));
                targets.set(best, target);
                target.home = source;
                fillFrom(target, source);
            }
        }
    }

    /** A run's wild card may be at either end, so it is put at the one where it lies already. */
    private Target slid(Target target, List<Lying> cards) {
        Draft run = target.draft;
        for (int step = -1; run.isRun() && step <= 1; step += 2) {
            int from = step < 0 ? run.last() : run.first();
            int to = (step < 0 ? run.first() : run.last()) + step;
            if ((run.wilds >> from & 1) != 0
                    && to >= 0
                    && to < position.rules.columns()
                    && hasWildAt(cards, run.cell(to))
                    && !hasWildAt(cards, run.cell(from))) {
                Draft slid = run.copy();
                slid.places ^= 1 << from | 1 << to;
                slid.wilds ^= 1 << from | 1 << to;
                return new Target(slid);
            }
        }
        return target;
    }

    private boolean hasWildAt(List<Lying> cards, int cell) {
        return cards.stream()
                .anyMatch(card -> card.cell == Card.JOKER && card.place.as().cell == position.rules.wrap(cell));
    }

    /** A card for a place; if {@code unchanged}, one that plays as that place's card already. */
    private int find(List<Lying> cards, Target target, int index, boolean unchanged) {
        int wanted = target.draft.card(target.places[index], position.rules);
        for (int i = 0; i < cards.size(); i++) {
            if (cards.get(i).cell == wanted
                    && (!unchanged || cards.get(i).place.as().equals(as(target, index)))) {
                return i;
            }
        }
        return -1;
    }

    private void fillFrom(Target target, int source) {
        List<Lying> cards = unplaced.get(source);
        for (int pass = source == target.home ? 0 : 1; pass < 2; pass++) {
            for (int i = 0; i < target.places.length && !cards.isEmpty(); i++) {
                int found = target.cards[i] == null ? find(cards, target, i, pass == 0) : -1;
                if (found >= 0) {
                    Meld.Place old = cards.remove(found).place;
                    target.cards[i] = new Meld.Place(old.card(), as(target, i), old.fromHand());
                    target.sources[i] = source;
                    target.staying[i] = source == target.home && (pass == 0 || isSameSet(target, old)) ? old : null;
                }
            }
        }
    }

    /** Within its set a wild card can stand for another suit without being moved. */
    private boolean isSameSet(Target target, Meld.Place old) {
        return !target.draft.isRun()
                && position.table.get(target.home).kind() == Meld.Kind.SET
                && old.as().cell >> 3 == target.draft.line;
    }

    private void fillFromHand(Target target, boolean asItself) {
        for (int i = 0; i < target.places.length; i++) {
            int wanted = target.draft.card(target.places[i], position.rules);
            if (target.cards[i] == null && wanted == Card.JOKER && !freed.isEmpty()) {
                target.cards[i] = new Meld.Place(freed.remove(0), as(target, i), false);
                target.sources[i] = -1;
            }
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
        return position.rules.card(position.rules.wrap(target.draft.cell(target.places[index])));
    }

    private List<Meld> moveAll() {
        Map<Integer, Meld> table = new TreeMap<>();
        boolean[] opened = new boolean[unplaced.size()];
        for (Target target : targets) {
            if (isUntouched(target)) {
                table.put(target.home, position.table.get(target.home));
                continue;
            }
            for (int source : target.sources) {
                if (source >= 0 && !opened[source]) {
                    opened[source] = true;
                    takeFrom(source);
                }
            }
            Meld meld = new Meld(target.draft.kind, target.cards(i -> true));
            List<Meld.Place> added = target.cards(i -> target.staying[i] == null);
            if (added.size() == target.places.length) {
                table.put(writer.lay(meld), meld);
            } else {
                if (!added.isEmpty()) {
                    writer.add(target.home, added, meld.places());
                }
                table.put(target.home, meld);
            }
        }
        return List.copyOf(table.values());
    }

    /** Whether a meld is to hold the very cards that it does, so that it can lie as it is. */
    private boolean isUntouched(Target target) {
        boolean same =
                target.home >= 0 && position.table.get(target.home).places().size() == target.places.length;
        for (int i = 0; same && i < target.places.length; i++) {
            same = target.sources[i] == target.home;
        }
        return same
                && writer.group(target.home)
                        .equals(position.table.get(target.home).places());
    }

    /** Picks up all the cards that leave a table meld, and any wild card that moves within it. */
    private void takeFrom(int source) {
        List<Meld.Place> staying = List.of();
        List<Meld.Place> taken = new ArrayList<>(writer.group(source));
        for (Target target : targets) {
            if (target.home == source) {
                staying = target.cards(i -> target.staying[i] != null);
                Arrays.stream(target.staying).forEach(taken::remove);
            }
        }
        if (!taken.isEmpty()) {
            writer.take(source, taken, staying);
        }
    }

    /** Throws away a card that plays in this cell, and returns it. */
    Card discard(int cell) {
        for (Card card : hand) {
            if (position.wilds.face(card) == cell) {
                writer.steps.add(StepWriter.discard(card));
                return card;
            }
        }
        throw new IllegalStateException("the discard is not in the hand");
    }
}
