package dev.bestmove.rummy.games;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Ending;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.WildCards;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.MatchFormat;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Payment;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.StateEditor;
import dev.bestmove.rummy.rules.HandRules;
import dev.bestmove.rummy.rules.KnockRules;
import dev.bestmove.rummy.search.SuitTables;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gin rummy and its variants, for two players. A player whose deadwood is within the knock limit may end the deal by
 * knocking. The defender then melds and lays off, and the difference in deadwood decides the score.
 */
public final class KnockGame extends DrawAndDiscardGame {
    /** The last cards of the stock are never drawn. A plain discard that leaves only these ends the deal. */
    private static final int NEVER_DRAWN = 2;

    /** Spades are the first suit of a deck of cards. */
    private static final int SPADES = 0;

    public final KnockRules rules;

    KnockGame(HandRules hand, KnockRules rules, MatchFormat match) {
        super(hand, Kind.KNOCK, match);
        this.rules = rules;
    }

    /** The game of a deal that is known to be a knock game. */
    public static KnockGame of(Setup setup) {
        return (KnockGame) setup.rules.game;
    }

    /** The most deadwood with which a player may knock in this deal. 0 allows only gin. */
    public int knockLimit(Setup setup) {
        return knockLimit(rules, setup.wilds, setup.upcard);
    }

    /** The knock limit of a deal with this first upcard. The card is needed only if the rules look at it. */
    public static int knockLimit(KnockRules rules, WildCards wilds, int upcard) {
        if (!rules.upcardKnock()) {
            return rules.knock();
        }
        boolean ace = upcard != Cell.JOKER && Cell.rank(upcard) == 1;
        return ace && rules.aceOnlyGin() ? 0 : Math.min(rules.knock(), wilds.cost(upcard));
    }

    @Override
    public int maxPlayers() {
        return 2;
    }

    @Override
    public Phase firstPhase() {
        return Phase.OFFER;
    }

    @Override
    public boolean hasUpcard() {
        return true;
    }

    @Override
    public boolean needsUpcard() {
        return rules.dependsOnUpcard();
    }

    @Override
    public @Nullable String objection(PublicState state, Move move) {
        if (state.phase() == Phase.OFFER) {
            return objectionToOffer(move, "the first upcard is on offer");
        }
        if (move.kind() == Kind.TAKE && state.passes() > 0) {
            return "both players have passed the upcard, so the first must draw";
        }
        String objection = super.objection(state, move);
        if (objection == null && move.card() != Cell.NONE && move.card() == state.taken()) {
            return state.setup.rules.deck.name(move.card())
                    + " was just taken from the pile, and may not be discarded in the same turn";
        }
        return objection;
    }

    @Override
    boolean mayShow(SeatView view, Move knock) {
        Cards kept = knock.kept(view.hand());
        return knock.card() == Cell.NONE
                ? meldsEverything(view.setup(), kept, knock)
                : deadwood(view.setup(), kept, knock) <= knockLimit(view.setup());
    }

    @Override
    String shortcoming(SeatView view, Move knock) {
        Setup setup = view.setup();
        String leaves = "that leaves deadwood of " + deadwood(setup, knock.kept(view.hand()), knock) + "; ";
        if (knock.card() == Cell.NONE) {
            return leaves + "a knock with no discard needs every card melded, so name the card to discard";
        }
        int limit = knockLimit(setup);
        String cause =
                rules.upcardKnock() ? "the first upcard was " + setup.rules.deck.name(setup.upcard) + ", so " : "";
        return leaves + cause + (limit == 0 ? "only gin ends this deal" : "a knock needs " + limit + " or less");
    }

    @Override
    public void apply(StateEditor next, Move move) {
        if (move.kind() == Kind.PASS) {
            next.endTurn(next.state().allHavePassed() ? Phase.DRAW : Phase.OFFER);
        } else {
            super.apply(next, move);
        }
    }

    @Override
    Phase phaseAfterDiscard(int stock) {
        return stock <= NEVER_DRAWN ? Phase.OVER : Phase.DRAW;
    }

    @Override
    int minStock() {
        return NEVER_DRAWN;
    }

    @Override
    public Outcome score(PublicState state, Cards[] hands) {
        Event last = Objects.requireNonNull(state.last());
        if (last.move.kind() != Kind.KNOCK) {
            return Outcome.unfinished(state);
        }
        Setup setup = state.setup;
        Cards kept = hands[last.seat];
        Cards defender = hands[1 - last.seat];
        if (meldsEverything(setup, kept, last.move)) {
            boolean big = last.move.card() == Cell.NONE;
            int bonus = big ? rules.bigGinBonus() : rules.ginBonus();
            return won(setup, big ? Ending.BIG_GIN : Ending.GIN, last.seat, bonus + setup.penalty(defender));
        }
        int lead = deadwoodAfterLayingOff(setup, kept, last.move, defender) - deadwood(setup, kept, last.move);
        return lead > 0
                ? won(setup, Ending.KNOCK, last.seat, lead)
                : won(setup, Ending.UNDERCUT, 1 - last.seat, rules.undercutBonus() - lead);
    }

    @Override
    public List<String> explainScores(PublicState state, Cards[] hands) {
        Outcome outcome = score(state, hands);
        if (outcome.winner == Outcome.NOBODY) {
            return List.of();
        }
        Setup setup = state.setup;
        Event knock = Objects.requireNonNull(state.last());
        int knocker = knock.seat;
        boolean gin = outcome.ending == Ending.GIN || outcome.ending == Ending.BIG_GIN;
        int held = setup.penalty(hands[1 - knocker]);
        int[] left = new int[2];
        left[knocker] = gin ? 0 : deadwood(setup, hands[knocker], knock.move);
        left[1 - knocker] = gin ? held : deadwoodAfterLayingOff(setup, hands[knocker], knock.move, hands[1 - knocker]);

        String[] sums = new String[2];
        sums[knocker] = gin ? "Every card is melded." : unmelded(left[knocker], left[knocker]);
        sums[1 - knocker] = unmelded(held, left[1 - knocker]);
        int winner = outcome.winner;
        String difference = left[1 - winner] + (gin ? "" : " - " + left[winner]);
        String sum = switch (outcome.ending) {
            case GIN -> difference + " + " + rules.ginBonus() + " for gin";
            case BIG_GIN -> difference + " + " + rules.bigGinBonus() + " for big gin";
            case UNDERCUT -> difference + " + " + rules.undercutBonus() + " for the undercut";
            default -> difference;
        };
        int score = outcome.score(winner);
        sums[winner] += " The score is " + sum + " = " + score / multiplier(setup) + "."
                + (multiplier(setup) > 1 ? " The first upcard was a spade, which doubles that to " + score + "." : "");
        return List.of(sums);
    }

    private static String unmelded(int held, int afterLayingOff) {
        return "The cards that are not melded add up to " + held + "."
                + (afterLayingOff < held ? " Laying off on the knocker's melds leaves " + afterLayingOff + "." : "");
    }

    private Outcome won(Setup setup, Ending ending, int winner, int points) {
        return payment().outcome(ending, winner, 2, seat -> points * multiplier(setup));
    }

    /** The knocker's deadwood: with the melds that the knock names, or with the best melds if it names none. */
    private static int deadwood(Setup setup, Cards kept, Move knock) {
        if (knock.melds().isEmpty()) {
            return setup.penalty(kept);
        }
        // The solver scores the named melds too, because under some rules they count only beside a required run.
        Cards named = Cards.in(knock.melds());
        return setup.rules.turn.capped(setup.cost(kept.minus(named)) + setup.penalty(named));
    }

    /** The defender's least deadwood, after melding and laying cards off on the knocker's melds. */
    private static int deadwoodAfterLayingOff(Setup setup, Cards kept, Move knock, Cards defender) {
        if (!setup.rules.turn.has(Feature.LAYING_OFF)) {
            return setup.penalty(defender);
        }
        SuitTables tables = setup.rules.tables;
        if (tables != null && knock.melds().isEmpty()) {
            return Measure.POINTS.penalty(tables.lossLayingOff(defender.once(), kept.once()));
        }
        List<Group> shown = knock.melds().isEmpty()
                ? setup.solve(setup.problem(kept, List.of(), Measure.POINTS, true))
                        .melds()
                : knock.melds();
        int loss = Setup.loss(setup.problem(defender, PublicState.asOnTable(shown), Measure.POINTS, true));
        return setup.rules.turn.capped(Measure.POINTS.penalty(loss));
    }

    @Override
    public boolean winsOutright(SeatView view, Move move) {
        return move.kind() == Kind.KNOCK && view.setup().isAllMelded(move.kept(view.hand()));
    }

    @Override
    public Payment payment() {
        return Payment.WINNER_SCORES;
    }

    @Override
    public boolean isPlayedForPoints() {
        return true;
    }

    /** Only the winner scores, so the loser's gain is minus the winner's score. */
    @Override
    public int gain(Outcome outcome, int seat) {
        return outcome.score(seat) - outcome.score(1 - seat);
    }

    @Override
    public int multiplier(Setup setup) {
        return rules.spadesDouble() && setup.upcard != Cell.JOKER && Cell.suit(setup.upcard) == SPADES ? 2 : 1;
    }
}
