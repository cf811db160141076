package dev.bestmove.rummy.reasons;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.games.DeclareGame;
import dev.bestmove.rummy.games.KnockGame;
import dev.bestmove.rummy.games.OkeyGame;
import dev.bestmove.rummy.games.RaceToTotal;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.Comparator;

/** Explains how to end a turn: with a plain discard, a knock or a declaration. */
final class EndingReasons implements PhaseReasons {
    /** With this many cards in the stock or fewer, each player has at most two more turns. */
    private static final int LOW_STOCK = 6;

    /** A game with knocking ends when a player discards with this many cards in the stock. */
    private static final int NEVER_DRAWN = 2;

    /** Late in a deal, the opponent is often down to this much deadwood. */
    private static final int EASILY_UNDERCUT = 6;

    /** A player who trails by this much in a match gains little from a small win. */
    private static final int FAR_BEHIND = 30;

    private final SeatView view;
    private final Setup setup;
    private final Objective goal;
    private final Phrases words;
    private final DiscardReasons discards;
    private final int obviousCard;
    private final Move obvious;

    EndingReasons(SeatView view, Objective goal) {
        this.view = view;
        this.goal = goal;
        setup = view.setup();
        words = new Phrases(view);
        discards = new DiscardReasons(view);
        obviousCard = discards.obvious();
        Move ending = words.isKnockGame()
                ? KnockGame.of(setup).endings(view).stream()
                        .min(Comparator.comparingInt(this::deadwood)
                                .thenComparing(knock -> knock.card() != Cell.NONE)
                                .thenComparing(knock -> knock.card() != obviousCard))
                        .orElse(null)
                : DeclareGame.of(setup).bestDeclaration(view);
        obvious = ending != null ? ending : Move.discard(obviousCard);
    }

    @Override
    public Move obvious() {
        return obvious;
    }

    /** Another knock with the same deadwood is just as obvious. */
    @Override
    public boolean isObvious(Move move) {
        if (move.kind() != obvious.kind() || move.card() == obvious.card()) {
            return move.kind() == obvious.kind();
        }
        return move.kind() == Kind.KNOCK && obvious.card() != Cell.NONE && deadwood(move) == deadwood(obvious);
    }

    @Override
    public String why(Move advised) {
        if (advised.kind() == Kind.DECLARE) {
            return declaring(advised);
        }
        if (advised.kind() == Kind.KNOCK) {
            return knocking(advised);
        }
        if (advised.kind() != Kind.DISCARD) {
            return "A wrong declaration takes you out of the deal, at the highest penalty.";
        }
        if (view.rules().game.winsOutright(view, obvious)) {
            return Phrases.sentences(
                    "This passes up a hand that wins the deal at once.",
                    discards.prospects(new HandFacts(view, advised.kept(view.hand()))));
        }
        int card = advised.card();
        if (isLastTurn()) {
            return lastDiscard(card);
        }
        if (obvious.kind() == Kind.KNOCK) {
            return playingOn(advised);
        }
        if (card == obviousCard) {
            return discards.alone(card);
        }
        String advantages = discards.advantages(card, obviousCard, 2);
        return advantages.isEmpty() ? discards.close(card, obviousCard) : advantages;
    }

    private String declaring(Move move) {
        HandFacts kept = new HandFacts(view, move.kept(view.hand()));
        boolean okey = view.rules().game instanceof OkeyGame;
        return Phrases.sentences(
                kept.pairsShort() == 0
                        ? "Your hand is all pairs, which wins the deal" + (okey ? " and counts double." : ".")
                        : "Your hand is complete, so declare and win the deal.",
                okey && move.card() != Cell.NONE && setup.wilds.isWild(move.card())
                        ? "Ending with a " + words.wild() + " doubles what the others lose."
                        : "");
    }

    /** Whether the deal will probably end before this seat's next turn. In Indian rummy, the stock is renewed. */
    private boolean isLastTurn() {
        int stock = view.state().stock();
        return words.isKnockGame() ? stock <= NEVER_DRAWN + 1 : stock == 0 && view.rules().game instanceof OkeyGame;
    }

    /** A player who will not draw again has no hand to improve. Only whether others can use the discard matters. */
    private String lastDiscard(int card) {
        int stock = view.state().stock();
        String left = stock == 0 ? "The stock is empty" : "The stock is down to " + words.count(stock);
        String noKnock = obvious.kind() != Kind.KNOCK
                ? ""
                : "You could knock with deadwood of " + deadwood(obvious) + ", but you would risk an undercut.";
        if (words.isKnockGame() && stock <= NEVER_DRAWN) {
            return Phrases.sentences(noKnock, left + ", so any discard ends the deal with no score.");
        }
        String safer = card == obviousCard ? new DiscardRisk(view, card).whySafe() : discards.safer(card, obviousCard);
        return Phrases.sentences(
                noKnock,
                left
                        + (stock == 0
                                ? ", so all that matters is not to hand the next player a win."
                                : ", so you are unlikely to draw again, and a safe discard matters most."),
                safer.isEmpty() ? discards.fewerWays(card, obviousCard) : safer);
    }

    private String knocking(Move knock) {
        if (view.rules().game.winsOutright(view, knock)) {
            return "That is " + (knock.card() == Cell.NONE ? "big gin" : "gin") + ": every " + words.noun()
                    + " melds, so you cannot be undercut.";
        }
        if (view.rules().game.winsOutright(view, obvious)) {
            return "This knocks with deadwood of " + deadwood(knock) + ", although you have gin.";
        }
        HandFacts kept = new HandFacts(view, knock.kept(view.hand()));
        int gins = kept.winningDraws().size();
        String wait = isLastTurn()
                ? ""
                : gins == 0
                        ? "No single draw would give you gin, and waiting lets your opponent improve."
                        : "If you waited, " + words.ofUnseen(gins)
                                + " would give you gin, but your opponent would improve too.";
        int stock = view.state().stock();
        String urgency = "";
        if (stock <= LOW_STOCK) {
            urgency = "The stock is down to " + words.count(stock) + ", and nobody scores if it runs out.";
        } else if (goal == Objective.WIN && view.rules().game.match() instanceof RaceToTotal race) {
            int needed = race.target() - setup.total(view.seat());
            urgency = needed < ginBonus()
                    ? "You need only " + Words.count(needed, "more point") + " to win the match."
                    : "";
        }
        String other = deadwood(knock) > deadwood(obvious)
                ? ", although discarding " + words.name(obvious.card()) + " would leave " + deadwood(obvious)
                : "";
        return Phrases.sentences("Knock now, with deadwood of " + deadwood(knock) + other + ".", urgency, wait);
    }

    private String playingOn(Move discard) {
        HandFacts kept = new HandFacts(view, discard.kept(view.hand()));
        Cards gins = kept.winningDraws();
        int deadwood = deadwood(obvious);
        int limit = KnockGame.of(setup).knockLimit(setup);
        String could = "You could knock with deadwood of " + deadwood + ", but ";
        String undercut = "if your opponent knocks first, your deadwood of " + kept.penalty() + " may undercut them.";
        boolean low = 2 * kept.penalty() <= limit;
        String main;
        if (!gins.isEmpty()) {
            main = could + words.ofUnseen(gins.size()) + " would give you gin"
                    + (ginBonus() > 0 ? " and its bonus of " + ginBonus() + "." : ".");
        } else if (low) {
            main = could + undercut;
        } else {
            main = could + "you are undercut if your opponent gets down to " + deadwood + ".";
        }
        int behind = setup.total(1 - view.seat()) - setup.total(view.seat());
        String advantage = discard.card() == obviousCard ? "" : discards.advantages(discard.card(), obviousCard, 1);
        String second = "";
        if (goal == Objective.WIN && view.rules().game.match() instanceof RaceToTotal && behind >= FAR_BEHIND) {
            second = "You are " + behind + " points behind, so you need a big win more than a quick one.";
        } else if (goal == Objective.WIN && undercutLosesMatch()) {
            second = "If your knock were undercut, you would lose the match.";
        } else if (deadwood >= EASILY_UNDERCUT && !gins.isEmpty() && discards.isLate()) {
            second = "This late in the deal, a knock may well be undercut.";
        } else if (low && !gins.isEmpty()) {
            second = "And " + undercut;
        } else if (gins.isEmpty()) {
            int better = kept.unseenThat(card -> kept.penaltyDrawing(card) < deadwood)
                    .size();
            second = better == 0
                    ? ""
                    : "If you wait, " + words.ofUnseen(better) + " would get you below " + deadwood + ".";
        }
        return Phrases.sentences(main, second, advantage);
    }

    private boolean undercutLosesMatch() {
        KnockGame game = KnockGame.of(setup);
        int least = game.rules.undercutBonus() * game.multiplier(setup);
        return game.match() instanceof RaceToTotal race && setup.total(1 - view.seat()) + least >= race.target();
    }

    private int ginBonus() {
        KnockGame game = KnockGame.of(setup);
        return game.rules.ginBonus() * game.multiplier(setup);
    }

    private int deadwood(Move knock) {
        return setup.penalty(knock.kept(view.hand()));
    }
}
