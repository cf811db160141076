package dev.bestmove.rummy.bots.declare;

import dev.bestmove.rummy.bots.model.Neighbours;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Setup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Scores how close one hand is to being all melds. It scores the hand without each of its cards in the same pass.
 *
 * <p>A <i>core</i> is a group of held cards that could grow into one meld. It has a <i>slot</i> for each card that it
 * lacks. A slot's weight is roughly the chance of filling it in the next few draws, or 1 if a wild card in the hand
 * fills it. A <i>choice</i> is up to four cores, plus slots for the further melds and cards that a winning hand needs.
 * Its weight is the product of the weights of its slots.
 *
 * <p>The score of a discard is the sum of the weights of all choices that do not use that card. It is not a
 * probability, because choices overlap. It ignores required runs and the win by pairs.
 */
final class Completions {
    /** The weight of one unseen card that would fill a slot. */
    private static final double PER_CARD = 0.02;
    /** A wild card is never thrown away, so it is harder to come by. */
    private static final double WILD_SHARE = 0.3;

    // For a slot in a meld that has not begun: about how many cards would fill it.
    private static final double TO_END_NEW_MELD = 3;
    private static final double TO_EXTEND_NEW_MELD = 3;

    /**
     * How many fewer held cards than the best choice a choice may use. A choice that uses still fewer is skipped,
     * because it would add little.
     */
    private static final int SLACK = 1;

    private static final int MAX_RUN = 5;

    private final int size;
    private final int wilds;
    private final boolean aceHigh;
    private final Cards live;
    private final double liveWilds;
    private final List<Core> cores = new ArrayList<>();
    /**
     * For each held card, by the index of its bit: the cards that could meld with it ({@code near}), and the weight of
     * drawing one of them ({@code partners}).
     */
    private final long[] near = new long[Long.SIZE];

    private final double[] partners = new double[Long.SIZE];
    /** For each held card, by the index of its bit: the outlook of the hand without that card. */
    private final Summary[] without = new Summary[Long.SIZE];

    private final Summary whole = new Summary();
    /**
     * The weight of the choice so far, indexed by the number of cores chosen and the number of held wild cards used.
     */
    private final double[][] weights;

    private final Core[] chosen;

    private int mostUsed;

    /** A summary of all the choices for one hand. */
    static final class Summary {
        /** The sum of the weights of all the choices. */
        double measure;
        /** The most held cards that any choice uses, not counting wild cards. */
        int used;
        /**
         * For the choices that use {@link #used} cards: the sum of their weights ({@code nearest}), and the cards that
         * would fill one of their slots ({@code wanted}).
         */
        double nearest;

        long wanted;

        private void add(double weight, int cards, long fillers) {
            measure += weight;
            if (cards > used) {
                used = cards;
                nearest = 0;
                wanted = 0;
            }
            if (cards == used) {
                nearest += weight;
                wanted |= fillers;
            }
        }
    }

    /**
     * A group of held cards that could grow into one meld. {@code fillers} are the cards that would fill its slots.
     * {@code extenders} are the cards that would extend the finished meld, and about {@code ends} of those are unseen.
     */
    private record Core(
            long cards, int size, double slot, double secondSlot, long fillers, long extenders, double ends) {
        /** Returns the cards that would fill this core's slots, or extend its meld by up to {@code more} cards. */
        long wanted(int more) {
            boolean run = (cards & Neighbours.alike(cards & -cards)) == 0;
            return fillers | (more > 0 ? extenders : 0) | (more > 1 && run ? Neighbours.away(cards, 2) & ~cards : 0);
        }
    }

    Completions(Setup setup, Cards hand, Cards unseen) {
        size = setup.rules.dealt;
        aceHigh = setup.rules.turn.aceHigh();
        Cards held = faces(setup, hand);
        wilds = hand.size() - held.size();
        live = faces(setup, unseen);
        liveWilds = WILD_SHARE * (unseen.size() - live.size());
        weights = new double[size / 3 + 3][wilds + 1];
        weights[0][0] = 1;
        chosen = new Core[weights.length];
        for (long rest = held.once(); rest != 0; rest &= rest - 1) {
            long card = rest & -rest;
            int at = Long.numberOfTrailingZeros(card);
            near[at] = Neighbours.alike(card) | cardsOf(Neighbours.away(card, 1) | ends(card | card >>> 1 | card << 1));
            partners[at] = slot(near[at]);
            without[at] = new Summary();
            addSets(card, held.once());
            addRuns(card, cellsOf(held.once()));
        }
        cores.sort(Comparator.comparingInt(core -> -Long.bitCount(core.cards)));
        choose(0, 0, held.once(), held.twice(), 0, 0);
    }

    /** Returns the cards that are not wild. A false joker is replaced by the card that it plays as. */
    private static Cards faces(Setup setup, Cards cards) {
        Cards withoutWilds = setup.withoutWilds(cards);
        for (int copies = 0; withoutWilds.jokers() > 0; copies++) {
            withoutWilds = copies < 2
                    ? withoutWilds.without(Cell.JOKER).with(setup.wilds.cell())
                    : withoutWilds.without(Cell.JOKER);
        }
        return withoutWilds;
    }

    /** The hand as it is. */
    Summary whole() {
        return whole;
    }

    /** The hand without one copy of a card's face. */
    Summary without(int face) {
        Summary summary = face == Cell.JOKER ? null : without[HandBits.index(face)];
        return summary == null ? new Summary() : summary;
    }

    /** Returns the cards with each 1 repeated after the highest rank, if the rules allow a high 1. */
    private long cellsOf(long cards) {
        return aceHigh ? cards | (cards & HandBits.inEverySuit(1)) << HandBits.RANKS : cards;
    }

    private long cardsOf(long cells) {
        long high = aceHigh ? cells >>> HandBits.RANKS & HandBits.inEverySuit(1) : 0;
        return cells & HandBits.inEverySuit(HandBits.WHOLE_SUIT) | high;
    }

    private static long ends(long run) {
        return (run << 1 | run >>> 1) & ~run;
    }

    private double slot(long cards) {
        return PER_CARD * (live.countIn(cards) + liveWilds);
    }

    /** Adds the cores of sets in which this card has the lowest suit. */
    private void addSets(long card, long held) {
        long later = Neighbours.alike(card) & held & -card;
        for (long some = later; some != 0; some = some - 1 & later) {
            long lacking = Neighbours.alike(card) & ~some;
            int count = Long.bitCount(some) + 1;
            double ends = live.countIn(lacking) * (count == 2 ? 0.5 : 1);
            cores.add(
                    count == 2
                            ? new Core(card | some, 3, slot(lacking), -1, lacking, 0, ends)
                            : new Core(card | some, count, -1, -1, 0, lacking, ends));
        }
    }

    /** The runs that begin with a card and end with another, with up to two gaps. */
    private void addRuns(long card, long cells) {
        long inner = 0;
        int column = Cell.column(HandBits.cell(Long.numberOfTrailingZeros(card)));
        for (int length = 2; length <= MAX_RUN && column + length <= HandBits.RANKS + 1; length++) {
            long last = card << length - 1;
            if ((cells & last) != 0) {
                long ends = cardsOf(ends(card | inner | last));
                if (length == 2) {
                    long beyond = cardsOf(ends(card | last | ends(card | last)));
                    cores.add(new Core(cardsOf(card | last), 3, slot(ends), -1, ends, beyond, live.countIn(ends)));
                } else {
                    addRun(card | last, inner, inner & ~cells, ends);
                    // One of its cards may be of more use elsewhere.
                    for (long spare = (inner & ~cells) == 0 ? inner : 0; spare != 0; spare &= spare - 1) {
                        addRun(card | last, inner, spare & -spare, ends);
                    }
                }
            }
            inner |= last;
        }
    }

    private void addRun(long outer, long inner, long gaps, long ends) {
        long second = gaps & gaps - 1;
        if (Long.bitCount(gaps) <= 2) {
            cores.add(new Core(
                    cardsOf(outer | inner & ~gaps),
                    2 + Long.bitCount(inner),
                    gaps == 0 ? -1 : slot(gaps & -gaps),
                    second == 0 ? -1 : slot(second),
                    gaps,
                    ends,
                    live.countIn(ends)));
        }
    }

    /** Scores the choice made of the cores chosen so far, and then tries adding each further core. */
    private void choose(int from, int depth, long once, long twice, int filled, int used) {
        int singles = (size - filled) / 3;
        mostUsed = Math.max(mostUsed, used + singles);
        if (used + singles >= mostUsed - SLACK) {
            count(depth, once, size - filled, used + singles);
        }
        for (int i = from; i < cores.size() && singles > 0; i++) {
            Core core = cores.get(i);
            int cards = Long.bitCount(core.cards);
            if (used + singles * cards < mostUsed - SLACK) {
                return;
            }
            if ((core.cards & ~once) == 0 && filled + core.size <= size) {
                System.arraycopy(weights[depth], 0, weights[depth + 1], 0, wilds + 1);
                multiply(weights[depth + 1], core.slot);
                multiply(weights[depth + 1], core.secondSlot);
                long left = once & (~core.cards | twice);
                chosen[depth] = core;
                choose(i, depth + 1, left, twice & ~core.cards, filled + core.size, used + cards);
            }
        }
    }

    /**
     * Multiplies one more slot into the weights, which are indexed by the number of held wild cards used. Either a draw
     * or one more wild card fills the slot. A negative {@code slot} means that there is no slot.
     */
    private static void multiply(double[] byWilds, double slot) {
        for (int used = byWilds.length - 1; slot >= 0 && used >= 0; used--) {
            byWilds[used] = byWilds[used] * slot + (used > 0 ? byWilds[used - 1] : 0);
        }
    }

    /**
     * Completes a choice, and adds its weight to the outlooks. The remaining places of the hand are filled with new
     * melds that start from single cards, and then with cards that extend melds.
     */
    private void count(int depth, long left, int places, int used) {
        double ends = 0;
        long fillers = 0;
        for (int i = 0; i < depth; i++) {
            ends += chosen[i].ends;
            fillers |= chosen[i].wanted(places % 3);
        }
        double alone = 0;
        // The partners of at least one single card, and of at least two.
        long nearOne = 0;
        long nearTwo = 0;
        for (long rest = places < 3 ? 0 : left; rest != 0; rest &= rest - 1) {
            int card = Long.numberOfTrailingZeros(rest);
            alone += partners[card];
            nearTwo |= nearOne & near[card];
            nearOne |= near[card];
        }
        int singles = places / 3;
        int cards = Math.max(1, Long.bitCount(left));
        double[] weight = weights[weights.length - 1];
        System.arraycopy(weights[depth], 0, weight, 0, wilds + 1);
        double ways = 1;
        for (int i = 0; i < singles; i++) {
            multiply(weight, alone / cards);
            multiply(weight, PER_CARD * (TO_END_NEW_MELD + liveWilds));
            ways *= (double) Math.max(1, cards - i) / (i + 1);
        }
        for (int i = 0; i < places % 3; i++) {
            multiply(weight, PER_CARD * (ends + singles * TO_EXTEND_NEW_MELD + liveWilds) / (i + 1));
        }
        double sum = 0;
        for (double part : weight) {
            sum += ways * part;
        }
        whole.add(sum, used, fillers | nearOne);
        for (long rest = left; rest != 0; rest &= rest - 1) {
            int card = Long.numberOfTrailingZeros(rest);
            double share = Math.max(0.05, 1 - singles * partners[card] / (alone + PER_CARD));
            without[card].add(sum * share, used, fillers | nearTwo | nearOne & ~near[card]);
        }
    }
}
