package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;

/** Finds the faults of a table's groups. */
final class TableCheck {
    private TableCheck() {}

    static List<Fault> faults(Table table, WildCards wilds) {
        Rules rules = table.rules;
        List<MeldReader> readers =
                table.typed.stream().map(group -> new MeldReader(wilds, group)).toList();
        // As many groups as a hand has pairs, and most of them pairs, are a claim to win with pairs.
        boolean pairs = rules.pairs()
                && readers.size() == rules.handSize() / 2
                && 2 * readers.stream().filter(MeldReader::isPair).count() > readers.size()
                && readers.stream().anyMatch(reader -> reader.meld().isEmpty());
        CardCount count = new CardCount(rules);
        List<Fault> faults = new ArrayList<>();
        for (int i = 0; i < readers.size(); i++) {
            List<Typed> group = table.typed.get(i);
            MeldReader reader = readers.get(i);
            List<String> reasons = new ArrayList<>();
            if (pairs ? !reader.isPair() : reader.meld().isEmpty()) {
                reasons.add(
                        pairs
                                ? "it is not a pair of identical "
                                        + rules.notation().noun() + "s"
                                : reader.fault());
            }
            group.forEach(typed -> count.take(typed.card()).ifPresent(reasons::add));
            if (!reasons.isEmpty()) {
                faults.add(new Fault(i + 1, Words.spaced(group), reasons.get(0)));
            }
        }
        return List.copyOf(faults);
    }
}
