package dev.bestmove.rummy.search.model;

import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the counts of a {@link Layout} into melds. Where the counts allow a choice, such as which run to end, it
 * chooses what the sweep assumed.
 */
public final class MeldBuilder {
    private final CompiledRules rules;
    private final Layout layout;
    private final List<PartialMeld> kept;
    private final List<PartialMeld> melds;
    /** For each cell, the number of places filled so far. */
    private final byte[] placed = new byte[Cell.COUNT];

    private MeldBuilder(CompiledRules rules, Layout layout, List<PartialMeld> keptMelds) {
        this.rules = rules;
        this.layout = layout;
        kept = new ArrayList<>(keptMelds.size());
        melds = new ArrayList<>(keptMelds.size() + 8);
        for (PartialMeld keptMeld : keptMelds) {
            PartialMeld copy = keptMeld.copy();
            kept.add(copy);
            melds.add(copy);
        }
    }

    /** Returns the kept melds with any cards added to them, then the new runs by suit, then the new sets by rank. */
    public static List<PartialMeld> build(CompiledRules rules, Layout layout, List<PartialMeld> keptMelds) {
        return new MeldBuilder(rules, layout, keptMelds).addMelds().withSpareWilds();
    }

    /** Like {@link #build}, but returns null if the spare wild cards cannot all be added without splitting a run. */
    public static @Nullable List<PartialMeld> buildIfRoom(
            CompiledRules rules, Layout layout, List<PartialMeld> keptMelds) {
        MeldBuilder builder = new MeldBuilder(rules, layout, keptMelds).addMelds();
        int room = 0;
        for (int i = 0; i < builder.melds.size() && room < layout.spare; i++) {
            room += builder.room(builder.melds.get(i));
        }
        return room < layout.spare ? null : builder.withSpareWilds();
    }

    private MeldBuilder addMelds() {
        for (int suit = 0; suit < rules.suits(); suit++) {
            if (layout.runColumns(suit) != 0) {
                runs(suit);
            }
        }
        for (int columns = layout.setColumns(); columns != 0; columns &= columns - 1) {
            sets(Integer.numberOfTrailingZeros(columns));
        }
        return this;
    }

    private List<PartialMeld> withSpareWilds() {
        for (int spare = 0; spare < layout.spare; spare++) {
            placeSpareWild();
        }
        return melds;
    }

    private int room(PartialMeld partial) {
        return (partial.isRun() ? rules.columns() : rules.suits()) - partial.size();
    }

    private void place(PartialMeld partial, int cell) {
        partial.add(cell, placed[cell]++ >= layout.reals(cell));
    }

    private void runs(int suit) {
        int keptEnds = 0;
        for (PartialMeld keptMeld : kept) {
            keptEnds |= keptMeld.isRun() && keptMeld.line == suit ? 1 << keptMeld.last() : 0;
        }
        List<PartialMeld> open = new ArrayList<>();
        int used = layout.runColumns(suit);
        keptEnds &= used >> 1;
        // A run is closed in the column after its last card. A kept run is opened only if a card extends it.
        for (int columns = (used | used << 1 | keptEnds) & (1 << rules.columns()) - 1;
                columns != 0;
                columns &= columns - 1) {
            int cell = Cell.of(Integer.numberOfTrailingZeros(columns), suit);
            int places = layout.inRuns(cell);
            while (open.size() > places) {
                end(open, cell);
            }
            while (open.size() < places) {
                PartialMeld run = new PartialMeld(Meld.Kind.RUN, suit, -1);
                open.add(run);
                melds.add(run);
            }
            for (int i = 0; i < open.size(); i++) {
                place(open.get(i), cell);
            }
            for (int i = 0; (keptEnds >> Cell.column(cell) & 1) != 0 && i < kept.size(); i++) {
                PartialMeld keptMeld = kept.get(i);
                if (keptMeld.isRun() && keptMeld.cell(keptMeld.last()) == cell && !open.contains(keptMeld)) {
                    open.add(keptMeld);
                }
            }
        }
    }

    /**
     * Closes one open run. If the shortest open run is below the minimum length, it joins a kept run that begins at
     * this cell. Otherwise a complete run ends.
     */
    private void end(List<PartialMeld> open, int cell) {
        PartialMeld shortest = open.get(0);
        PartialMeld complete = shortest;
        for (PartialMeld run : open) {
            shortest = run.size() < shortest.size() ? run : shortest;
            complete = endPriority(run) > endPriority(complete) ? run : complete;
        }
        for (int i = 0; shortest.size() < rules.shortestRun() && i < kept.size(); i++) {
            PartialMeld keptMeld = kept.get(i);
            if (keptMeld.isRun() && keptMeld.cell(keptMeld.first()) == cell) {
                keptMeld.places |= shortest.places;
                keptMeld.wilds |= shortest.wilds;
                open.remove(shortest);
                melds.remove(shortest);
                return;
            }
        }
        open.remove(complete);
    }

    /** Ranks the runs that could end: a kept run before a new one, and a long run before a short one. */
    private static int endPriority(PartialMeld run) {
        return run.size() + (run.origin >= 0 ? Cell.MAX_COLUMNS : 0);
    }

    /**
     * Builds the sets of one rank. Dealing the cards round-robin keeps the sizes of the sets within one of each other,
     * and puts no suit twice in a set.
     */
    private void sets(int column) {
        int first = melds.size();
        for (int i = 0; i < layout.sets(column); i++) {
            melds.add(new PartialMeld(Meld.Kind.SET, column, -1));
        }
        for (int suit = 0, dealt = 0; suit < rules.suits(); suit++) {
            int cell = Cell.of(column, suit);
            for (int i = 0; i < layout.inSets(cell); i++) {
                place(melds.get(first + dealt++ % layout.sets(column)), cell);
            }
            for (int i = 0, slots = layout.inSlots(cell); slots > 0; i++) {
                PartialMeld keptMeld = kept.get(i);
                if (!keptMeld.isRun() && keptMeld.line == column && (keptMeld.places >> suit & 1) == 0) {
                    place(keptMeld, cell);
                    slots--;
                }
            }
        }
        for (int i = 0, extra = layout.extraWilds(column); extra > 0; i++) {
            PartialMeld set = melds.get(i);
            for (;
                    extra > 0 && !set.isRun() && set.line == column && set.size() < rules.suits() + rules.extraWilds();
                    extra--) {
                set.join(Cell.first(column), true, rules);
            }
        }
    }

    private void placeSpareWild() {
        for (int i = melds.size() - 1; i >= 0; i--) {
            PartialMeld partial = melds.get(i);
            if (room(partial) > 0) {
                int place = !partial.isRun()
                        ? Integer.numberOfTrailingZeros(~partial.places)
                        : partial.last() + 1 < rules.columns() ? partial.last() + 1 : partial.first() - 1;
                partial.add(partial.cell(place), true);
                return;
            }
        }
        // Every meld is full, so split a run in two. The wild card repeats the rank at the split.
        PartialMeld whole = melds.stream()
                .filter(partial -> partial.isRun() && partial.origin < 0)
                .findFirst()
                .orElseThrow();
        PartialMeld low = whole.copy();
        low.places &= 3;
        low.wilds &= 3;
        low.add(low.cell(2), true);
        whole.places &= ~3;
        whole.wilds &= ~3;
        melds.add(low);
    }
}
