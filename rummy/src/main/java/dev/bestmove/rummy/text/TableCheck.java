package dev.bestmove.rummy.text;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.WildCards;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the faults of a table's groups, and of other cards that stand alone. */
public final class TableCheck {
    private TableCheck() {}

    /** Reads a table of which every group must be a meld. */
    public static List<Group> melds(Deck deck, WildCards wilds, String text, String field) {
        return readings(deck, wilds, text, field).stream()
                .map(meld -> meld.get(0))
                .toList();
    }

    /**
     * Reads a table of which every group must be a meld, and returns all the melds that each group could be. A group
     * has several if a wild card in it was typed without {@code =}. The one nearest to the typed order comes first.
     */
    public static List<List<Group>> readings(Deck deck, WildCards wilds, String text, String field) {
        List<List<Group>> melds = new ArrayList<>();
        DeckCount count = new DeckCount(deck);
        for (List<WrittenCard> group : CardReader.groups(deck, text, field)) {
            MeldReader reader = new MeldReader(deck, wilds, group);
            List<Group> readings = reader.readings();
            if (readings.isEmpty()) {
                throw group.get(0).error(field, deck.spaced(group) + " is no meld: " + reader.fault());
            }
            melds.add(readings);
            count.add(group, field);
        }
        return melds;
    }

    /** Reads cards, of which the deck must have enough. */
    public static int[] cards(Deck deck, String text, String field) {
        CardField cards = CardField.read(field, text, deck);
        new DeckCount(deck).add(cards, cards.cells(deck));
        return cards.cells(deck);
    }

    /** For each group, its first fault if it has one. */
    public static List<Optional<String>> faults(Deck deck, List<List<WrittenCard>> table, WildFields wild) {
        CompiledRules rules = deck.rules();
        // Only a false joker cannot be judged without the indicator.
        boolean falseJoker = rules.has(Feature.WILD_INDICATOR)
                && table.stream().flatMap(List::stream).anyMatch(written -> written.card() == Cell.JOKER);
        WildCards wilds = wild.read(deck, falseJoker);
        List<MeldReader> readers =
                table.stream().map(group -> new MeldReader(deck, wilds, group)).toList();
        // As many groups as a hand has pairs, and most of them pairs, are a claim to win with pairs.
        boolean pairs = rules.has(Feature.PAIRS)
                && readers.size() == rules.handSize() / 2
                && 2 * readers.stream().filter(MeldReader::isPair).count() > readers.size()
                && readers.stream().anyMatch(reader -> reader.meld().isEmpty());
        DeckCount count = new DeckCount(deck);
        count.add(wild.indicator(), wild.indicator().cells(deck));
        List<Optional<String>> faults = new ArrayList<>();
        for (int i = 0; i < readers.size(); i++) {
            List<WrittenCard> group = table.get(i);
            MeldReader reader = readers.get(i);
            List<String> reasons = new ArrayList<>();
            if (pairs ? !reader.isPair() : reader.meld().isEmpty()) {
                reasons.add(pairs ? "it is not a pair of identical " + deck.noun() + "s" : reader.fault());
            }
            group.forEach(written -> count.take(written.card()).ifPresent(reasons::add));
            faults.add(reasons.stream().findFirst());
        }
        return faults;
    }
}
