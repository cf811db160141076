package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out what meld a group of cards makes, in whatever order they were typed, or why it makes none. */
final class MeldReader {
    private final Rules rules;

    private final List<Typed> group;
    /** The cell that each card must play in, or -1 for a wild card that is free. */
    private final int[] cells;

    private final int[] fixed;
    /** Whether a wild card has made way for a card of the suit that it was said to be, as it may in a set. */
    private boolean madeWay;

    MeldReader(WildCards wilds, List<Typed> group) {
        this.group = group;
        rules = wilds.rules();
        cells = new int[group.size()];
        for (int i = 0; i < cells.length; i++) {
            Typed typed = group.get(i);
            cells[i] =
                    !wilds.isWild(typed.card()) ? wilds.face(typed.card()) : typed.as() == null ? -1 : typed.as().cell;
        }
        for (int i = cells.length - 1; i >= 0 && rules.smallestSet() > 0 && cells.length > rules.smallestSet(); i--) {
            if (cells[i] >= 0 && wilds.isWild(group.get(i).card()) && sharesPlaceInSet(i)) {
                cells[i] = -1;
                madeWay = true;
            }
        }
        int[] known = new int[cells.length];
        int count = 0;
        for (int cell : cells) {
            if (cell >= 0) {
                known[count++] = cell;
            }
        }
        fixed = Arrays.copyOf(known, count);
    }

    private boolean sharesPlaceInSet(int index) {
        boolean shares = false;
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] >= 0 && cells[i] >> 3 != cells[index] >> 3) {
                return false;
            }
            shares |= i != index && cells[i] == cells[index];
        }
        return shares;
    }

    /** Whether it is two identical cards, wild cards filling in. */
    boolean isPair() {
        return cells.length == 2 && misdeclared().isEmpty() && alike(-1);
    }

    /** The meld, as near to the typed order as the rules allow. */
    Optional<Meld> meld() {
        if (misdeclared().isPresent() || repeated() >= 0) {
            return Optional.empty();
        }
        return madeWay ? set() : run().or(this::set);
    }

    private Optional<Typed> misdeclared() {
        for (int i = 0; i < cells.length; i++) {
            Card as = group.get(i).as();
            if (as != null && (as.isJoker() || cells[i] >= 0 && as.cell != cells[i])) {
                return Optional.of(group.get(i));
            }
        }
        return Optional.empty();
    }

    /** A card that is there twice, or -1. A run right round the ranks may have a 1 at each end. */
    private int repeated() {
        boolean round = rules.aceHigh() && cells.length == rules.columns() && alike(7);
        for (int i = 0; i < fixed.length; i++) {
            int earlier = 0;
            for (int j = 0; j < i; j++) {
                earlier += fixed[j] == fixed[i] ? 1 : 0;
            }
            if (earlier > (round && fixed[i] < 8 ? 1 : 0)) {
                return fixed[i];
            }
        }
        return -1;
    }

    private boolean alike(int bits) {
        for (int cell : fixed) {
            if (((cell ^ fixed[0]) & bits) != 0) {
                return false;
            }
        }
        return true;
    }

    private Optional<Meld> run() {
        if (cells.length < rules.shortestRun() || !alike(7)) {
            return Optional.empty();
        }
        int leading = 0;
        while (leading < cells.length && cells[leading] < 0) {
            leading++;
        }
        int typedStart = fixed.length == 0 ? 0 : (fixed[0] >> 3) - leading;
        for (int away = 0; away < 2 * rules.columns(); away++) {
            Meld meld = runFrom(typedStart + away);
            meld = meld != null ? meld : runFrom(typedStart - away);
            if (meld != null) {
                return Optional.of(meld);
            }
        }
        return Optional.empty();
    }

    private @Nullable Meld runFrom(int start) {
        if (start < 0 || start + cells.length > rules.columns()) {
            return null;
        }
        int suit = fixed.length == 0 ? 0 : fixed[0] & 7;
        Card[] held = new Card[cells.length];
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] >= 0) {
                int at = (cells[i] >> 3) - start;
                at += cells[i] < 8 && (at < 0 || held[at] != null) ? rules.ranks() : 0;
                if (at < 0 || at >= held.length) {
                    return null;
                }
                held[at] = group.get(i).card();
            }
        }
        List<Meld.Place> places = new ArrayList<>();
        for (int at = 0, free = 0; at < held.length; at++) {
            for (; held[at] == null; free++) {
                held[at] = cells[free] < 0 ? group.get(free).card() : held[at];
            }
            places.add(place(held[at], rules.wrap(start + at << 3 | suit)));
        }
        return new Meld(Meld.Kind.RUN, places);
    }

    private Optional<Meld> set() {
        if (rules.smallestSet() == 0
                || cells.length < rules.smallestSet()
                || cells.length > rules.suits() + rules.extraWilds()
                || !alike(~7)) {
            return Optional.empty();
        }
        int used = 0;
        for (int cell : fixed) {
            used |= 1 << (cell & 7);
        }
        List<Meld.Place> places = new ArrayList<>();
        for (int i = 0; i < cells.length; i++) {
            int suit = cells[i] >= 0 ? cells[i] & 7 : Integer.numberOfTrailingZeros(~used);
            suit = suit < rules.suits() ? suit : 0;
            used |= 1 << suit;
            places.add(place(group.get(i).card(), (fixed.length == 0 ? 0 : fixed[0] & ~7) | suit));
        }
        return Optional.of(new Meld(Meld.Kind.SET, places));
    }

    private Meld.Place place(Card card, int cell) {
        return new Meld.Place(card, rules.card(cell), false);
    }

    /** Why the group is no meld. */
    String fault() {
        Optional<Typed> misdeclared = misdeclared();
        if (misdeclared.isPresent()) {
            return misdeclared.get().card() + " cannot stand for "
                    + misdeclared.get().as();
        }
        boolean sets = rules.smallestSet() > 0;
        if (rules.pairs() && isPair() && repeated() >= 0) {
            return "a pair counts only in a hand of " + Words.count(rules.handSize() / 2, "pair");
        }
        if (repeated() >= 0) {
            return "it has " + rules.card(repeated()) + " twice";
        }
        if (!alike(7) && !(sets && alike(~7))) {
            return sets
                    ? "it is neither one suit nor one rank"
                    : "it is not all one suit, and these rules have no sets";
        }
        int least = alike(7) ? rules.shortestRun() : rules.smallestSet();
        if (cells.length < least) {
            return "it has " + Words.count(cells.length, rules.notation().noun()) + "; a " + (alike(7) ? "run" : "set")
                    + " needs " + least;
        }
        boolean run = alike(7) && !madeWay;
        if (cells.length > (run ? rules.columns() : rules.suits() + rules.extraWilds())) {
            return run
                    ? "it is longer than a suit"
                    : "a set has at most "
                            + Words.count(
                                    rules.suits() + rules.extraWilds(),
                                    rules.notation().noun()) + (rules.extraWilds() == 0 ? ", one of each suit" : "");
        }
        return "its ranks are not consecutive";
    }
}
