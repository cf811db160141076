package dev.bestmove.rummy.search.model;

import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Group;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a {@link Layout}'s counts into melds, making the same choices that the sweep took for granted. */
public final class MeldBuilder {
    private final CompiledRules rules;
    private final Layout layout;
    private final List<PartialMeld> kept;
    private final List<PartialMeld> drafts;
    /** By cell, the real cards placed so far. */
    private final byte[] placed = new byte[Cell.COUNT];

    private MeldBuilder(CompiledRules rules, Layout layout, List<PartialMeld> cores) {
        this.rules = rules;
        this.layout = layout;
        kept = new ArrayList<>(cores.size());
        drafts = new ArrayList<>(cores.size() + 8);
        for (PartialMeld core : cores) {
            PartialMeld copy = core.copy();
            kept.add(copy);
            drafts.add(copy);
        }
    }

    /** The cores, extended, and then the new melds: runs by suit, and sets by rank. */
    public static List<PartialMeld> drafts(CompiledRules rules, Layout layout, List<PartialMeld> cores) {
        return new MeldBuilder(rules, layout, cores).melds().withSpareWilds();
    }

    /** The same for a layout whose spare wild cards may have no room. Null if the melds cannot simply take them. */
    public static @Nullable List<PartialMeld> draftsIfRoom(CompiledRules rules, Layout layout, List<PartialMeld> cores) {
        MeldBuilder drafter = new MeldBuilder(rules, layout, cores).melds();
        int room = 0;
        for (int i = 0; i < drafter.drafts.size() && room < layout.spare; i++) {
            room += drafter.room(drafter.drafts.get(i));
        }
        return room < layout.spare ? null : drafter.withSpareWilds();
    }

    private MeldBuilder melds() {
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
            absorbWild();
        }
        return drafts;
    }

    private int room(PartialMeld draft) {
        return (draft.isRun() ? rules.columns() : rules.suits()) - draft.size();
    }

    private void place(PartialMeld draft, int cell) {
        draft.add(cell, placed[cell]++ >= layout.reals(cell));
    }

    private void runs(int suit) {
        int keptEnds = 0;
        for (PartialMeld core : kept) {
            keptEnds |= core.isRun() && core.line == suit ? 1 << core.last() : 0;
        }
        List<PartialMeld> open = new ArrayList<>();
        int used = layout.runColumns(suit);
        keptEnds &= used >> 1;
        // Runs end in the column after their last, and a kept one is open only if it is carried on.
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
                drafts.add(run);
            }
            for (int i = 0; i < open.size(); i++) {
                place(open.get(i), cell);
            }
            for (int i = 0; (keptEnds >> Cell.column(cell) & 1) != 0 && i < kept.size(); i++) {
                PartialMeld core = kept.get(i);
                if (core.isRun() && core.cell(core.last()) == cell && !open.contains(core)) {
                    open.add(core);
                }
            }
        }
    }

    /** Ends one run: the shortest, by joining a kept run that begins here, or else a complete one. */
    private void end(List<PartialMeld> open, int cell) {
        PartialMeld shortest = open.get(0);
        PartialMeld complete = shortest;
        for (PartialMeld run : open) {
            shortest = run.size() < shortest.size() ? run : shortest;
            complete = urgeToEnd(run) > urgeToEnd(complete) ? run : complete;
        }
        for (int i = 0; shortest.size() < rules.shortestRun() && i < kept.size(); i++) {
            PartialMeld core = kept.get(i);
            if (core.isRun() && core.cell(core.first()) == cell) {
                core.places |= shortest.places;
                core.wilds |= shortest.wilds;
                open.remove(shortest);
                drafts.remove(shortest);
                return;
            }
        }
        open.remove(complete);
    }

    /** A kept run ends before a new one, and a long one before a short. */
    private static int urgeToEnd(PartialMeld run) {
        return run.size() + (run.origin >= 0 ? Cell.MAX_COLUMNS : 0);
    }

    /** Dealing the cards round in turn keeps the sets' sizes within one of each other, and their suits different. */
    private void sets(int column) {
        int first = drafts.size();
        for (int i = 0; i < layout.sets(column); i++) {
            drafts.add(new PartialMeld(Meld.Kind.SET, column, -1));
        }
        for (int suit = 0, dealt = 0; suit < rules.suits(); suit++) {
            int cell = Cell.of(column, suit);
            for (int i = 0; i < layout.inSets(cell); i++) {
                place(drafts.get(first + dealt++ % layout.sets(column)), cell);
            }
            for (int i = 0, slots = layout.inSlots(cell); slots > 0; i++) {
                PartialMeld core = kept.get(i);
                if (!core.isRun() && core.line == column && (core.places >> suit & 1) == 0) {
                    place(core, cell);
                    slots--;
                }
            }
        }
        for (int i = 0, extra = layout.extraWilds(column); extra > 0; i++) {
            PartialMeld set = drafts.get(i);
            for (;
                    extra > 0 && !set.isRun() && set.line == column && set.size() < rules.suits() + rules.extraWilds();
                    extra--) {
                set.join(Cell.first(column), true, rules);
            }
        }
    }

    private void absorbWild() {
        for (int i = drafts.size() - 1; i >= 0; i--) {
            PartialMeld draft = drafts.get(i);
            if (room(draft) > 0) {
                int place = !draft.isRun()
                        ? Integer.numberOfTrailingZeros(~draft.places)
                        : draft.last() + 1 < rules.columns() ? draft.last() + 1 : draft.first() - 1;
                draft.add(draft.cell(place), true);
                return;
            }
        }
        // Every meld is full, so cut a run in two, with a wild card repeating the rank at the cut.
        PartialMeld whole = drafts.stream()
                .filter(draft -> draft.isRun() && draft.origin < 0)
                .findFirst()
                .orElseThrow();
        PartialMeld low = whole.copy();
        low.places &= 3;
        low.wilds &= 3;
        low.add(low.cell(2), true);
        whole.places &= ~3;
        whole.wilds &= ~3;
        drafts.add(low);
    }
}
