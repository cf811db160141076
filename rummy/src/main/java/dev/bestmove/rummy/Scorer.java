package dev.bestmove.rummy;

import dev.bestmove.core.Deadline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives the best play's score alone, for bots: no steps, and no allocation once its tables have grown. For one thread.
 *
 * <pre>{@code
 * Scorer scorer = new Scorer();
 * int penalty = scorer.score(position).penalty();
 * }</pre>
 */
public final class Scorer {
    /** Which kind of play is the best. */
    enum Way {
        NOTHING,
        MELDS,
        TABLES,
        PAIRS,
        OPENING
    }

    final Clock clock = new Clock();
    final Arranger arranger = new Arranger(clock);
    Way way = Way.NOTHING;
    int loss;
    /** The goal that {@link #loss} is in terms of. */
    Goal goal = Goal.CARDS;

    boolean discarded;
    boolean jokersKept;
    private @Nullable Opening opening;
    private int cards;
    private int cap;
    private boolean optimal;

    /** A scorer for any rules. */
    public Scorer() {}

    /** Finds the best play's score, however long that takes, and returns this scorer to read it from. */
    public Scorer score(Position position) {
        return score(position, Deadline.NONE);
    }

    /** Finds the best play's score, or the best that it can by the deadline. */
    public Scorer score(Position position, Deadline deadline) {
        cards = position.hand.size();
        cap = position.rules.cap();
        goal = position.options.goal();
        SuitTables tables = position.suitTables;
        if (tables != null && arranger.sweeps.fastPaths) {
            int least = tables.loss(position.bits, position.discards);
            way = Way.TABLES;
            loss = Math.max(0, least);
            discarded = position.discards && least >= 0;
            optimal = true;
            return this;
        }
        clock.start(deadline);
        search(position);
        if (cap > 0 && goal == Goal.POINTS && goal.penalty(loss) >= cap) {
            // Every play costs the cap, so the tie goes to the most cards.
            goal = Goal.CARDS;
            search(position);
        }
        optimal = !clock.late();
        return this;
    }

    /** The least penalty before any cap, which is what advice ranks by. The position's goal must be points. */
    int rawPenalty(Position position, Deadline deadline) {
        if (position.rules.cap() == 0) {
            return score(position, deadline).penalty();
        }
        cards = position.hand.size();
        goal = Goal.POINTS;
        clock.start(deadline);
        search(position);
        optimal = !clock.late();
        return goal.penalty(loss);
    }

    /** The cards that the last position scored lays from the hand. */
    public int laid() {
        return cards - goal.cardsLeft(loss) - (discarded ? 1 : 0);
    }

    /** The penalty that it leaves. */
    public int penalty() {
        return cap > 0 ? Math.min(cap, goal.penalty(loss)) : goal.penalty(loss);
    }

    /** False if the time ran out. */
    public boolean optimal() {
        return optimal;
    }

    private void search(Position position) {
        int wilds = position.inHand[Card.JOKER];
        boolean keep = position.options.keepJokers() && wilds > 0;
        way = Way.NOTHING;
        discarded = position.discards;
        jokersKept = keep && wilds < position.hand.size();
        loss = load(position, position.discards, jokersKept) + arranger.idle();
        if (position.discards && position.rules.meldAll() && attempt(position, false, false, 1)) {
            return;
        }
        if (keep) {
            attempt(position, position.discards, true, loss);
        }
        attempt(position, position.discards, false, keep ? Math.min(1, loss) : loss);
        if (loss > 0 && position.rules.pairs() && Pairing.shortfall(position) <= 0) {
            way = Way.PAIRS;
            loss = 0;
        }
    }

    /** Looks for a play with a loss below the limit, and keeps it if there is one. */
    private boolean attempt(Position position, boolean discard, boolean keepJokers, int limit) {
        int held = load(position, discard, keepJokers);
        boolean opens = !position.options.opened() && position.rules.openingUsesTable();
        int least = held
                + (opens
                        ? opening().solve(position, limit - held)
                        : arranger.solve(position, layOffs(position), limit - held));
        if (least < limit) {
            way = opens ? Way.OPENING : Way.MELDS;
            loss = least;
            discarded = discard;
            jokersKept = keepJokers;
        }
        return least < limit;
    }

    /** Fills the stock, and returns the loss of the wild cards that are held back from it. */
    int load(Position position, boolean discard, boolean keepJokers) {
        Stock stock = arranger.stock;
        stock.reset(position.rules, goal);
        stock.fill(position.inHand, rearranges(position) ? position.onTable : Position.NOTHING);
        stock.discard = discard;
        stock.opening = position.options.opened() || position.rules.openingUsesTable() ? 0 : position.rules.opening();
        int held = keepJokers ? position.inHand[Card.JOKER] : 0;
        stock.have[Card.JOKER] -= (byte) held;
        return held * stock.jokerWeight;
    }

    static boolean rearranges(Position position) {
        return position.rules.tableUse() == Rules.TableUse.REARRANGED
                && (position.options.opened() || position.rules.openingUsesTable());
    }

    private static List<Meld> layOffs(Position position) {
        if (position.rules.tableUse() != Rules.TableUse.EXTENDED || !position.options.opened()) {
            return List.of();
        }
        int cards = 0;
        for (int i = 0; i < position.table.size(); i++) {
            cards += position.table.get(i).places().size();
        }
        return position.rules.handSize() > 0 && cards >= position.rules.handSize() ? List.of() : position.table;
    }

    Opening opening() {
        if (opening == null) {
            opening = new Opening(arranger, clock);
        }
        return opening;
    }
}
