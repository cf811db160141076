package dev.bestmove.rummy;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.WildCards;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Scoring;
import dev.bestmove.rummy.text.Alphabet;
import dev.bestmove.rummy.text.CardField;
import dev.bestmove.rummy.text.CardReader;
import dev.bestmove.rummy.text.Deck;
import dev.bestmove.rummy.text.Script;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A game of rummy, as a value. Start from a preset, and change fields through {@link #toBuilder()}. Immutable;
 * rules with equal fields are equal. */
public final class Rules {
    /** Where wild cards come from. */
    public enum Wilds {
        /** The jokers. */
        JOKERS,
        /** The card one above an indicator. Jokers are false: they play as that card's face. */
        INDICATOR,
        /** The jokers, and every card of a rank that is named for the deal. */
        RANK
    }

    /** What a wild card may stand for. */
    public enum StandIns {
        /** Any card, even one whose copies are all in play. */
        ANY,
        /** Only a card that is not in the hand, and no two for the same one. */
        MISSING
    }

    /** What a player may do with the melds on the table. */
    public enum TableUse {
        /** There is no table. */
        NONE,
        /** Rearrange them freely, so long as every card ends in a meld. */
        REARRANGED,
        /** Lay cards off on them. With knocking, that is barred if they hold a whole hand, which is gin. */
        EXTENDED
    }

    /** What may be done with a wild card that lies on a table that is rearranged. */
    public enum TableJokers {
        /** It may be moved by any legal rearrangement. */
        FREE,
        /**
         * It stands for its card until that card takes its place, and must then be played. If that card comes from the
         * table, it stays there: the meld is not split in that turn.
         */
        REPLACED,
        /** The same, and until then its meld may only be added to. */
        LOCKED
    }

    /** The contest task: runs of four or more, with three jokers. */
    public static final Rules SKALE = new Builder()
            .notation(Notation.SKALE)
            .jokers(3)
            .shortestRun(4)
            .smallestSet(0)
            .standIns(StandIns.MISSING)
            .handLimit(52)
            .build();

    /** Rummikub, for two to four players. */
    public static final Rules RUMMIKUB = new Builder()
            .copies(2)
            .jokers(2)
            .tableUse(TableUse.REARRANGED)
            .opening(30)
            .costs(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13))
            .wildCost(30)
            .build();

    /** Gin rummy. */
    public static final Rules GIN = new Builder()
            .notation(Notation.CARDS)
            .handSize(10)
            .tableUse(TableUse.EXTENDED)
            .costs(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10))
            .goal(Goal.POINTS)
            .meldAll(true)
            .knock(10)
            .ginBonus(25)
            .bigGinBonus(31)
            .undercutBonus(25)
            .matchTo(100)
            .build();

    /** Gin as the EAAI 2021 challenge scored it: with no big gin. */
    public static final Rules GIN_EAAI = GIN.toBuilder().meldAll(false).build();

    /** Okey. */
    public static final Rules OKEY = new Builder()
            .copies(2)
            .jokers(2)
            .wilds(Wilds.INDICATOR)
            .handSize(14)
            .aceHigh(true)
            .pairs(true)
            .goal(Goal.POINTS)
            .build();

    /** Indian rummy, with 13 cards. */
    public static final Rules INDIAN = new Builder()
            .notation(Notation.CARDS)
            .copies(2)
            .jokers(2)
            .wilds(Wilds.RANK)
            .handSize(13)
            .aceHigh(true)
            .largestSet(0)
            .pureRuns(1)
            .furtherRun(true)
            .costs(List.of(10, 2, 3, 4, 5, 6, 7, 8, 9, 10))
            .wildCost(0)
            .cap(80)
            .firstDrop(20)
            .laterDrop(40)
            .goal(Goal.POINTS)
            .build();

    /** The one list of presets: the command line, the protocol and the page all take it from here. */
    private static final Map<String, Rules> PRESETS = new LinkedHashMap<>();

    static {
        PRESETS.put("skale", SKALE);
        PRESETS.put("rummikub", RUMMIKUB);
        PRESETS.put("gin", GIN);
        PRESETS.put("okey", OKEY);
        PRESETS.put("indian", INDIAN);
        PRESETS.put("gin-eaai", GIN_EAAI);
    }

    private static final Duration CUSTOM_RULES_LIMIT = Duration.ofSeconds(10);

    final Faces faces;
    final CompiledRules compiled;

    /** The same with the names of the cards. */
    final Deck named;

    /** The wild cards of a deal in which none is named. */
    final WildCards jokersOnly;

    /** By cell, the cards of the deck's suits and ranks, and the joker. */
    private final @Nullable Card[] owned = new Card[Cell.COUNT];

    private final Builder fields;
    /** Every field that bears on one turn, for comparing. */
    private final List<Object> values;

    /** Made when first asked for. It is immutable, so threads may race to do that. */
    private @Nullable DealRules dealRules;

    /** Set once these are found to equal a preset. Threads that race to do that write the same. */
    private boolean knownPreset;

    private Rules(Builder fields) {
        this.fields = fields;
        boolean recoloured = fields.notation == Notation.TILES && fields.suits <= 4;
        faces = Faces.of(fields.notation, recoloured ? fields.colours : fields.notation.script.letters());
        compiled = RulesCompiler.compile(this);
        jokersOnly = new WildCards(compiled, Cell.NONE, 0);
        named = new Deck(compiled, faces.alphabet);
        for (int cell = 0; cell < Cell.COUNT; cell++) {
            owned[cell] = named.hasFace(cell) ? faces.card(cell) : null;
        }
        values = List.of(
                notation(),
                suits(),
                ranks(),
                copies(),
                jokers(),
                shortestRun(),
                smallestSet(),
                largestSet(),
                aceHigh(),
                wilds(),
                standIns(),
                handSize(),
                handLimit(),
                meldAll(),
                tableUse(),
                tableJokers(),
                opening(),
                openingUsesTable(),
                pureRuns(),
                furtherRun(),
                pairs(),
                costs(),
                wildCost(),
                cap(),
                knock(),
                goal());
    }

    /** The names of the presets. */
    public static List<String> names() {
        return List.copyOf(PRESETS.keySet());
    }

    /** The preset with one of the {@link #names}, in either case. */
    public static Rules named(String name) {
        return Words.lookUp("rules", name, PRESETS);
    }

    /**
     * These rules in the colours of the tiles in a text, which should be all of a position. Some sets have green in
     * place of another colour; under the rules returned, such tiles are read, and answers name them.
     */
    public Rules withColoursOf(String text) {
        String colours = notation() == Notation.TILES ? Alphabet.tileLetters(text, suits()) : faces.alphabet.letters();
        if (colours.equals(faces.alphabet.letters())) {
            return this;
        }
        Builder recoloured = toBuilder();
        recoloured.colours = colours;
        return recoloured.build();
    }

    /** Reads a hand, such as {@code "r1 r2 b7 J"}. */
    public Hand hand(String text) {
        return new Hand(this, CardField.read("hand", text, named));
    }

    /** Reads a table, with a bar or a new line between melds: {@code "r3 r4 r5 | k7 r7 o7"}. */
    public Table table(String text) {
        return new Table(this, CardReader.groups(named, text, "table"));
    }

    /** Every card of the deck, as often as it occurs, by suit and rank and then the jokers. */
    public List<Card> deck() {
        List<Card> deck = new ArrayList<>();
        for (int card : compiled.faces()) {
            deck.addAll(Collections.nCopies(compiled.copiesOf(card), faces.card(card)));
        }
        return List.copyOf(deck);
    }

    /** Whether the deck and the hand are about as small as those of the presets. */
    public boolean isStandardSize() {
        return suits() <= 4
                && ranks() <= 13
                && copies() <= 3
                && jokers() <= 4
                && (shortestRun() == 3 || copies() == 1)
                && (wilds() == Wilds.JOKERS || handSize() > 0)
                && handSize() <= 21
                && (tableUse() != TableUse.EXTENDED || handSize() > 0);
    }

    /** What a card of this rank costs when it is left in hand, and is worth in an opening. */
    public int cost(int rank) {
        return compiled.cost(rank);
    }

    /** All the time needed under a preset, in whatever colours, and otherwise a limit. */
    Effort defaultEffort() {
        if (!knownPreset) {
            knownPreset = PRESETS.values().stream().anyMatch(preset -> preset.values.equals(values));
        }
        return knownPreset ? Effort.FULL : Effort.FULL.until(Deadline.after(CUSTOM_RULES_LIMIT));
    }

    /** What a referee needs. It refuses rules that describe no whole deal. */
    DealRules dealRules() {
        DealRules known = dealRules;
        if (known == null) {
            known = new DealRules(named, scoring(), isStandardSize());
            dealRules = known;
        }
        return known;
    }

    private Scoring scoring() {
        return new Scoring(ginBonus(), bigGinBonus(), undercutBonus(), matchTo(), firstDrop(), laterDrop());
    }

    @SuppressWarnings("ReferenceEquality") // Each card has one instance.
    boolean owns(Card card) {
        return owned[card.cell] == card;
    }

    /** Cards that a program gave for a field, checked to be of this deck. */
    CardField field(String name, List<Card> cards) {
        int[] cells = new int[cards.size()];
        long bits = 0;
        for (int i = 0; i < cells.length; i++) {
            Card card = cards.get(i);
            if (!owns(card)) {
                throw InputException.invalid("the deck has no " + card).in(name);
            }
            cells[i] = card.cell;
            bits |= card.bit;
        }
        return CardField.ofCards(name, cells, bits);
    }

    /** How cards are written. */
    public Notation notation() {
        return fields.notation;
    }

    /** The number of suits or colours, 1 to 8. */
    public int suits() {
        return fields.suits;
    }

    /** The number of ranks, 2 to 26. */
    public int ranks() {
        return fields.ranks;
    }

    /** How often the deck has each card, 1 to 4. */
    public int copies() {
        return fields.copies;
    }

    /** The number of printed jokers, 0 to 8. */
    public int jokers() {
        return fields.jokers;
    }

    /** The fewest cards in a run, 2 to 6. */
    public int shortestRun() {
        return fields.shortestRun;
    }

    /** The fewest cards in a set; 0 if there are no sets. */
    public int smallestSet() {
        return fields.smallestSet;
    }

    /** The most cards in a set: one of each suit, or more where wild cards may pass that; 0 for no limit. */
    public int largestSet() {
        return fields.largestSet == null ? suits() : fields.largestSet;
    }

    /** Whether 1 may follow the highest rank, ending the run. */
    public boolean aceHigh() {
        return fields.aceHigh;
    }

    /** Where wild cards come from. */
    public Wilds wilds() {
        return fields.wilds;
    }

    /** What a wild card may stand for. */
    public StandIns standIns() {
        return fields.standIns;
    }

    /** The cards in a hand, which may have one more before its discard; 0 for any number and no discard. */
    public int handSize() {
        return fields.handSize;
    }

    /** The most cards in a hand; 0 for no limit. */
    public int handLimit() {
        return fields.handLimit;
    }

    /** Whether a hand with one card too many needs no discard if it all melds. */
    public boolean meldAll() {
        return fields.meldAll;
    }

    /** What may be done with the table. */
    public TableUse tableUse() {
        return fields.tableUse;
    }

    /** What may be done with the wild cards on the table. */
    public TableJokers tableJokers() {
        return fields.tableJokers;
    }

    /** What a player's first melds must be worth. */
    public int opening() {
        return fields.opening;
    }

    /** Whether a player may go on to use the table in the opening turn. */
    public boolean openingUsesTable() {
        return fields.openingUsesTable;
    }

    /** The runs with no stand-in, 0 to 3, without which no meld is free. */
    public int pureRuns() {
        return fields.pureRuns;
    }

    /** Whether one more run, pure or not, is needed before any other meld is free. */
    public boolean furtherRun() {
        return fields.furtherRun;
    }

    /** Whether a hand of nothing but pairs of identical cards costs nothing. */
    public boolean pairs() {
        return fields.pairs;
    }

    /** What a card left in hand costs, by rank from 1; the last number serves all higher ranks. */
    public List<Integer> costs() {
        return fields.costs;
    }

    /** What a wild card left in hand costs. */
    public int wildCost() {
        return fields.wildCost;
    }

    /** The highest penalty; 0 for no cap. */
    public int cap() {
        return fields.cap;
    }

    /** The highest penalty at which a hand may knock; 0 if there is no knocking. */
    public int knock() {
        return fields.knock;
    }

    /** What gin scores beside the defender's deadwood, in a whole deal with knocking. */
    public int ginBonus() {
        return fields.ginBonus;
    }

    /** The same for big gin. */
    public int bigGinBonus() {
        return fields.bigGinBonus;
    }

    /** What a defender with no more deadwood than the knocker scores beside the difference. */
    public int undercutBonus() {
        return fields.undercutBonus;
    }

    /** The total that wins a match of deals with knocking; 0 if each deal stands alone. */
    public int matchTo() {
        return fields.matchTo;
    }

    /** What it costs to drop out before one's first turn, where losers pay their penalty; 0 if nobody may drop. */
    public int firstDrop() {
        return fields.firstDrop;
    }

    /** What it costs after that turn; 0 if nobody may drop then. */
    public int laterDrop() {
        return fields.laterDrop;
    }

    /** The goal, unless a position sets another. */
    public Goal goal() {
        return fields.goal;
    }

    /** A builder that starts from these rules. */
    public Builder toBuilder() {
        return fields.copy();
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return this == other
                || other instanceof Rules that
                        && faces == that.faces
                        && values.equals(that.values)
                        && scoring().equals(that.scoring());
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** Changes fields of a set of rules. Each method sets what the {@link Rules} method of its name returns. */
    public static final class Builder implements Cloneable {
        private Notation notation = Notation.TILES;
        private int suits = 4;
        private int ranks = 13;
        private int copies = 1;
        private int jokers;
        private int shortestRun = 3;
        private int smallestSet = 3;
        private @Nullable Integer largestSet;
        private String colours = Script.TILES.letters();
        private TableJokers tableJokers = TableJokers.FREE;
        private boolean aceHigh;
        private Wilds wilds = Wilds.JOKERS;
        private StandIns standIns = StandIns.ANY;
        private int handSize;
        private int handLimit;
        private boolean meldAll;
        private TableUse tableUse = TableUse.NONE;
        private int opening;
        private boolean openingUsesTable;
        private int pureRuns;
        private boolean furtherRun;
        private boolean pairs;
        private List<Integer> costs = List.of(1);
        private int wildCost = 1;
        private int cap;
        private int knock;
        private int ginBonus;
        private int bigGinBonus;
        private int undercutBonus;
        private int matchTo;
        private int firstDrop;
        private int laterDrop;
        private Goal goal = Goal.CARDS;

        private Builder() {}

        /** See {@link Rules#notation()}. */
        public Builder notation(Notation notation) {
            this.notation = notation;
            return this;
        }

        /** See {@link Rules#suits()}. */
        public Builder suits(int suits) {
            this.suits = suits;
            return this;
        }

        /** See {@link Rules#ranks()}. */
        public Builder ranks(int ranks) {
            this.ranks = ranks;
            return this;
        }

        /** See {@link Rules#copies()}. */
        public Builder copies(int copies) {
            this.copies = copies;
            return this;
        }

        /** See {@link Rules#jokers()}. */
        public Builder jokers(int jokers) {
            this.jokers = jokers;
            return this;
        }

        /** See {@link Rules#shortestRun()}. */
        public Builder shortestRun(int shortestRun) {
            this.shortestRun = shortestRun;
            return this;
        }

        /** See {@link Rules#smallestSet()}. */
        public Builder smallestSet(int smallestSet) {
            this.smallestSet = smallestSet;
            return this;
        }

        /** See {@link Rules#largestSet()}. Unless it is set to more, it follows the number of suits. */
        public Builder largestSet(int largestSet) {
            this.largestSet = largestSet;
            return this;
        }

        /** See {@link Rules#tableJokers()}. */
        public Builder tableJokers(TableJokers tableJokers) {
            this.tableJokers = tableJokers;
            return this;
        }

        /** See {@link Rules#aceHigh()}. */
        public Builder aceHigh(boolean aceHigh) {
            this.aceHigh = aceHigh;
            return this;
        }

        /** See {@link Rules#wilds()}. */
        public Builder wilds(Wilds wilds) {
            this.wilds = wilds;
            return this;
        }

        /** See {@link Rules#standIns()}. */
        public Builder standIns(StandIns standIns) {
            this.standIns = standIns;
            return this;
        }

        /** See {@link Rules#handSize()}. */
        public Builder handSize(int handSize) {
            this.handSize = handSize;
            return this;
        }

        /** See {@link Rules#handLimit()}. */
        public Builder handLimit(int handLimit) {
            this.handLimit = handLimit;
            return this;
        }

        /** See {@link Rules#meldAll()}. */
        public Builder meldAll(boolean meldAll) {
            this.meldAll = meldAll;
            return this;
        }

        /** See {@link Rules#tableUse()}. */
        public Builder tableUse(TableUse tableUse) {
            this.tableUse = tableUse;
            return this;
        }

        /** See {@link Rules#opening()}. */
        public Builder opening(int opening) {
            this.opening = opening;
            return this;
        }

        /** See {@link Rules#openingUsesTable()}. */
        public Builder openingUsesTable(boolean openingUsesTable) {
            this.openingUsesTable = openingUsesTable;
            return this;
        }

        /** See {@link Rules#pureRuns()}. */
        public Builder pureRuns(int pureRuns) {
            this.pureRuns = pureRuns;
            return this;
        }

        /** See {@link Rules#furtherRun()}. */
        public Builder furtherRun(boolean furtherRun) {
            this.furtherRun = furtherRun;
            return this;
        }

        /** See {@link Rules#pairs()}. */
        public Builder pairs(boolean pairs) {
            this.pairs = pairs;
            return this;
        }

        /** See {@link Rules#costs()}. */
        public Builder costs(List<Integer> costs) {
            this.costs = List.copyOf(costs);
            return this;
        }

        /** See {@link Rules#wildCost()}. */
        public Builder wildCost(int wildCost) {
            this.wildCost = wildCost;
            return this;
        }

        /** See {@link Rules#cap()}. */
        public Builder cap(int cap) {
            this.cap = cap;
            return this;
        }

        /** See {@link Rules#knock()}. */
        public Builder knock(int knock) {
            this.knock = knock;
            return this;
        }

        /** See {@link Rules#ginBonus()}. */
        public Builder ginBonus(int ginBonus) {
            this.ginBonus = ginBonus;
            return this;
        }

        /** See {@link Rules#bigGinBonus()}. */
        public Builder bigGinBonus(int bigGinBonus) {
            this.bigGinBonus = bigGinBonus;
            return this;
        }

        /** See {@link Rules#undercutBonus()}. */
        public Builder undercutBonus(int undercutBonus) {
            this.undercutBonus = undercutBonus;
            return this;
        }

        /** See {@link Rules#matchTo()}. */
        public Builder matchTo(int matchTo) {
            this.matchTo = matchTo;
            return this;
        }

        /** See {@link Rules#firstDrop()}. */
        public Builder firstDrop(int firstDrop) {
            this.firstDrop = firstDrop;
            return this;
        }

        /** See {@link Rules#laterDrop()}. */
        public Builder laterDrop(int laterDrop) {
            this.laterDrop = laterDrop;
            return this;
        }

        /** See {@link Rules#goal()}. */
        public Builder goal(Goal goal) {
            this.goal = goal;
            return this;
        }

        private Builder copy() {
            try {
                return (Builder) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }

        /** Checks each field's range, and the fields against each other. */
        public Rules build() {
            Builder fields = copy();
            fields.largestSet = Objects.equals(largestSet, suits) ? null : largestSet;
            Rules rules = new Rules(fields);
            Consistency.check(rules);
            return rules;
        }
    }
}
