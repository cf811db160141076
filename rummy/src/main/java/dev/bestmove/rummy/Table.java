package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import java.util.List;
import java.util.stream.Collectors;

/** Groups of cards on the table, which may or may not be melds. Get one from {@link Rules#table}. Immutable. */
public final class Table {
    final Rules rules;
    final List<List<Typed>> typed;

    Table(Rules rules, List<List<Typed>> typed) {
        this.rules = rules;
        this.typed = typed;
    }

    /** The table that a {@link Play#melds() play} leaves. */
    public static Table of(Rules rules, List<Meld> melds) {
        return rules.table(melds.stream().map(Meld::toString).collect(Collectors.joining("|")));
    }

    /** The groups, in the order given. */
    public List<List<Card>> groups() {
        return typed.stream().map(Typed::cards).toList();
    }

    @Override
    public String toString() {
        return typed.stream().map(Words::spaced).collect(Collectors.joining(" | "));
    }
}
