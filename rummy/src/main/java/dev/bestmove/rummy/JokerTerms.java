package dev.bestmove.rummy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * One way for a turn to treat the table's wild cards under the stricter {@link Rules.TableJokers}: the card that each
 * stands for, and whether it stays that card or is replaced. Imposed on a stock, it leaves an ordinary problem.
 *
 * <p>A wild card that stays becomes one more copy of its card. A card from the rack that replaces one must be laid, and
 * after that all is free. A meld that has to stay together leaves the stock, all but its open ends. Every legal turn
 * fits some terms, so trying them all loses nothing.
 */
final class JokerTerms {
    /** Terms that demand nothing. */
    static final JokerTerms FREE = new JokerTerms(List.of());

    /** About what imposing terms costs, in a sweep's nodes. */
    static final int NODES = 16;

    /** What becomes of a wild card; those that disturb the table least come first. */
    enum Fate {
        STAYS,
        REPLACED_FROM_RACK,
        REPLACED_FROM_TABLE
    }

    /** The wild card at {@code index} of a table meld, standing in {@code cell} of that run or set. */
    record Joker(int meld, int index, int cell, Fate fate) {}

    final List<Joker> jokers;

    private JokerTerms(List<Joker> jokers) {
        this.jokers = jokers;
    }

    /** Whether a position has terms other than {@link #FREE}. */
    static boolean bind(Position position) {
        return position.rules.tableJokers() != Rules.TableJokers.FREE
                && position.onTable[Card.JOKER] > 0
                && Scorer.rearranges(position);
    }

    /** Offers all terms for which the cards may be there, until the visitor returns false. */
    static void forEach(Position position, Predicate<JokerTerms> visitor) {
        visit(position, 0, 0, new ArrayList<>(), visitor);
    }

    private static boolean visit(
            Position position, int meld, int index, List<Joker> chosen, Predicate<JokerTerms> visitor) {
        if (meld == position.table.size()) {
            return visitor.test(new JokerTerms(List.copyOf(chosen)));
        }
        List<Meld.Place> places = position.table.get(meld).places();
        if (index == places.size()) {
            return visit(position, meld + 1, 0, chosen, visitor);
        }
        if (!position.isWild(places.get(index).card()) || places.get(index).fromHand()) {
            return visit(position, meld, index + 1, chosen, visitor);
        }
        boolean more = true;
        for (Fate fate : Fate.values()) {
            for (int cell : cellsFor(position, meld, index, chosen)) {
                chosen.add(new Joker(meld, index, cell, fate));
                more = more && (!hasCards(position, chosen) || visit(position, meld, index + 1, chosen, visitor));
                chosen.remove(chosen.size() - 1);
            }
        }
        return more;
    }

    /** In a set, any suit that it lacks; two wild cards take theirs in order, since they are alike. */
    private static List<Integer> cellsFor(Position position, int meld, int index, List<Joker> chosen) {
        Meld lying = position.table.get(meld);
        int first = lying.places().get(0).as().cell;
        if (lying.kind() == Meld.Kind.RUN) {
            return List.of(first + 8 * index);
        }
        Joker last = chosen.isEmpty() ? null : chosen.get(chosen.size() - 1);
        return IntStream.range(
                        last != null && last.meld == meld ? last.cell + 1 : first & ~7,
                        (first & ~7) + position.rules.suits())
                .filter(cell -> lying.cards().stream().noneMatch(card -> position.wilds.face(card) == cell))
                .boxed()
                .toList();
    }

    /** Whether the last choice has a card to replace with, if it needs one. */
    private static boolean hasCards(Position position, List<Joker> chosen) {
        Joker last = chosen.get(chosen.size() - 1);
        int card = position.rules.wrap(last.cell);
        long alike = chosen.stream()
                .filter(joker -> joker.fate == last.fate && position.rules.wrap(joker.cell) == card)
                .count();
        return switch (last.fate) {
            case STAYS -> true;
            case REPLACED_FROM_RACK -> alike <= position.inHand[card] + laidAlready(position, card);
            case REPLACED_FROM_TABLE -> alike <= position.inHand[card] + position.onTable[card];
        };
    }

    /** The copies of a card that this turn's opening has put on the table. */
    private static int laidAlready(Position position, int card) {
        return (int) position.table.stream()
                .flatMap(meld -> meld.places().stream())
                .filter(place -> place.fromHand() && position.wilds.face(place.card()) == card)
                .count();
    }

    /** A table meld as a draft, in which the wild cards that these terms bind are the cards that they stand for. */
    Draft draft(Position position, int meld) {
        Draft draft = Draft.of(position.table.get(meld), meld, position.wilds);
        for (Joker joker : jokers) {
            if (joker.meld == meld) {
                draft.places &= ~draft.wilds;
                draft.wilds = 0;
                draft.add(joker.cell, false);
            }
        }
        return draft;
    }

    /** The table melds that must stay together. */
    List<Draft> together(Position position) {
        if (jokers.isEmpty()) {
            return List.of();
        }
        boolean locked = position.rules.tableJokers() == Rules.TableJokers.LOCKED;
        List<Draft> drafts = new ArrayList<>();
        int last = -1;
        for (Joker joker : jokers) {
            if (joker.meld != last && (joker.fate == Fate.REPLACED_FROM_TABLE || locked && joker.fate == Fate.STAYS)) {
                last = joker.meld;
                drafts.add(draft(position, last));
            }
        }
        return drafts;
    }

    /**
     * Changes a stock that holds the position, and opens the ends of the melds that stay together, which the caller must
     * close again. False, with no end open, if the real cards do not go round.
     */
    boolean impose(Position position, Stock stock, List<Draft> together) {
        if (jokers.isEmpty()) {
            return true;
        }
        Rules rules = position.rules;
        int[] reals = new int[Stock.CELLS];
        for (Draft core : together) {
            core.forEachCard(rules, card -> reals[card]++);
        }
        int[] fromRack = new int[Stock.CELLS];
        for (Joker joker : jokers) {
            int card = rules.wrap(joker.cell);
            if (joker.fate == Fate.STAYS) {
                reals[card] += together.stream().anyMatch(core -> core.origin == joker.meld) ? 0 : 1;
                stock.take(Card.JOKER);
                stock.have[card]++;
                stock.must[card]++;
            } else if (joker.fate == Fate.REPLACED_FROM_RACK && ++fromRack[card] > laidAlready(position, card)) {
                stock.must[card]++;
            }
        }
        // A wild card that stays is counted on both sides, so that it can never replace another.
        if (IntStream.range(0, Card.JOKER).anyMatch(card -> reals[card] > stock.have[card])) {
            return false;
        }
        for (Draft core : together) {
            core.forEachCard(rules, stock::take);
            stock.open(core, 1);
        }
        return true;
    }
}
