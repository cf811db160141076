package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Group;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Turns a {@link Layout}'s counts into melds, making the same choices that the sweep took for granted. */
final class Drafter {
    private final CompiledRules rules;
    private final Layout layout;
    private final List<Draft> kept;
    private final List<Draft> drafts = new ArrayList<>();
    /** By cell, the real cards placed so far. */
    private final byte[] placed = new byte[Cell.COUNT];

    private Drafter(CompiledRules rules, Layout layout, List<Draft> cores) {
        this.rules = rules;
        this.layout = layout;
        kept = new ArrayList<>(cores.size());
        cores.forEach(core -> kept.add(core.copy()));
        drafts.addAll(kept);
    }

    /** The cores, extended, and then the new melds: runs by suit, and sets by rank. */
    static List<Draft> drafts(CompiledRules rules, Layout layout, List<Draft> cores) {
        Drafter drafter = new Drafter(rules, layout, cores);
        for (int suit = 0; suit < rules.suits(); suit++) {
            drafter.runs(suit);
        }
        for (int column = 0; column < rules.ranks(); column++) {
            if (layout.sets(column) > 0 || !cores.isEmpty()) {
                drafter.sets(column);
            }
        }
        for (int spare = 0; spare < layout.spare; spare++) {
            drafter.absorbWild();
        }
        return drafter.drafts;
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
        for (int cell = Cell.of(0, suit); Cell.column(cell) < rules.columns(); cell = Cell.next(cell)) {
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
        Draft shortest = Collections.min(open, Comparator.comparingInt(Draft::size));
        for (Draft core : kept) {
            if (shortest.size() < rules.shortestRun() && core.isRun() && core.cell(core.first()) == cell) {
                core.places |= shortest.places;
                core.wilds |= shortest.wilds;
                open.remove(shortest);
                drafts.remove(shortest);
                return;
            }
        }
        open.remove(Collections.max(open, Comparator.comparingInt(run -> run.size() + (run.origin >= 0 ? 32 : 0))));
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
            if (draft.size() < (draft.isRun() ? rules.columns() : rules.suits())) {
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
