package dev.bestmove.rummy.referee;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.text.CardReader;
import dev.bestmove.rummy.text.Deck;
import dev.bestmove.rummy.text.TableCheck;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A seat's view as somebody gave it, field by field; null where a field was left out. With a log, the board follows
 * from it, and any other field must agree. Without one, the fields are the board, as for a person who joined late.
 */
public final class TypedSight {
    private static final Pattern ENTRY = Pattern.compile(
            "(?s)[" + MoveText.SPACES + "]*+([0-9])(?![\\p{L}\\p{M}\\p{Nd}_])[" + MoveText.SPACES + ":]*+(.*)");

    public int seat;
    public String hand = "";
    public List<String> log = List.of();
    public List<Integer> totals = List.of();
    public @Nullable Integer players;
    public @Nullable String upcard;
    public @Nullable String indicator;
    public @Nullable String cut;
    public @Nullable String drawn;
    public @Nullable String pile;
    public @Nullable String table;
    public @Nullable String taken;
    public @Nullable List<String> known;
    public @Nullable List<Integer> sizes;
    public @Nullable List<Integer> opened;
    public @Nullable List<Integer> dropped;
    public @Nullable Integer stock;
    public Board.@Nullable Phase phase;

    /** Throws the first fault that it finds. */
    public Sight read(DealRules rules) {
        Cards held = Cards.of(TableCheck.cards(rules.deck, hand, "hand"));
        Setup setup = setup(rules);
        Board board = log.isEmpty() ? new LateBoard(this, setup, held).board() : replay(setup);
        Sight sight = new Sight(board, seat, held, Pile.of(cards(rules, drawn, "drawn")));
        checkCards(sight);
        checkAgreement(sight);
        return sight;
    }

    private Setup setup(DealRules rules) {
        int count = IntStream.concat(
                        IntStream.of(
                                2,
                                seat + 1,
                                totals.size(),
                                sizes == null ? 0 : sizes.size(),
                                known == null ? 0 : known.size()),
                        IntStream.range(0, log.size()).map(index -> entrySeat(index) + 1))
                .max()
                .orElseThrow();
        if (sizes != null && sizes.size() < (players != null ? players : count)) {
            throw fault(
                    "sizes",
                    "sizes has " + Words.count(sizes.size(), "number")
                            + "; expected one for each seat, from seat 0, your own included");
        }
        int[] sums = Setup.totals(rules, players != null ? players : count, totals);
        Bounds.check("seat", seat, 0, sums.length - 1);
        int first = log.isEmpty() ? seat : Bounds.check("log", entrySeat(0), 0, sums.length - 1);
        int shown = card(rules, indicator, "indicator", rules.hasIndicator(), true);
        int named = card(rules, cut, "cut", rules.hasCut() && !rules.hasIndicator(), true);
        if (shown == Cell.JOKER) {
            throw fault("indicator", "the indicator cannot be a joker");
        }
        int turned = card(rules, upcard, "upcard", rules.hasUpcard(), !log.isEmpty());
        return new Setup(rules, first, sums, Math.max(shown, named), turned);
    }

    /** A field of one card, which the rules may have no use for. */
    static int card(DealRules rules, @Nullable String text, String field, boolean used, boolean needed) {
        boolean blank = text == null || text.isBlank();
        if (blank && used && needed) {
            throw fault(
                    field,
                    field + " is missing: it is the " + rules.deck.noun() + " that was turned up "
                            + (field.equals("upcard") ? "to begin the pile" : "to name the wild ones"));
        }
        if (!blank && !used) {
            throw fault(field, "these rules take no " + field + "; leave it out");
        }
        return text == null || blank
                ? Cell.NONE
                : CardReader.one(rules.deck, text, field).card();
    }

    static int[] cards(DealRules rules, @Nullable String text, String field) {
        return text == null ? new int[0] : CardReader.cells(rules.deck, text, field);
    }

    static InputException fault(String field, String message) {
        return InputException.invalid(message).in(field);
    }

    private Matcher entry(int index) {
        Matcher entry = ENTRY.matcher(log.get(index));
        if (!entry.matches()) {
            throw MoveText.numbered(
                    InputException.invalid("expected a seat and an action, as in \"1 discard KD\""),
                    index,
                    log.get(index),
                    "log");
        }
        return entry;
    }

    private int entrySeat(int index) {
        return Integer.parseInt(entry(index).group(1));
    }

    private Board replay(Setup setup) {
        Board board = new Board(setup);
        for (int index = 0; index < log.size(); index++) {
            try {
                Move move = MoveText.read(board, entry(index).group(2));
                if (entrySeat(index) != board.turn && board.phase != Board.Phase.OVER) {
                    throw Legality.broken("it is the turn of seat " + board.turn);
                }
                Legality.check(board, move);
                board = board.after(move);
            } catch (InputException fault) {
                throw MoveText.numbered(fault, index, log.get(index), "log");
            }
        }
        return board;
    }

    private void checkCards(Sight sight) {
        Board board = sight.board();
        Deck deck = sight.rules().deck;
        if (sight.hand().size() != board.size(seat)) {
            throw fault(
                    "hand",
                    "the hand has " + Words.count(sight.hand().size(), deck.noun()) + "; expected " + board.size(seat)
                            + (log.isEmpty() ? ", or one more before a discard" : " after this log"));
        }
        Cards lost = board.known(seat).minus(sight.hand());
        if (!lost.isEmpty()) {
            throw fault("hand", "the hand lacks " + deck.spaced(lost.cells()) + ", which it took from the pile");
        }
        List<int[]> places = new ArrayList<>(
                List.of(board.pile.cells(), board.onTable.cells(), sight.hand().cells()));
        IntStream.range(0, board.setup.players)
                .filter(other -> other != seat)
                .forEach(other -> places.add(board.known(other).cells()));
        places.add(board.setup.cut == Cell.NONE ? new int[0] : new int[] {board.setup.cut});
        int[] counts = new int[Cell.COUNT];
        places.stream().flatMapToInt(IntStream::of).forEach(card -> {
            if (++counts[card] > deck.rules().copiesOf(card)) {
                throw fault(
                        "hand",
                        "one " + deck.name(card) + " too many among the hand and the " + deck.noun()
                                + "s that have been seen: the deck has "
                                + deck.rules().copiesOf(card));
            }
        });
        for (int other = 0; other < board.setup.players; other++) {
            if (board.known(other).size() > board.size(other)) {
                throw fault(
                        log.isEmpty() ? "known" : "log",
                        "seat " + other + " is known to have more " + deck.noun() + "s than it holds");
            }
        }
    }

    private void checkAgreement(Sight sight) {
        Board board = sight.board();
        DealRules rules = sight.rules();
        int count = board.setup.players;
        agree("phase", phase == null || phase == board.phase, Words.name(board.phase));
        agree("stock", stock == null || stock == board.stock, board.stock);
        List<Integer> held = IntStream.range(0, count).mapToObj(board::size).toList();
        agree("sizes", sizes == null || sizes.equals(held), held);
        if (log.isEmpty()) {
            return;
        }
        agree(
                "pile",
                pile == null || Arrays.equals(cards(rules, pile, "pile"), board.pile.cells()),
                rules.deck.spaced(board.pile.cells()));
        agree(
                "table",
                table == null
                        || Cards.in(TableCheck.melds(rules.deck, board.setup.wilds, table, "table"))
                                .equals(board.onTable),
                MoveText.write(rules.deck, board.table));
        agree(
                "taken",
                taken == null || card(rules, taken, "taken", true, false) == board.taken,
                board.taken == Cell.NONE ? "" : rules.deck.name(board.taken));
        agree("opened", opened == null || Set.copyOf(opened).equals(Set.copyOf(board.openers())), board.openers());
        agree("dropped", dropped == null || Set.copyOf(dropped).equals(Set.copyOf(board.droppers())), board.droppers());
        for (int other = 0; known != null && other < known.size(); other++) {
            Cards logged = other < count ? board.known(other) : Cards.NONE;
            agree(
                    "known",
                    Cards.of(cards(rules, known.get(other), "known")).equals(logged),
                    rules.deck.spaced(logged.cells()) + " for seat " + other);
        }
    }

    private void agree(String field, boolean holds, Object found) {
        if (!holds) {
            throw fault(
                    field,
                    field + " does not agree with the "
                            + (log.isEmpty() ? "other fields, which give" : "log, which gives") + " \"" + found
                            + "\"; mend it, or leave it out");
        }
    }
}
