package dev.bestmove.rummy.referee;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.text.CardReader;
import dev.bestmove.rummy.text.Deck;
import dev.bestmove.rummy.text.TableCheck;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes actions: {@code draw}, {@code discard KD}, {@code knock KD: AS 2S 3S}, {@code play r1 r2 r3}. */
public final class MoveText {
    private static final String FIELD = "action";
    /** The spaces of Unicode, for a character class. WebAssembly's patterns have no flag for them. */
    static final String SPACES = "\\t-\\r\\x85\\p{Z}";

    private static final Pattern PARTS = Pattern.compile("(?s)[" + SPACES + "]*+(\\p{L}*+)(.*)");

    private MoveText() {}

    /** The melds are checked, but not whether the action may be taken. */
    public static Move read(Board board, String text) {
        Setup setup = board.setup;
        Matcher parts = PARTS.matcher(text);
        if (!parts.matches() || parts.group(1).isEmpty()) {
            throw Words.expected(text, "an action, such as draw").in(FIELD);
        }
        Move.Kind kind = Words.choose(FIELD, parts.group(1), Move.Kind.values());
        // Blanks in place of what has been read keep the columns of an error right.
        String rest = " ".repeat(parts.start(2)) + parts.group(2);
        Deck deck = setup.rules.deck;
        return switch (kind) {
            case PLAY -> Move.play(TablePlay.chooseReading(board, TableCheck.readings(deck, setup.wilds, rest, FIELD)));
            case DISCARD -> Move.discard(card(deck, rest, kind));
            case DECLARE -> Move.of(kind, rest.isBlank() ? Cell.NONE : card(deck, rest, kind));
            case KNOCK -> knock(setup, rest);
            case PASS, TAKE, DRAW, DROP -> {
                if (!rest.isBlank()) {
                    throw Words.expected(rest.strip(), "nothing after " + Words.name(kind))
                            .in(FIELD);
                }
                yield Move.of(kind, Cell.NONE);
            }
        };
    }

    private static Move knock(Setup setup, String rest) {
        Deck deck = setup.rules.deck;
        int colon = rest.indexOf(':');
        String thrown = colon < 0 ? rest : rest.substring(0, colon);
        List<Group> melds = colon < 0
                ? List.of()
                : TableCheck.melds(deck, setup.wilds, " ".repeat(colon + 1) + rest.substring(colon + 1), FIELD);
        return new Move(Move.Kind.KNOCK, thrown.isBlank() ? Cell.NONE : card(deck, thrown, Move.Kind.KNOCK), melds);
    }

    private static int card(Deck deck, String text, Move.Kind kind) {
        if (text.isBlank()) {
            throw InputException.invalid(Words.name(kind) + " needs a " + deck.noun())
                    .in(FIELD);
        }
        return CardReader.one(deck, text, FIELD).card();
    }

    public static String write(Deck deck, Move move) {
        String head = Words.name(move.kind()) + (move.card() == Cell.NONE ? "" : " " + deck.name(move.card()));
        return move.melds().isEmpty()
                ? head
                : head + (move.kind() == Move.Kind.PLAY ? " " : ": ") + write(deck, move.melds());
    }

    public static String write(Deck deck, List<Group> melds) {
        return melds.stream().map(deck::spaced).collect(Collectors.joining(" | "));
    }

    /** An error in one of a list of actions, with its number from 1. */
    public static InputException numbered(InputException fault, int index, String text, String field) {
        return new InputException(
                        fault.kind(), "action " + (index + 1) + ", " + Words.quote(text) + ": " + fault.getMessage())
                .in(field);
    }
}
