package dev.bestmove.api.rummy;

import dev.bestmove.rummy.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds the fields that a rules file changes to no effect, because another field switches their rule off. Such a file
 * is not refused, since people have stored it, and records of games played under it.
 */
final class UnusedFields {
    private final Rules preset;
    private final Rules rules;
    private final List<String> sentences = new ArrayList<>();

    private UnusedFields(Rules preset, Rules rules) {
        this.preset = preset;
        this.rules = rules;
    }

    /** A sentence for each such field. One that keeps its preset's value, or is switched off too, is not named. */
    static Optional<String> note(Rules preset, Rules rules) {
        UnusedFields fields = new UnusedFields(preset, rules);
        boolean knocks = rules.knock() > 0;
        boolean drops = !knocks && rules.handSize() > 0 && rules.wilds() != Rules.Wilds.INDICATOR;
        String noDrops = "only a game that is scored like Indian rummy has drops";
        boolean wilds = RummyRules.hasWildCards(rules);
        String noWilds = "no card is wild";
        fields.check("ginBonus", Rules::ginBonus, knocks || rules.ginBonus() == 0, "knock is 0");
        fields.check("undercutBonus", Rules::undercutBonus, knocks || rules.undercutBonus() == 0, "knock is 0");
        fields.check(
                "bigGinBonus",
                Rules::bigGinBonus,
                knocks && rules.meldAll() || rules.bigGinBonus() == 0,
                knocks ? "meldAll is false" : "knock is 0");
        fields.check("firstDrop", Rules::firstDrop, drops || rules.firstDrop() == 0, noDrops);
        fields.check("laterDrop", Rules::laterDrop, drops || rules.laterDrop() == 0, noDrops);
        fields.check("meldAll", Rules::meldAll, rules.handSize() > 0 || !rules.meldAll(), "handSize is 0");
        fields.check(
                "handLimit",
                Rules::handLimit,
                rules.handSize() == 0 || rules.handLimit() == 0,
                "handSize sets the size of a hand");
        fields.check("openingUsesTable", Rules::openingUsesTable, rules.opening() > 0, "opening is 0");
        fields.check("wildCost", Rules::wildCost, wilds, noWilds);
        fields.check("standIns", Rules::standIns, wilds, noWilds);
        fields.check("tableJokers", Rules::tableJokers, wilds, noWilds);
        if (rules.largestSet() != rules.suits()) {
            boolean missing = rules.standIns() == Rules.StandIns.MISSING;
            String reason = !wilds ? noWilds : missing ? "standIns is missing" : "smallestSet is 0";
            fields.check("largestSet", Rules::largestSet, wilds && !missing && rules.smallestSet() > 0, reason);
        }
        if (rules.costs().size() > rules.ranks() && !rules.costs().equals(preset.costs())) {
            fields.sentences.add("The rules' costs after the first " + rules.ranks()
                    + " have no effect, because there are no more ranks.");
        }
        return Optional.of(String.join(" ", fields.sentences)).filter(text -> !text.isEmpty());
    }

    private void check(String field, Function<Rules, Object> value, boolean used, String reason) {
        if (!used && !value.apply(rules).equals(value.apply(preset))) {
            sentences.add("The rules' " + field + " has no effect, because " + reason + ".");
        }
    }
}
