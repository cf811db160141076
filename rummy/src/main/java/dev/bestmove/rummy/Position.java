package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A hand, a table and the state of the turn, checked against the rules. Immutable. */
public final class Position {
    final Rules rules;
    final WildCards wilds;
    final List<Card> hand;
    final List<Meld> table;
    final Options options;
    /** Whether the hand has one card too many. */
    final boolean discards;
    /** By cell, with all wild cards at {@link Card#JOKER}. */
    final byte[] inHand = new byte[Card.JOKER + 1];

    final byte[] onTable;
    /** The hand as a bit for each card, 16 bits a suit; of use only where there is one copy of 13 ranks or fewer. */
    final long bits;
    /** The tables that answer this position by themselves, if it is that simple. */
    final @Nullable SuitTables suitTables;

    static final byte[] NOTHING = new byte[Card.JOKER + 1];

    /** {@code gone} has the cards known to be elsewhere; {@code loose} tells that we arranged the table. */
    record Options(Goal goal, boolean opened, boolean keepJokers, boolean lookAhead, boolean loose, List<Card> gone) {}

    Position(WildCards wilds, List<Card> hand, List<Meld> table, Options options, boolean discards) {
        this.wilds = wilds;
        this.hand = hand;
        this.table = table;
        this.options = options;
        this.discards = discards;
        rules = wilds.rules();
        long mask = 0;
        for (Card card : hand) {
            inHand[wilds.face(card)]++;
            mask |= 1L << 16 * card.suit() + card.rank() - 1;
        }
        bits = mask;
        onTable = table.isEmpty() ? NOTHING : new byte[Card.JOKER + 1];
        for (Meld meld : table) {
            for (Meld.Place place : meld.places()) {
                onTable[wilds.face(place.card())]++;
            }
        }
        suitTables =
                table.isEmpty() && options.opened && SuitTables.suit(rules) ? rules.suitTables(options.goal) : null;
    }

    /** The same turn once a card has been set aside as its discard. */
    Position without(Card discard) {
        List<Card> rest = new ArrayList<>(hand);
        rest.remove(discard);
        return new Position(wilds, rest, table, options, false);
    }

    /** Begins a position. Unless changed: no table, the player has opened, and the goal is that of the rules. */
    public static Builder of(Hand hand) {
        return new Builder(hand);
    }

    /** The rules. */
    public Rules rules() {
        return rules;
    }

    /** The hand. */
    public List<Card> hand() {
        return hand;
    }

    /** The melds on the table; loose cards have been arranged. */
    public List<Meld> table() {
        return table;
    }

    /** Whether a card is wild in this deal. */
    public boolean isWild(Card card) {
        return wilds.isWild(card);
    }

    /** Collects a position. */
    public static final class Builder {
        private final Rules rules;
        private final Hand hand;
        private List<List<Typed>> table = List.of();
        private Goal goal;
        private boolean opened = true;
        private boolean keepJokers;
        private boolean lookAhead;
        private String indicator = "";
        private String wild = "";
        private String seen = "";

        private Builder(Hand hand) {
            this.hand = hand;
            rules = hand.rules;
            goal = rules.goal();
        }

        /** The table, read under the same rules as the hand. */
        public Builder table(Table table) {
            if (!table.rules.equals(rules)) {
                throw new IllegalArgumentException("the hand and the table were read under different rules");
            }
            this.table = table.typed;
            return this;
        }

        /** What makes a play the best. */
        public Builder goal(Goal goal) {
            this.goal = goal;
            return this;
        }

        /** Whether the player has made the opening play already. */
        public Builder opened(boolean opened) {
            this.opened = opened;
            return this;
        }

        /** Whether wild cards stay in the hand, unless laying them empties it. */
        public Builder keepJokers(boolean keepJokers) {
            this.keepJokers = keepJokers;
            return this;
        }

        /** Whether, among equally good discards, a play names the one that advice ranks first. That takes longer. */
        public Builder lookAhead(boolean lookAhead) {
            this.lookAhead = lookAhead;
            return this;
        }

        /** The card turned up, where the next one in its suit is wild. */
        public Builder indicator(String card) {
            indicator = card;
            return this;
        }

        /** The rank that is wild, such as {@code "7"}; {@code "J"} means jacks. */
        public Builder wild(String rank) {
            wild = rank;
            return this;
        }

        /** Cards that are known to be gone, and so cannot be drawn. Only advice and looking ahead use them. */
        public Builder seen(String cards) {
            seen = cards;
            return this;
        }

        /** Checks the cards against the deck, the melds against the rules, and the hand's size. */
        public Position build() {
            return build(Rummy.defaultEffort(rules));
        }

        /** The same, with an effort for arranging loose cards. */
        public Position build(Effort effort) {
            WildCards wilds = WildCards.of(rules, indicator, wild, true);
            CardCount count = new CardCount(rules);
            List<Typed> shown = CardReader.cards(rules, indicator, "indicator");
            List<Typed> gone = new ArrayList<>(CardReader.cards(rules, seen, "seen"));
            for (List<Typed> group : table) {
                count.add(group, "table");
            }
            count.add(hand.typed, "hand");
            count.add(shown, "indicator");
            count.add(gone, "seen");
            gone.addAll(shown);
            checkSize();
            List<Meld> melds = melds(wilds);
            boolean loose = melds.size() < table.size();
            Options options = new Options(goal, opened, keepJokers, lookAhead, loose, Typed.cards(gone));
            boolean discards = rules.handSize() > 0 && hand.typed.size() > rules.handSize();
            return new Position(wilds, hand.cards(), loose ? arranged(wilds, effort) : melds, options, discards);
        }

        private void checkSize() {
            int size = hand.typed.size();
            int due = rules.handSize();
            boolean layingOff = !table.isEmpty() && rules.tableUse() == Rules.TableUse.EXTENDED;
            String expected = "";
            if (due > 0 && size != due && (layingOff || size != due + 1)) {
                expected = layingOff ? due + " when there is a table" : due + ", or " + (due + 1) + " before a discard";
            } else if (rules.handLimit() > 0 && size > rules.handLimit()) {
                expected = "at most " + rules.handLimit();
            }
            if (!expected.isEmpty()) {
                throw InputException.invalid("the hand has "
                                + Words.count(size, rules.notation().noun()) + "; expected " + expected)
                        .in("hand");
            }
        }

        /** The table's melds, or none if it is one list of loose cards. */
        private List<Meld> melds(WildCards wilds) {
            List<Meld> melds = new ArrayList<>();
            for (List<Typed> group : table) {
                if (rules.tableUse() == Rules.TableUse.NONE) {
                    throw group.get(0).error("table", "these rules have no table; leave it out");
                }
                MeldReader reader = new MeldReader(wilds, group);
                Optional<Meld> meld = reader.meld();
                if (meld.isEmpty() && (table.size() > 1 || rules.tableUse() != Rules.TableUse.REARRANGED)) {
                    throw group.get(0).error("table", Words.spaced(group) + " is no meld: " + reader.fault());
                }
                meld.ifPresent(melds::add);
            }
            return List.copyOf(melds);
        }

        private List<Meld> arranged(WildCards wilds, Effort effort) {
            List<Typed> loose = table.get(0);
            String cards = "loose " + rules.notation().noun() + "s";
            for (Typed typed : loose) {
                if (rules.tableJokers() != Rules.TableJokers.FREE && wilds.isWild(typed.card())) {
                    throw typed.error(
                            "table",
                            "among " + cards + " it is unknown what " + typed.card()
                                    + " stands for, which matters under these rules; put | between the melds");
                }
            }
            Options options = new Options(Goal.CARDS, true, false, false, false, List.of());
            Position pool = new Position(wilds, Typed.cards(loose), List.of(), options, false);
            Play play = Rummy.withScorer(effort, scorer -> Answer.find(pool, scorer));
            if (!play.left().isEmpty() && !play.optimal()) {
                throw InputException.limit(
                                "the time ran out while arranging the " + cards + "; put | between the melds")
                        .in("table");
            }
            if (!play.left().isEmpty()) {
                throw loose.get(0)
                        .error(
                                "table",
                                "the table is no meld (" + new MeldReader(wilds, loose).fault()
                                        + "), and as " + cards + " it cannot be arranged: at best "
                                        + Words.spaced(play.left()) + " would be left over");
            }
            return play.melds().stream()
                    .map(meld -> new Meld(
                            meld.kind(),
                            meld.places().stream()
                                    .map(p -> new Meld.Place(p.card(), p.as(), false))
                                    .toList()))
                    .toList();
        }
    }
}
