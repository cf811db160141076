package dev.bestmove.rummy.referee;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Group;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that every player knows of a deal. It has no hidden card, and goes from one action to the next without any. It is
 * never changed once it has been handed out.
 */
public final class Board implements Cloneable {
    /** What the player to act must decide. */
    public enum Phase {
        OFFER,
        DRAW,
        DISCARD,
        PLAY,
        OVER
    }

    public final Setup setup;

    int turn;
    Phase phase;
    int stock;
    Pile pile;
    /** Whether the pile's top card was put there by a player. */
    boolean thrown;
    /** The card taken from the pile in this turn. */
    int taken = Cell.NONE;

    List<Group> table = List.of();
    Cards onTable = Cards.NONE;
    /** By seat: the cards taken from the pile and not thrown since. */
    Cards[] known;
    /** By seat, where hands have no fixed size. */
    int[] racks;

    // A bit for each seat.
    int opened;
    int begun;
    int dropped;

    /** In a row. */
    int passes;

    /** About how many turns each seat had before the first action seen. */
    int turnsUnseen;

    private int actions;
    private @Nullable Event last;

    /** The board before the first action. */
    Board(Setup setup) {
        DealRules rules = setup.rules;
        this.setup = setup;
        turn = setup.first;
        phase = switch (rules.style) {
            case KNOCK -> Phase.OFFER;
            case DECLARE -> Phase.DRAW;
            case TABLE -> Phase.PLAY;
        };
        stock = rules.stock(setup.players);
        pile = setup.upcard == Cell.NONE ? Pile.EMPTY : Pile.EMPTY.with(setup.upcard);
        known = new Cards[setup.players];
        Arrays.fill(known, Cards.NONE);
        racks = new int[setup.players];
        Arrays.fill(racks, rules.dealt);
    }

    /** The board after a move that {@link Legality} allows. */
    Board after(Move move) {
        Board next = copy();
        next.last = new Event(turn, move, pile.top(), last);
        next.actions++;
        next.passes = 0;
        switch (move.kind()) {
            case PASS -> next.pass(passes + 1);
            case TAKE -> next.take();
            case DRAW -> next.draw();
            case DISCARD, KNOCK, DECLARE -> next.discard(move);
            case DROP -> next.drop();
            case PLAY -> next.play(move.melds());
        }
        if (next.actions == DealRules.MAX_ACTIONS) {
            next.phase = Phase.OVER;
        }
        return next;
    }

    private void pass(int inRow) {
        passes = inRow;
        if (isLastOffer()) {
            endTurn(Phase.OVER);
        } else {
            endTurn(passes < setup.players ? phase : phase == Phase.OFFER ? Phase.DRAW : Phase.OVER);
        }
    }

    private void take() {
        taken = pile.top();
        pile = pile.below();
        know(known[turn].with(taken));
        begun |= 1 << turn;
        phase = Phase.DISCARD;
    }

    private void draw() {
        if (stock == 0) {
            stock = pile.size() - 1;
            pile = Pile.EMPTY.with(pile.top());
        }
        stock--;
        begun |= 1 << turn;
        if (phase == Phase.PLAY) {
            resize(1);
            endTurn(Phase.PLAY);
        } else {
            phase = Phase.DISCARD;
        }
    }

    private void discard(Move move) {
        if (move.card() != Cell.NONE) {
            pile = pile.with(move.card());
            thrown = true;
            if (known[turn].has(move.card())) {
                know(known[turn].without(move.card()));
            }
        } else {
            resize(1);
        }
        taken = Cell.NONE;
        endTurn(move.showsHand() ? Phase.OVER : setup.rules.phaseAfterDiscard(stock));
    }

    private void drop() {
        dropped |= 1 << turn;
        endTurn(Integer.bitCount(dropped) == setup.players - 1 ? Phase.OVER : Phase.DRAW);
    }

    private void play(List<Group> melds) {
        int before = onTable.size();
        table = lying(melds);
        onTable = Cards.in(melds);
        resize(before - onTable.size());
        opened |= 1 << turn;
        endTurn(racks[turn] == 0 ? Phase.OVER : Phase.PLAY);
    }

    /** The same melds in a later turn, when none of their cards is from the hand. */
    static List<Group> lying(List<Group> melds) {
        Group[] lying = new Group[melds.size()];
        for (int i = 0; i < lying.length; i++) {
            lying[i] = melds.get(i).lying();
        }
        return List.of(lying);
    }

    private void know(Cards cards) {
        known = known.clone();
        known[turn] = cards;
    }

    private void resize(int change) {
        racks = racks.clone();
        racks[turn] += change;
    }

    private void endTurn(Phase then) {
        phase = then;
        turn = next(turn);
    }

    private Board copy() {
        try {
            return (Board) super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** The seat that plays after one. */
    public int next(int seat) {
        int next = seat + 1 == setup.players ? 0 : seat + 1;
        return hasDropped(next) ? next(next) : next;
    }

    public int turn() {
        return turn;
    }

    public Phase phase() {
        return phase;
    }

    /** Whether a discard is on offer with the stock empty, so that a pass ends the deal. */
    public boolean isLastOffer() {
        return phase == Phase.OFFER && stock == 0;
    }

    /** The move that leaves the pile's top card where it is: a pass if that card is on offer, and otherwise a draw. */
    public Move declining() {
        return phase == Phase.OFFER ? Move.PASS : Move.DRAW;
    }

    public int stock() {
        return stock;
    }

    public Pile pile() {
        return pile;
    }

    /** The card taken from the pile in this turn, or {@link Cell#NONE}. */
    public int taken() {
        return taken;
    }

    /** The card that may not be thrown away in this turn, or {@link Cell#NONE}. */
    public int barred() {
        return setup.rules.style == DealRules.Style.KNOCK ? taken : Cell.NONE;
    }

    public List<Group> table() {
        return table;
    }

    public Cards known(int seat) {
        return known[seat];
    }

    /** How many cards a seat holds. */
    public int size(int seat) {
        return racks[seat] + (phase == Phase.DISCARD && seat == turn ? 1 : 0);
    }

    public boolean hasOpened(int seat) {
        return (opened >> seat & 1) != 0 || setup.rules.turn.opening() == 0;
    }

    /** Whether a seat has drawn or taken a card yet. */
    public boolean hasBegun(int seat) {
        return (begun >> seat & 1) != 0;
    }

    public boolean hasDropped(int seat) {
        return (dropped >> seat & 1) != 0;
    }

    /** The seats that have opened, where the rules call for that. */
    public List<Integer> openers() {
        return seats(setup.rules.turn.opening() > 0 ? opened : 0);
    }

    public List<Integer> droppers() {
        return seats(dropped);
    }

    List<Integer> seats(int mask) {
        return IntStream.range(0, setup.players)
                .filter(seat -> (mask >> seat & 1) != 0)
                .boxed()
                .toList();
    }

    /** How many actions have been seen. */
    public int actions() {
        return actions;
    }

    public int turnsUnseen() {
        return turnsUnseen;
    }

    public @Nullable Event last() {
        return last;
    }

    /** The actions seen, the earliest first. */
    public List<Event> log() {
        List<Event> log = new ArrayList<>(actions);
        for (Event event = last; event != null; event = event.previous) {
            log.add(event);
        }
        Collections.reverse(log);
        return log;
    }

    /** The cards that lie face up. */
    public Cards shown() {
        Cards shown = onTable.plus(Cards.of(pile.cells()));
        return setup.cut == Cell.NONE ? shown : shown.with(setup.cut);
    }
}
