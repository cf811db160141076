package dev.bestmove.rummy.bots.knock;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.bots.model.FeatureRow;
import dev.bestmove.rummy.bots.model.MoveFeatures;
import dev.bestmove.rummy.bots.model.Neighbours;
import dev.bestmove.rummy.bots.model.OpponentModel;
import dev.bestmove.rummy.games.KnockGame;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.search.SuitTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Computes the network inputs for each candidate move in gin. After any change here, the network must be retrained. */
final class GinFeatures {
    private static final int[] STOCK = {2, 3, 4, 6, 10, 16, 22, 27, 31};
    private static final int[] TURNS = {0, 2, 3, 4};
    private static final int[] DEADWOOD = {0, 2, 4, 7, 10, 20, 40, 80};

    private final SeatView view;
    private final SuitTables tables;
    private final OpponentModel opponent;
    private final long unseen;
    private final boolean all;
    private final int knockLimit;
    private final FeatureRow common;
    private final List<MoveFeatures> candidates = new ArrayList<>();

    // By the index of a card's bit.
    private final float[] live = new float[Long.SIZE];
    private final float[] wanted = new float[Long.SIZE];

    private float allLive;

    private GinFeatures(SeatView view, boolean all) {
        this.view = view;
        this.all = all;
        knockLimit = KnockGame.of(view.setup()).knockLimit(view.setup());
        tables = Objects.requireNonNull(view.rules().tables);
        Cards hidden = view.unseen();
        unseen = hidden.once();
        opponent = new OpponentModel(view, hidden, 1 - view.seat());
        for (long rest = unseen; rest != 0; rest &= rest - 1) {
            live[index(rest)] = opponent.live(rest & -rest);
            allLive += live[index(rest)];
        }
        int top = view.state().pile().top();
        for (long rest = view.hand().once() | (top == Cell.NONE ? 0 : HandBits.of(top)); rest != 0; rest &= rest - 1) {
            wanted[index(rest)] = opponent.wants(rest & -rest);
        }
        common = common();
    }

    /** Returns the candidate moves with their inputs. Unless {@code all}, discards that break a meld are left out. */
    static List<MoveFeatures> of(SeatView view, boolean all) {
        GinFeatures gin = new GinFeatures(view, all);
        PublicState state = view.state();
        long hand = view.hand().once();
        if (state.phase() == Phase.DISCARD) {
            gin.discards(hand, state.taken(), false);
            return gin.candidates;
        }
        gin.add(state.declining(), MoveFeatures.NextStep.DRAWING, gin.hand(hand), gin.thrown(0), false);
        if (Legality.allows(state, Move.TAKE)) {
            gin.discards(hand | HandBits.of(state.pile().top()), state.pile().top(), true);
        }
        return gin.candidates;
    }

    private void discards(long hand, int barred, boolean taking) {
        if (view.rules().turn.has(Feature.MELD_ALL) && tables.loss(hand, false) == 0) {
            add(
                    taking ? Move.TAKE : Move.of(Kind.KNOCK, Cell.NONE),
                    MoveFeatures.NextStep.SHOWING,
                    hand(hand),
                    thrown(0),
                    true);
        }
        long choices = barred == Cell.NONE ? hand : hand & ~HandBits.of(barred);
        int fewest = Integer.MAX_VALUE;
        for (long rest = choices; rest != 0; rest &= rest - 1) {
            fewest = Math.min(fewest, loose(tables.loss(hand ^ rest & -rest, false)));
        }
        for (long rest = choices; rest != 0; rest &= rest - 1) {
            long bit = rest & -rest;
            int loss = tables.loss(hand ^ bit, false);
            boolean mayKnock = deadwood(loss) <= knockLimit;
            if (all || mayKnock || loose(loss) <= fewest + 1) {
                int card = HandBits.cell(index(bit));
                FeatureRow kept = hand(hand ^ bit);
                add(taking ? Move.TAKE : Move.discard(card), MoveFeatures.NextStep.WAITING, kept, thrown(bit), false);
                if (mayKnock) {
                    Move knock = taking ? Move.TAKE : Move.of(Kind.KNOCK, card);
                    add(knock, MoveFeatures.NextStep.SHOWING, kept, thrown(0), loss == 0);
                }
            }
        }
    }

    private void add(Move move, MoveFeatures.NextStep nextStep, FeatureRow hand, FeatureRow thrown, boolean wins) {
        candidates.add(new MoveFeatures(move, nextStep, List.of(common, hand, thrown), wins));
    }

    /** Describes how far the deal has progressed, and what the opponent's actions have revealed. */
    private FeatureRow common() {
        PublicState state = view.state();
        int other = 1 - view.seat();
        int discards = 0;
        int takes = 0;
        int sinceTake = 0;
        int cheapest = 10;
        double recent = 0;
        double weights = 0;
        double weight = 1;
        for (Event event = state.last(); event != null; event = event.previous) {
            if (event.seat == other && event.move.kind() == Kind.DISCARD) {
                int cost = view.setup().wilds.cost(event.move.card());
                cheapest = Math.min(cheapest, cost);
                recent += weight * (10 - cost);
                weights += weight;
                weight *= 0.6;
                discards++;
                sinceTake += takes == 0 ? 1 : 0;
            }
            takes += event.seat == other && event.move.kind() == Kind.TAKE ? 1 : 0;
        }
        Cards known = state.known(other);
        // These hold for every candidate: a take leaves the stock as it is, and a draw has its own outputs.
        return new FeatureRow()
                .addBinned(state.stock(), STOCK)
                .add(state.stock() % 2)
                .addBinned(discards + state.turnsUnseen(), TURNS)
                .oneOf(known.size(), 4)
                .add(Math.min(takes, 6) / 3.0)
                .add(Math.min(sinceTake, 12) / 6.0)
                .add(recent / Math.max(1, weights) / 4)
                .add((10 - cheapest) / 6.0)
                .add(view.setup().cost(known) / 20.0)
                .add(deadwood(tables.loss(known.once(), false)) / 20.0)
                .add(state.phase() == Phase.OFFER)
                .add(Math.min(state.known(view.seat()).size(), 4) / 3.0);
    }

    /** Describes a hand as it is now, and how each possible draw would improve it. */
    private FeatureRow hand(long hand) {
        int loss = tables.loss(hand, false);
        int loose = loose(loss);
        float deadwoods = 0;
        float looses = 0;
        float gins = 0;
        float knocks = 0;
        float nearGins = 0;
        float melding = 0;
        float extending = 0;
        float likelyThrown = 0;
        for (long rest = unseen; rest != 0; rest &= rest - 1) {
            float chance = live[index(rest)];
            int after = Math.max(0, tables.loss(hand | rest & -rest, true));
            deadwoods += chance * deadwood(after);
            looses += chance * loose(after);
            knocks += deadwood(after) <= 10 ? chance : 0;
            if (loose(after) < loose) {
                gins += after == 0 ? chance : 0;
                nearGins += loose(after) <= 2 ? chance : 0;
                melding += loose(after) < loose - 1 ? chance : 0;
                extending += loose(after) == loose - 1 ? chance : 0;
                likelyThrown += chance * cost(rest) / 10;
            }
        }
        FeatureRow row = new FeatureRow()
                .addBinned(deadwood(loss), DEADWOOD)
                .oneOf(loose, 7)
                .add(deadwoods / allLive / 30)
                .add((deadwood(loss) - deadwoods / allLive) / 5)
                .add((loose - looses / allLive) * 2)
                .add(gins / 2)
                .add(Math.sqrt(gins / allLive) * 3)
                .add(knocks / allLive)
                .add(nearGins / 3)
                .add(melding / 4)
                .add(extending / 3)
                .add(likelyThrown / 4);
        return looseCards(hand, loss, row);
    }

    /** What the cards outside melds could become, and how much the opponent wants them. */
    private FeatureRow looseCards(long hand, int loss, FeatureRow row) {
        long loose = 0;
        for (long rest = hand; rest != 0; rest &= rest - 1) {
            loose |= tables.loss(hand ^ rest & -rest, false) < loss ? rest & -rest : 0;
        }
        float hopes = 0;
        float mostHope = 0;
        float leastHope = loose == 0 ? 0 : 10;
        float wants = 0;
        float leastWant = loose == 0 ? 0 : 1;
        float layOffs = 0;
        float hopeless = 0;
        int dearest = 0;
        for (long rest = loose; rest != 0; rest &= rest - 1) {
            float hope = meldPotential(rest & -rest, loose);
            hopes += hope;
            mostHope = Math.max(mostHope, hope);
            leastHope = Math.min(leastHope, hope);
            hopeless += cost(rest) / (1 + hope * hope);
            wants += wanted[index(rest)];
            leastWant = Math.min(leastWant, wanted[index(rest)]);
            layOffs += wanted[index(rest)] * cost(rest);
            dearest = Math.max(dearest, cost(rest));
        }
        float room = 0;
        long melded = hand ^ loose;
        for (long rest = unseen & Neighbours.away(melded, 2); rest != 0; rest &= rest - 1) {
            room += live[index(rest)];
        }
        return row.add(hopes / 15)
                .add(mostHope / 5)
                .add(leastHope / 3)
                .add(hopeless / 10)
                .add(wants)
                .add(leastWant * 2)
                .add(layOffs / 8)
                .add(dearest / 10.0)
                .add(room / 5);
    }

    /** A weighted count of the melds of three that a card could still join. A partner in the hand weighs more. */
    private float meldPotential(long card, long held) {
        float below = partner(card >>> 1, held);
        float above = partner(card << 1, held);
        float sum = 0;
        float hope = below * above + below * partner(card >>> 2, held) + above * partner(card << 2, held);
        for (long rest = Neighbours.alike(card); rest != 0; rest &= rest - 1) {
            hope += sum * partner(rest & -rest, held);
            sum += partner(rest & -rest, held);
        }
        return hope;
    }

    private float partner(long card, long held) {
        return card == 0 ? 0 : (card & held) != 0 ? 2.5f : 0.7f * live[index(card)];
    }

    /** Describes how useful a discard may be to the opponent. With no discard, every input is 0. */
    private FeatureRow thrown(long card) {
        boolean some = card != 0;
        return new FeatureRow()
                .add(some ? wanted[index(card)] * 2 : 0)
                .add(some && wanted[index(card)] == 1)
                .add(some ? opponent.runs(card) : 0)
                .add(some ? opponent.sets(card) : 0)
                .add(some ? opponent.near(card) / 2 : 0)
                .add(some ? cost(card) / 10.0 : 0);
    }

    private int cost(long cards) {
        return Math.min(10, Cell.rank(HandBits.cell(index(cards))));
    }

    private static int index(long cards) {
        return Long.numberOfTrailingZeros(cards);
    }

    private static int deadwood(int loss) {
        return Measure.POINTS.penalty(loss);
    }

    private static int loose(int loss) {
        return Measure.POINTS.cardsLeft(loss);
    }
}
