package dev.bestmove.rummy;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives the best play's score alone, for bots: no steps, and no allocation once its tables have grown,
 * unless {@link Rules#tableJokers()} binds a joker. For one thread. It can be used again after any failure.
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

    /** A node is one state of a sweep. */
    private static final int NODES_BETWEEN_LOOKS = 1024;

    final StopCheck stop = new StopCheck(NODES_BETWEEN_LOOKS, Effort.FULL);
    Arranger arranger = new Arranger(stop);
    JokerTerms terms = JokerTerms.FREE;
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
    /** Whether a search is under way. One that dies leaves this set, and the arranger half changed. */
    private boolean searching;

    /** A scorer for any rules. */
    public Scorer() {}

    /** Finds the best play's score, however long that takes, and returns this scorer to read it from. */
    public Scorer score(Position position) {
        return score(position, Deadline.NONE);
    }

    /** Finds the best play's score, or the best that it can by the deadline. */
    public Scorer score(Position position, Deadline deadline) {
        return score(position, Effort.FULL, deadline);
    }

    /** Finds the best play's score, or the best that it can with this effort. */
    public Scorer score(Position position, Effort effort) {
        return score(position, effort, effort.deadline());
    }

    private Scorer score(Position position, Effort effort, Deadline deadline) {
        if (!lookUp(position)) {
            stop.restart(effort, deadline);
            searchUnderCap(position);
        }
        return this;
    }

    /** Scores one more position of the job for which {@link #stop} was last started. */
    Scorer scoreNext(Position position) {
        if (!lookUp(position)) {
            searchUnderCap(position);
        }
        return this;
    }

    /** The same, returning the least penalty before any cap, which is what advice ranks by. The goal must be points. */
    int rawPenalty(Position position) {
        if (!lookUp(position)) {
            search(position);
        }
        return goal.penalty(loss);
    }

    /** Begins on a position, and returns whether tables have answered it. */
    private boolean lookUp(Position position) {
        cards = position.hand.size();
        cap = position.rules.cap();
        goal = position.options.goal();
        SuitTables tables = position.suitTables;
        if (tables == null || !arranger.sweeps.fastPaths) {
            return false;
        }
        int least = tables.loss(position.bits, position.discards);
        way = Way.TABLES;
        loss = Math.max(0, least);
        discarded = position.discards && least >= 0;
        optimal = true;
        return true;
    }

    private void searchUnderCap(Position position) {
        search(position);
        if (cap > 0 && goal == Goal.POINTS && goal.penalty(loss) >= cap && optimal) {
            // Every play costs the cap, so the tie goes to the most cards.
            goal = Goal.CARDS;
            search(position);
        }
    }

    /** The cards that the last position scored lays from the hand. */
    public int laid() {
        return cards - goal.cardsLeft(loss) - (discarded ? 1 : 0);
    }

    /** The penalty that it leaves. */
    public int penalty() {
        return cap > 0 ? Math.min(cap, goal.penalty(loss)) : goal.penalty(loss);
    }

    /** False if the search was stopped. */
    public boolean optimal() {
        return optimal;
    }

    private void search(Position position) {
        if (searching) {
            arranger = new Arranger(stop);
            opening = null;
        }
        searching = true;
        tryEachWay(position);
        searching = false;
        optimal = !stop.stopped();
    }

    private void tryEachWay(Position position) {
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
        if (!JokerTerms.bind(position)) {
            return attempt(position, discard, keepJokers, limit, JokerTerms.FREE);
        }
        int[] below = {limit};
        JokerTerms.forEach(position, next -> {
            below[0] = attempt(position, discard, keepJokers, below[0], next) ? loss : below[0];
            return below[0] > 0 && !stop.spend(JokerTerms.NODES);
        });
        return below[0] < limit;
    }

    private boolean attempt(Position position, boolean discard, boolean keepJokers, int limit, JokerTerms under) {
        int held = load(position, discard, keepJokers);
        List<Draft> together = under.together(position);
        if (!under.impose(position, arranger.stock, together)) {
            return false;
        }
        boolean opens = !position.options.opened() && position.rules.openingUsesTable();
        int least = held
                + (opens
                        ? opening().solve(position, keepJokers ? position.inHand[Card.JOKER] : 0, limit - held)
                        : arranger.solve(position, layOffs(position), limit - held));
        for (int i = 0; i < together.size(); i++) {
            arranger.stock.open(together.get(i), -1);
        }
        if (least < limit) {
            way = opens ? Way.OPENING : Way.MELDS;
            loss = least;
            discarded = discard;
            jokersKept = keepJokers;
            terms = under;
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
            opening = new Opening(arranger, stop);
        }
        return opening;
    }
}
