package dev.bestmove.rummy.referee;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.HandBits;
import java.util.Arrays;
import java.util.List;

/**
 * A multiset of cards from a deck with up to three copies of each. The three masks are {@link HandBits} of the cards
 * that occur at least once, at least twice and three times. The multiset has no order, so a hand cannot reveal when a
 * card was drawn.
 */
public record Cards(long once, long twice, long thrice, int jokers) {
    public static final Cards NONE = new Cards(0, 0, 0, 0);

    public static Cards of(int[] cells) {
        return of(cells, 0, cells.length);
    }

    static Cards of(int[] cells, int from, int to) {
        long once = 0;
        long twice = 0;
        long thrice = 0;
        int jokers = 0;
        for (int i = from; i < to; i++) {
            long bit = HandBits.of(cells[i]);
            thrice |= twice & bit;
            twice |= once & bit;
            once |= bit;
            jokers += bit == 0 ? 1 : 0;
        }
        return new Cards(once, twice, thrice, jokers);
    }

    /** The cards that lie in some melds. */
    public static Cards in(List<Group> melds) {
        int size = 0;
        for (Group meld : melds) {
            size += meld.size();
        }
        int[] cells = new int[size];
        for (Group meld : melds) {
            for (int i = 0; i < meld.size(); i++) {
                cells[--size] = meld.places().get(i).card();
            }
        }
        return of(cells);
    }

    public Cards with(int card) {
        return adding(HandBits.of(card), card == Cell.JOKER ? 1 : 0);
    }

    /** These cards without one copy of a card. If there is none, they are unchanged. */
    public Cards without(int card) {
        return taking(HandBits.of(card), card == Cell.JOKER ? 1 : 0);
    }

    public Cards plus(Cards more) {
        return adding(more.once, more.jokers).adding(more.twice, 0).adding(more.thrice, 0);
    }

    /** These cards without the given ones. A given card that is not here is ignored. */
    public Cards minus(Cards some) {
        return taking(some.once, some.jokers).taking(some.twice, 0).taking(some.thrice, 0);
    }

    private Cards adding(long bits, int more) {
        return new Cards(once | bits, twice | once & bits, thrice | twice & bits, jokers + more);
    }

    private Cards taking(long bits, int fewer) {
        return new Cards(once & (~bits | twice), twice & (~bits | thrice), thrice & ~bits, Math.max(0, jokers - fewer));
    }

    public boolean has(int card) {
        return card == Cell.JOKER ? jokers > 0 : (once & HandBits.of(card)) != 0;
    }

    public int count(int card) {
        long bit = HandBits.of(card);
        return card == Cell.JOKER ? jokers : countIn(bit);
    }

    /** How many of these cards are in a {@link HandBits} mask, counting every copy. */
    public int countIn(long bits) {
        return Long.bitCount(once & bits) + Long.bitCount(twice & bits) + Long.bitCount(thrice & bits);
    }

    public int size() {
        return countIn(-1) + jokers;
    }

    public boolean isEmpty() {
        return once == 0 && jokers == 0;
    }

    /** Each different card once, sorted by suit and rank, with the joker last. */
    public int[] kinds() {
        return new Cards(once, 0, 0, Math.min(1, jokers)).cells();
    }

    /** Every copy of every card, sorted by suit and rank, with the jokers last. */
    public int[] cells() {
        int[] cells = new int[size()];
        int at = 0;
        for (long rest = once; rest != 0; rest &= rest - 1) {
            int cell = HandBits.cell(Long.numberOfTrailingZeros(rest));
            cells[at++] = cell;
            if ((twice & rest & -rest) != 0) {
                cells[at++] = cell;
                if ((thrice & rest & -rest) != 0) {
                    cells[at++] = cell;
                }
            }
        }
        Arrays.fill(cells, at, cells.length, Cell.JOKER);
        return cells;
    }
}
