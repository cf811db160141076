package dev.bestmove.rummy;

import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.MoveText;
import dev.bestmove.rummy.referee.Setup;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One step of a {@link Deal}. Get one from a {@link View}, which also reads their text. Immutable. */
public final class Action {
    /** What an action does. */
    public enum Kind {
        /** Decline a card that is on offer, or do nothing when Rummikub's pool is empty. */
        PASS,
        /** Take the top card of the pile. */
        TAKE,
        /** Draw from the stock. */
        DRAW,
        /** Throw a card away. */
        DISCARD,
        /** Throw a card away and knock; with no card, claim big gin. */
        KNOCK,
        /** Throw a card away and show a winning hand. */
        DECLARE,
        /** Leave the deal, for a fixed loss. */
        DROP,
        /** Lay tiles on the shared table. */
        PLAY
    }

    private final Rules rules;
    private final Setup setup;
    private final Move move;

    Action(Rules rules, Setup setup, Move move) {
        this.rules = rules;
        this.setup = setup;
        this.move = move;
    }

    /** One that was made for another deal may mean something else in this one, and so is read again. */
    @SuppressWarnings("ReferenceEquality") // Each deal has one setup.
    Move in(Board board) {
        return board.setup == setup ? move : MoveText.read(board, toString());
    }

    /** What it does. */
    public Kind kind() {
        return Kind.valueOf(move.kind().name());
    }

    /** The card that it throws away. */
    public Optional<Card> card() {
        return rules.faces.cardIfAny(move.card());
    }

    /** Actions with the same text are equal. */
    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Action that && toString().equals(that.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Its text: {@code draw}, {@code discard KD}, or {@code play} and the whole table afterwards. */
    @Override
    public String toString() {
        return MoveText.write(rules.named, move);
    }
}
