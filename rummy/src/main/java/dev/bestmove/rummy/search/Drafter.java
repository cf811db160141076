package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Group;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a {@link Layout}'s counts into melds, making the same choices that the sweep took for granted. */
final class Drafter {
    private final CompiledRules rules;
    private final Layout layout;
    private final List<Draft> kept;
    private final List<Draft> drafts;
    /** By cell, the real cards placed so far. */
    private final byte[] placed = new byte[Cell.COUNT];

    private Drafter(CompiledRules rules, Layout layout, List<Draft> cores) {
        this.rules = rules;
        this.layout = layout;
        kept = new ArrayList<>(cores.size());
        drafts = new ArrayList<>(cores.size() + 8);
        for (Draft core : cores) {
            Draft copy = core.copy();
            kept.add(copy);
            drafts.add(copy);
        }
    }

    /** The cores, extended, and then the new melds: runs by suit, and sets by rank. */
    static List<Draft> drafts(CompiledRules rules, Layout layout, List<Draft> cores) {
        return new Drafter(rules, layout, cores).melds().withSpareWilds();
    }

    /** The same for a layout whose spare wild cards may have no room. Null if the melds cannot simply take them. */
    static @Nullable List<Draft> draftsIfRoom(CompiledRules rules, Layout layout, List<Draft> cores) {
        Drafter drafter = new Drafter(rules, layout, cores).melds();
        int room = 0;
        for (int i = 0; i < drafter.drafts.size() && room < layout.spare; i++) {
            room += drafter.room(drafter.drafts.get(i));
        }
        return room < layout.spare ? null : drafter.withSpareWilds();
    }

    private Drafter melds() {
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

    private List<Draft> withSpareWilds() {
        for (int spare = 0; spare < layout.spare; spare++) {
            absorbWild();
        }
        return drafts;
    }

    private int room(Draft draft) {
        return (draft.isRun() ? rules.columns() : rules.suits()) - draft.size();
    }

    private void place(Draft draft, int cell) {
        draft.add(cell, placed[cell]++ >= layout.reals(cell));
    }

    private void runs(int suit) {
        int keptEnds = 0;
        for (Draft core : kept) {
            keptEnds |= core.isRun() && core.line == suit ? 1 << core.last() : 0;
        }
        List<Draft> open = new ArrayList<>();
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
                Draft run = new Draft(Group.Kind.RUN, suit, -1);
                open.add(run);
                drafts.add(run);
            }
            for (int i = 0; i < open.size(); i++) {
                place(open.get(i), cell);
            }
            for (int i = 0; (keptEnds >> Cell.column(cell) & 1) != 0 && i < kept.size(); i++) {
                Draft core = kept.get(i);
                if (core.isRun() && core.cell(core.last()) == cell && !open.contains(core)) {
                    open.add(core);
                }
            }
        }
    }

    /** Ends one run: the shortest, by joining a kept run that begins here, or else a complete one. */
    private void end(List<Draft> open, int cell) {
        Draft shortest = open.get(0);
        Draft complete = shortest;
        for (Draft run : open) {
            shortest = run.size() < shortest.size() ? run : shortest;
            complete = urgeToEnd(run) > urgeToEnd(complete) ? run : complete;
        }
        for (int i = 0; shortest.size() < rules.shortestRun() && i < kept.size(); i++) {
            Draft core = kept.get(i);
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
    private static int urgeToEnd(Draft run) {
        return run.size() + (run.origin >= 0 ? Cell.MOST_COLUMNS : 0);
    }

    /** Dealing the cards round in turn keeps the sets' sizes within one of each other, and their suits different. */
    private void sets(int column) {
        int first = drafts.size();
        for (int i = 0; i < layout.sets(column); i++) {
            drafts.add(new Draft(Group.Kind.SET, column, -1));
        }
        for (int suit = 0, dealt = 0; suit < rules.suits(); suit++) {
            int cell = Cell.of(column, suit);
            for (int i = 0; i < layout.inSets(cell); i++) {
                place(drafts.get(first + dealt++ % layout.sets(column)), cell);
            }
            for (int i = 0, slots = layout.inSlots(cell); slots > 0; i++) {
                Draft core = kept.get(i);
                if (!core.isRun() && core.line == column && (core.places >> suit & 1) == 0) {
                    place(core, cell);
                    slots--;
                }
            }
        }
        for (int i = 0, extra = layout.extraWilds(column); extra > 0; i++) {
            Draft set = drafts.get(i);
            for (;
                    extra > 0 && !set.isRun() && set.line == column && set.size() < rules.suits() + rules.extraWilds();
                    extra--) {
                set.join(Cell.first(column), true, rules);
            }
        }
    }

    private void absorbWild() {
        for (int i = drafts.size() - 1; i >= 0; i--) {
            Draft draft = drafts.get(i);
            if (room(draft) > 0) {
                int place = !draft.isRun()
                        ? Integer.numberOfTrailingZeros(~draft.places)
                        : draft.last() + 1 < rules.columns() ? draft.last() + 1 : draft.first() - 1;
                draft.add(draft.cell(place), true);
                return;
            }
        }
        // Every meld is full, so cut a run in two, with a wild card repeating the rank at the cut.
        Draft whole = drafts.stream()
                .filter(draft -> draft.isRun() && draft.origin < 0)
                .findFirst()
                .orElseThrow();
        Draft low = whole.copy();
        low.places &= 3;
        low.wilds &= 3;
        low.add(low.cell(2), true);
        whole.places &= ~3;
        whole.wilds &= ~3;
        drafts.add(low);
    }
}
