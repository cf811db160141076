package dev.bestmove.rummy.referee;

import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.text.TableCheck;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the board of a view that has no log, at the turn of its seat. */
record LateBoard(TypedSight typed, Setup setup, Cards hand) {
    Board board() {
        DealRules rules = setup.rules;
        Board board = new Board(setup);
        if (rules.style == DealRules.Style.TABLE) {
            refuse("pile", typed.pile);
            refuse("taken", typed.taken);
            table(board);
        } else {
            refuse("table", typed.table);
            pile(board);
        }
        List<String> known = typed.known == null ? List.of() : typed.known;
        for (int seat = 0; seat < Bounds.check("known", known.size(), 0, setup.players); seat++) {
            board.known[seat] = Cards.of(TableCheck.cards(rules.deck, known.get(seat), "known"));
        }
        if (board.taken != Cell.NONE && !board.known[board.turn].has(board.taken)) {
            board.known[board.turn] = board.known[board.turn].with(board.taken);
        }
        dropped(board);
        count(board);
        opened(board);
        return board;
    }

    /** Without the racks' sizes nothing can be inferred, so all are taken to have opened once the table has a meld. */
    private void opened(Board board) {
        DealRules rules = setup.rules;
        if (typed.opened != null && !typed.opened.isEmpty() && rules.turn.opening() == 0) {
            throw TypedSight.fault("opened", "these rules have no opening; leave opened out");
        }
        if (rules.style != DealRules.Style.TABLE) {
            return;
        }
        boolean sized = typed.sizes != null
                ? typed.sizes.equals(
                        IntStream.range(0, setup.players).mapToObj(board::size).toList())
                : typed.stock != null && setup.players == 2;
        if (typed.opened == null || rules.turn.opening() == 0) {
            board.opened = sized ? new Openers(board).infer() : board.table.isEmpty() ? 0 : -1;
        } else {
            board.opened = seats("opened", typed.opened);
            if (sized) {
                new Openers(board).check(board.opened);
            }
        }
    }

    private static void refuse(String field, @Nullable String text) {
        if (text != null && !text.isBlank()) {
            throw TypedSight.fault(field, "these rules take no " + field + " in a view; leave it out");
        }
    }

    private void table(Board board) {
        board.table = TableCheck.melds(setup.rules.deck, setup.wilds, typed.table == null ? "" : typed.table, "table");
        board.onTable = Cards.in(board.table);
        if (hand.isEmpty()) {
            throw TypedSight.fault("hand", "the rack is empty, so the deal is over");
        }
        int others =
                setup.rules.all.size() - hand.size() - board.onTable.size() - (typed.stock == null ? 0 : typed.stock);
        int each = others / (setup.players - 1);
        for (int seat = 0; seat < setup.players; seat++) {
            int size = typed.sizes != null && seat < typed.sizes.size()
                    ? typed.sizes.get(seat)
                    : typed.stock == null
                            ? Math.min(setup.rules.dealt, each)
                            : each + (seat == board.next(board.turn) ? others % (setup.players - 1) : 0);
            if (seat != board.turn && (size < 1 || size > setup.rules.all.size())) {
                throw TypedSight.fault(
                        typed.sizes != null ? "sizes" : "stock", "that leaves seat " + seat + " a rack of " + size);
            }
            board.racks[seat] = seat == board.turn ? hand.size() : size;
        }
    }

    private void pile(Board board) {
        boolean drawn = hand.size() > setup.rules.dealt;
        if (typed.pile != null) {
            board.pile = Pile.of(TableCheck.cards(setup.rules.deck, typed.pile, "pile"));
            if (setup.upcard != Cell.NONE && IntStream.of(board.pile.cells()).noneMatch(card -> card == setup.upcard)) {
                throw TypedSight.fault(
                        "upcard",
                        "upcard is the first card of the deal's pile, not its top one; with a pile,"
                                + " leave it out, and put the card on offer last in the pile");
            }
        }
        if (board.pile.size() == 0 && !drawn && setup.rules.hasUpcard()) {
            throw TypedSight.fault(
                    "pile", "give the pile, with the card on offer last; or at the start of a deal, the upcard");
        }
        board.thrown = board.pile.size() > 1 || board.pile.top() != setup.upcard;
        boolean offer = board.phase == Board.Phase.OFFER
                && (typed.phase == null ? typed.pile == null : typed.phase == board.phase);
        board.phase = drawn ? Board.Phase.DISCARD : offer ? Board.Phase.OFFER : Board.Phase.DRAW;
        board.taken = TypedSight.card(setup.rules, typed.taken, "taken", true, false);
        if (board.taken != Cell.NONE && !drawn) {
            throw TypedSight.fault(
                    "taken", "taken is the card just taken from the pile, so the hand has one more than was dealt");
        }
    }

    private void dropped(Board board) {
        board.dropped = typed.dropped == null ? 0 : seats("dropped", typed.dropped);
        if (board.dropped != 0 && setup.rules.dropCost(false) + setup.rules.dropCost(true) == 0) {
            throw TypedSight.fault("dropped", "these rules allow no drop");
        }
        if (board.hasDropped(board.turn) || Integer.bitCount(board.dropped) >= setup.players - 1) {
            throw TypedSight.fault("dropped", "this seat and one other must still be playing");
        }
    }

    /** The stock is what is nowhere else, and how far it has shrunk tells how far the deal is. */
    private void count(Board board) {
        int atStart = board.stock;
        int held = IntStream.range(0, setup.players).map(board::size).sum();
        board.stock = setup.rules.all.size()
                - held
                - board.pile.size()
                - board.onTable.size()
                - (setup.cut == Cell.NONE ? 0 : 1);
        if (board.phase == Board.Phase.DRAW) {
            board.phase = setup.rules.phaseAfterDiscard(board.stock);
        }
        if (board.stock < setup.rules.smallestStock() || board.phase == Board.Phase.OVER) {
            throw TypedSight.fault(
                    board.phase == Board.Phase.PLAY ? "sizes" : "pile",
                    "that leaves a stock of " + board.stock + ", so the deal would be over");
        }
        if (typed.stock != null && typed.sizes == null && board.phase == Board.Phase.PLAY && typed.stock > atStart) {
            throw TypedSight.fault("stock", "the stock began with " + atStart + ", so it cannot have " + typed.stock);
        }
        int takes = Arrays.stream(board.known).mapToInt(Cards::size).sum();
        board.turnsUnseen = Math.max(0, atStart - board.stock + takes) / setup.players;
        board.begun = board.turnsUnseen > 0 ? ~board.dropped : 0;
    }

    private int seats(String field, List<Integer> seats) {
        return seats.stream()
                .mapToInt(seat -> 1 << Bounds.check(field, seat, 0, setup.players - 1))
                .reduce(0, (mask, bit) -> mask | bit);
    }
}
