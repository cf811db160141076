package dev.bestmove.rummy.referee;

import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.problem.Group;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of rummy game: how a deal is set up, which moves are legal, what a move does, and who scores.
 *
 * <p>The referee moves the hidden cards and keeps the log. It asks this interface about everything that differs between
 * games. An implementation is immutable, and sees hidden cards only when it checks a move or scores a finished deal.
 */
public interface Game {
    // Set-up.

    /** How many cards each player is usually dealt. */
    int cardsDealt();

    /** How many cards each player is dealt at a table of this size. */
    default int cardsDealt(int players) {
        return cardsDealt();
    }

    int maxPlayers();

    /** How many people play, where nothing else tells. */
    default int usualPlayers() {
        return 2;
    }

    /** Whether the four seats are two teams, with partners opposite each other. Partners always have the same score. */
    default boolean hasPartners() {
        return false;
    }

    /** How many sides compete at a table of this size. The first seats stand for the sides, one for each. */
    default int sides(int players) {
        return hasPartners() ? 2 : players;
    }

    /** Whether two seats win and lose together. */
    default boolean isSameSide(int seat, int other) {
        return seat == other || hasPartners() && seat == (other ^ 2);
    }

    /** Whether a player may take more than one card from the pile. */
    default boolean allowsDigging() {
        return false;
    }

    /** What the first player must decide. */
    Phase firstPhase();

    /** Whether the game has a discard pile. */
    boolean hasPile();

    /** Whether a card is turned up to start the pile. */
    boolean hasUpcard();

    /** Whether the first upcard changes the rules of the deal, so that a view is incomplete without it. */
    default boolean needsUpcard() {
        return false;
    }

    /** Whether melds are laid on a shared table while the deal goes on. */
    boolean hasTable();

    /** Whether a player may ever leave the deal early. */
    default boolean hasDrops() {
        return false;
    }

    /** Whether a player who declares wrongly leaves the deal, and the others play on. */
    default boolean hasMisdeclarations() {
        return false;
    }

    // Legal moves.

    /**
     * Why this kind of move is not allowed now, or null if it is allowed. The deal is not over. Bots call this very
     * often, so it must be quick: it looks neither at the mover's hand nor at any melds.
     */
    @Nullable
    String objection(PublicState state, Move move);

    /** Throws if the melds that a move lays break a rule that every player can check. */
    default void checkMelds(PublicState state, Move move) {}

    /** Throws if the mover's hand is not good enough for the move. The hand is known to hold the move's cards. */
    default void checkHand(SeatView view, Move move) {}

    /** Whether the mover's hand allows taking this many cards from the pile. */
    default boolean mayTake(SeatView view, int count) {
        return true;
    }

    /**
     * Lists the moves that involve particular cards, such as discards and plays, and any move that ends the deal.
     * {@link Legality} adds the other moves, and removes those to which there is an {@link #objection}.
     */
    List<Move> movesWithCards(SeatView view);

    /**
     * Decides what the jokers in a typed play stand for. {@code readings} lists, for each group, the melds that it
     * could be. The meld closest to the typed order comes first.
     */
    default List<Group> chooseReading(PublicState state, List<List<Group>> readings) {
        return readings.stream().map(meld -> meld.get(0)).toList();
    }

    // The next state.

    /** Makes the public changes that a legal move causes, and sets the next turn and phase. */
    void apply(StateEditor next, Move move);

    /**
     * Finishes the state of a view that has no log, once the visible cards are in place and the stock is counted.
     * Throws if no deal can reach that state.
     */
    void completeLateState(StateEditor late, TypedView typed);

    /** Throws if a field of a typed view that only this game reads contradicts the finished view. */
    default void checkAgreement(SeatView view, TypedView typed) {}

    // The score.

    /** Scores a deal that is over. */
    Outcome score(PublicState state, Cards[] hands);

    /** For each seat, a sentence on how its score in a finished deal adds up. It is empty if nobody scores. */
    List<String> explainScores(PublicState state, Cards[] hands);

    /** How the points of a deal that somebody won become the seats' scores. */
    Payment payment();

    /** A limit on the points of one seat in one deal, which {@link #payment} converts to scores. */
    default int maxPoints() {
        return MatchFormat.MAX_TOTAL;
    }

    /** Whether a legal move wins the deal whatever the hidden cards are, by melding the whole hand. */
    boolean winsOutright(SeatView view, Move move);

    /** Whether players aim for a high score in a single deal. If not, they aim only to win it. */
    boolean isPlayedForPoints();

    /** The points that a seat gained in a deal, net of any that count against it. */
    default int gain(Outcome outcome, int seat) {
        return outcome.score(seat);
    }

    /** What every score in this deal is multiplied by. */
    default int multiplier(Setup setup) {
        return 1;
    }

    /** How deals add up to a match. */
    MatchFormat match();
}
