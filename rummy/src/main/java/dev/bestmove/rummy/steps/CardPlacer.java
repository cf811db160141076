package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.TableJokerPlan;
import dev.bestmove.rummy.search.model.PartialMeld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Assigns a physical card, from the table or the hand, to each place in the melds of a solution. It leaves table cards
 * where they are when it can, and has a {@link StepWriter} record the steps that move the others.
 */
final class CardPlacer {
    private final Problem problem;
    private final StepWriter writer;

    /** The hand, with {@link Cell#NONE} for each card that has been placed. */
    private final int[] hand;
    /** For each table meld, its cards that have no place yet. */
    private final List<List<TableCard>> unplaced = new ArrayList<>();
    /** The wild cards that have been replaced, and must be played. */
    private final List<Integer> freed = new ArrayList<>(0);

    private final List<TargetMeld> targets = new ArrayList<>();

    /**
     * A card on the table, and the cell that it can fill. The cell is {@link Cell#JOKER} only for a wild card that is
     * free to move.
     */
    private record TableCard(PlacedCard place, int cell) {}

    CardPlacer(Problem problem, StepWriter writer) {
        this.problem = problem;
        this.writer = writer;
        hand = problem.hand();
    }

    /**
     * Fills the solved melds with cards, and returns the whole table: the old melds in their order, and then the new
     * ones.
     */
    List<Group> make(List<PartialMeld> solved, TableJokerPlan terms) {
        // Most melds of a large table do not change, so skip them.
        @Nullable Group[] melds = new Group[problem.table().size() + solved.size()];
        for (PartialMeld partial : solved) {
            if (terms.jokers.isEmpty()
                    && partial.origin >= 0
                    && partial.isPlain(problem.table().get(partial.origin).size())) {
                melds[partial.origin] = problem.table().get(partial.origin);
            } else {
                targets.add(new TargetMeld(partial, problem.rules()));
            }
        }
        for (int i = 0; i < problem.table().size(); i++) {
            unplaced.add(melds[i] == null ? cardsOf(problem.table().get(i)) : List.of());
        }
        bind(terms);
        fillAll();
        moveAll(melds);
        List<Group> table = new ArrayList<>(solved.size());
        for (Group meld : melds) {
            if (meld != null) {
                table.add(meld);
            }
        }
        return table;
    }

    private List<TableCard> cardsOf(Group meld) {
        List<TableCard> cards = new ArrayList<>(meld.size());
        for (int i = 0; i < meld.size(); i++) {
            PlacedCard place = meld.places().get(i);
            cards.add(new TableCard(place, problem.wilds().face(place.card())));
        }
        return cards;
    }

    /**
     * Applies the plan for the table's wild cards. A wild card that stays is tied to the card that it stands for. A
     * wild card is freed if a card from the hand replaces it.
     */
    private void bind(TableJokerPlan terms) {
        for (TableJokerPlan.Joker joker : terms.jokers) {
            List<TableCard> meld = unplaced.get(joker.meld());
            PlacedCard old = meld.get(joker.index()).place;
            int cell = problem.rules().wrap(joker.cell());
            int real = inHand(cell, Cell.NONE);
            if (joker.fate() == TableJokerPlan.Fate.STAYS) {
                meld.set(joker.index(), new TableCard(old, cell));
            } else if (joker.fate() == TableJokerPlan.Fate.REPLACED_FROM_RACK && real >= 0) {
                List<PlacedCard> group = new ArrayList<>(writer.group(joker.meld()));
                writer.take(joker.meld(), List.of(group.remove(joker.index())), List.copyOf(group));
                PlacedCard placed = new PlacedCard(takeFromHand(real), cell, true);
                group.add(joker.index(), placed);
                writer.add(joker.meld(), List.of(placed), group);
                meld.set(joker.index(), new TableCard(placed, cell));

                freed.add(old.card());
            }
        }
    }

    private void fillAll() {
        BitSet kept = new BitSet();
        for (TargetMeld target : targets) {
            if (target.tableIndex >= 0) {
                fillFrom(target, target.tableIndex);
                kept.set(target.tableIndex);
            }
        }
        reuseBrokenMelds(kept);
        for (int source = 0; source < unplaced.size(); source++) {
            for (int i = 0; i < targets.size() && !unplaced.get(source).isEmpty(); i++) {
                fillFrom(targets.get(i), source);
            }
        }
        // The pure runs are the first new melds, and they need the wild cards that can play as themselves.
        for (TargetMeld target : targets) {
            if (target.partial.origin < 0 && (problem.wilds().hasFaces() || !freed.isEmpty())) {
                fillFromHand(target, true);
            }
        }
        for (TargetMeld target : targets) {
            fillFromHand(target, false);
        }
        assert freed.isEmpty() && unplaced.stream().allMatch(List::isEmpty) : "a card of the table has no place";
    }

    /**
     * Matches each broken table meld with the new meld that shares the most cards with it. The shared cards stay where
     * they are.
     */
    private void reuseBrokenMelds(BitSet kept) {
        for (int source = kept.nextClearBit(0); source < unplaced.size(); source = kept.nextClearBit(source + 1)) {
            int best = -1;
            int most = 0;
            for (int t = 0; t < targets.size() && !unplaced.get(source).isEmpty(); t++) {
                TargetMeld target = targets.get(t);
                int shared = 0;
                for (int i = 0; target.tableIndex < 0 && i < target.places.length; i++) {
                    shared += find(unplaced.get(source), target, i, false) >= 0 ? 1 : 0;
                }
                best = shared > most ? t : best;
                most = Math.max(most, shared);
            }
            if (best >= 0) {
                TargetMeld target = withWildAtSameEnd(targets.get(best), unplaced.get(source));
                targets.set(best, target);
                target.tableIndex = source;
                fillFrom(target, source);
            }
        }
    }

    /** Moves a wild card to the other end of a run if it already lies there on the table, which saves a step. */
    private TargetMeld withWildAtSameEnd(TargetMeld target, List<TableCard> cards) {
        PartialMeld run = target.partial;
        for (int step = -1; run.isRun() && step <= 1; step += 2) {
            int from = step < 0 ? run.last() : run.first();
            int to = (step < 0 ? run.first() : run.last()) + step;
            if (run.isWildAt(from)
                    && to >= 0
                    && to < problem.rules().columns()
                    && hasWildAt(cards, run.cell(to))
                    && !hasWildAt(cards, run.cell(from))) {
                return new TargetMeld(run.withWildMoved(from, to), problem.rules());
            }
        }
        return target;
    }

    private boolean hasWildAt(List<TableCard> cards, int cell) {
        for (TableCard card : cards) {
            if (card.cell == Cell.JOKER && card.place.as() == problem.rules().wrap(cell)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns the index of a card that can fill a place, or -1. If {@code unchanged}, the card must already play as
     * that place's card.
     */
    private int find(List<TableCard> cards, TargetMeld target, int index, boolean unchanged) {
        int wanted = target.wanted[index];
        for (int i = 0; i < cards.size(); i++) {
            if (cards.get(i).cell == wanted && (!unchanged || cards.get(i).place.as() == as(target, index))) {
                return i;
            }
        }
        return -1;
    }

    private void fillFrom(TargetMeld target, int source) {
        List<TableCard> cards = unplaced.get(source);
        for (int pass = source == target.tableIndex ? 0 : 1; pass < 2; pass++) {
            for (int i = 0; i < target.places.length && !cards.isEmpty(); i++) {
                int found = target.cards[i] == null ? find(cards, target, i, pass == 0) : -1;
                if (found >= 0) {
                    PlacedCard old = cards.remove(found).place;
                    target.cards[i] = new PlacedCard(old.card(), as(target, i), old.fromHand());
                    target.sources[i] = source;
                    target.staying[i] =
                            source == target.tableIndex && (pass == 0 || isSameSet(target, old)) ? old : null;
                }
            }
        }
    }

    /**
     * Whether a card stays in a set of the same rank. A wild card there can stand for another suit without being moved.
     */
    private boolean isSameSet(TargetMeld target, PlacedCard old) {
        return !target.partial.isRun()
                && problem.table().get(target.tableIndex).kind() == Meld.Kind.SET
                && Cell.column(old.as()) == target.partial.line;
    }

    private void fillFromHand(TargetMeld target, boolean asItself) {
        for (int i = 0; i < target.places.length; i++) {
            int wanted = target.wanted[i];
            if (target.cards[i] == null && wanted == Cell.JOKER && !freed.isEmpty()) {
                target.cards[i] = new PlacedCard(freed.remove(0), as(target, i), false);
                target.sources[i] = -1;
            }
            int held = target.cards[i] == null ? inHand(wanted, asItself ? as(target, i) : Cell.NONE) : -1;
            if (held >= 0) {
                target.cards[i] = new PlacedCard(takeFromHand(held), as(target, i), true);
                target.sources[i] = -1;
            }
        }
    }

    /**
     * Returns the index of the first card in the hand that plays as a cell, or -1. Unless {@code only} is
     * {@link Cell#NONE}, it must be that physical card.
     */
    private int inHand(int cell, int only) {
        for (int i = 0; i < hand.length; i++) {
            if (hand[i] != Cell.NONE
                    && problem.wilds().face(hand[i]) == cell
                    && (only == Cell.NONE || hand[i] == only)) {
                return i;
            }
        }
        return -1;
    }

    private int takeFromHand(int index) {
        int card = hand[index];
        hand[index] = Cell.NONE;
        return card;
    }

    private int as(TargetMeld target, int index) {
        return problem.rules().wrap(target.partial.cell(target.places[index]));
    }

    /** Records the steps, and stores each finished meld at its group's index in {@code table}. */
    private void moveAll(@Nullable Group[] table) {
        boolean[] opened = new boolean[unplaced.size()];
        for (TargetMeld target : targets) {
            if (isUntouched(target)) {
                table[target.tableIndex] = problem.table().get(target.tableIndex);
                continue;
            }
            for (int source : target.sources) {
                if (source >= 0 && !opened[source]) {
                    opened[source] = true;
                    takeFrom(source);
                }
            }
            Group meld = target.meld();
            List<PlacedCard> added = target.tableIndex < 0 ? meld.places() : target.cards(false);
            if (added.size() == target.places.length) {
                table[writer.lay(meld)] = meld;
            } else {
                if (!added.isEmpty()) {
                    writer.add(target.tableIndex, added, meld.places());
                }
                table[target.tableIndex] = meld;
            }
        }
    }

    /** Whether a table meld ends with exactly the cards that it has now, so that no step is needed. */
    private boolean isUntouched(TargetMeld target) {
        boolean same =
                target.tableIndex >= 0 && problem.table().get(target.tableIndex).size() == target.places.length;
        for (int i = 0; same && i < target.places.length; i++) {
            same = target.sources[i] == target.tableIndex;
        }
        return same
                && writer.group(target.tableIndex)
                        .equals(problem.table().get(target.tableIndex).places());
    }

    /** Picks up all the cards that leave a table meld, and any wild card that moves within it. */
    private void takeFrom(int source) {
        List<PlacedCard> staying = List.of();
        List<PlacedCard> taken = new ArrayList<>(writer.group(source));
        for (TargetMeld target : targets) {
            if (target.tableIndex == source) {
                staying = target.cards(true);
                for (PlacedCard stays : target.staying) {
                    taken.remove(stays);
                }
            }
        }
        if (!taken.isEmpty()) {
            writer.take(source, taken, staying);
        }
    }

    /** Lays a meld of cards from the hand that have been chosen already. */
    void lay(Group meld) {
        writer.lay(meld);
        meld.places().forEach(place -> takeFromHand(inHand(problem.wilds().face(place.card()), place.card())));
    }

    /** Discards a card that plays as this cell, and returns the physical card. */
    int discard(int cell) {
        int card = takeFromHand(inHand(cell, Cell.NONE));
        writer.discard(card);
        return card;
    }

    /** Throws away the one card that is left, and returns it. */
    int discardLast() {
        return discard(problem.wilds().face(Arrays.stream(hand).max().orElseThrow()));
    }
}
