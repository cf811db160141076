package dev.bestmove.rummy.text;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.WildCards;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Checks what a winning hand needs besides legal groups: the right size, the required runs, and legal stand-ins. A wild
 * card that was typed without {@code =} may stand for any card that lets the hand win.
 */
public final class HandCheck {
    private final Deck deck;
    private final CompiledRules rules;
    private final WildCards wilds;
    private final List<List<WrittenCard>> groups;

    /** Creates a check. Call {@link TableCheck#faults} on the groups first, because it reports a missing indicator. */
    public HandCheck(Deck deck, List<List<WrittenCard>> groups, WildFields wild) {
        this.deck = deck;
        this.groups = groups;
        rules = deck.rules();
        wilds = wild.read(deck, false);
    }

    /**
     * Returns the hand's first fault, if any. {@code legal} says whether every group is legal; if not, only the size is
     * checked.
     */
    public Optional<String> fault(boolean legal) {
        return sizeFault()
                .or(() -> !legal || isAllPairs() ? Optional.empty() : runFault().or(this::standInFault));
    }

    private Optional<String> sizeFault() {
        int size = groups.stream().mapToInt(List::size).sum();
        int due = rules.handSize();
        boolean meldAll = rules.has(Feature.MELD_ALL);
        String has = "it has " + Words.count(size, deck.noun());
        if (due > 0 && size != due && !(meldAll && size == due + 1)) {
            return Optional.of(has + "; a winning hand has " + due
                    + (meldAll ? " or " + (due + 1) : size == due + 1 ? ", so leave out the discard" : ""));
        }
        if (rules.handLimit() > 0 && size > rules.handLimit()) {
            return Optional.of(has + "; a hand has at most " + rules.handLimit());
        }
        return size == 0 ? Optional.of(has) : Optional.empty();
    }

    private boolean isAllPairs() {
        return rules.has(Feature.PAIRS)
                && groups.stream().allMatch(group -> new MeldReader(deck, wilds, group).isPair());
    }

    private Optional<String> runFault() {
        long pure = groups.stream().filter(this::isPureRun).count();
        if (pure < rules.pureRuns()) {
            return Optional.of("it needs " + Words.count(rules.pureRuns(), "pure run") + ", in which no " + deck.noun()
                    + " stands for another, and has " + (pure == 0 ? "none" : "" + pure));
        }
        long runs = groups.stream().filter(group -> canBeRun(wilds, group)).count();
        if (runs < requiredRuns()) {
            return Optional.of(
                    "it needs " + Words.count(requiredRuns(), "run") + ", and has " + (runs == 0 ? "none" : "" + runs));
        }
        return Optional.empty();
    }

    private int requiredRuns() {
        return rules.pureRuns() + (rules.has(Feature.FURTHER_RUN) ? 1 : 0);
    }

    private boolean canBeRun(WildCards under, List<WrittenCard> group) {
        return new MeldReader(deck, under, group).readings().stream().anyMatch(Group::isRun);
    }

    /**
     * Whether a group is a pure run. A wild card may play as itself there, and a false joker as its face. A wild
     * printed joker never can.
     */
    private boolean isPureRun(List<WrittenCard> group) {
        List<WrittenCard> faces = group.stream()
                .map(written -> written.card() == Cell.JOKER && !wilds.isWild(Cell.JOKER)
                        ? new WrittenCard(wilds.cell(), written.as(), written.line(), written.column())
                        : written)
                .toList();
        return faces.stream().noneMatch(written -> written.card() == Cell.JOKER)
                && canBeRun(new WildCards(rules, Cell.NONE, 0), faces);
    }

    private Optional<String> standInFault() {
        if (!rules.has(Feature.MISSING_STAND_INS)) {
            return Optional.empty();
        }
        boolean[] taken = new boolean[Cell.COUNT];
        groups.forEach(group -> group.forEach(written -> taken[written.card()] = true));
        // The groups with the fewest readings come first, so that a hand that fails does so early.
        List<List<Group>> melds = groups.stream()
                .map(group -> new MeldReader(deck, wilds, group).readings())
                .sorted(Comparator.comparingInt(List::size))
                .toList();
        return fits(melds, 0, requiredRuns(), taken)
                ? Optional.empty()
                : Optional.of("a joker stands only for a " + deck.noun()
                        + " that the hand lacks, and no two for the same one");
    }

    /**
     * Whether the melds from {@code index} on have readings in which each joker stands for a card that is not taken,
     * and at least {@code runs} of the melds are runs.
     */
    private boolean fits(List<List<Group>> melds, int index, int runs, boolean[] taken) {
        if (index == melds.size()) {
            return runs <= 0;
        }
        return melds.get(index).stream()
                .anyMatch(meld ->
                        fits(meld, 0, taken, () -> fits(melds, index + 1, runs - (meld.isRun() ? 1 : 0), taken)));
    }

    /**
     * Whether a meld's jokers from index {@code at} on can stand for cards that are not taken, such that the other
     * melds fit too. In a set, a joker may take any suit.
     */
    private boolean fits(Group meld, int at, boolean[] taken, BooleanSupplier others) {
        if (at == meld.size()) {
            return others.getAsBoolean();
        }
        PlacedCard place = meld.places().get(at);
        if (place.card() != Cell.JOKER) {
            return fits(meld, at + 1, taken, others);
        }
        boolean found = false;
        for (int suit = 0; !found && suit < rules.suits(); suit++) {
            int card = Cell.withSuit(place.as(), suit);
            if (!taken[card] && (!meld.isRun() || card == place.as())) {
                taken[card] = true;
                found = fits(meld, at + 1, taken, others);
                taken[card] = false;
            }
        }
        return found;
    }
}
