package dev.bestmove.rummy.games;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.search.TableJokerPlan;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks a play under rules in which a joker on the table is bound to the tile that it stands for.
 *
 * <p>{@link TableJokerPlan} lists the legal ways to treat those jokers. The play is legal if it matches one of them:
 * the new table must contain each meld that has to stay together, and each joker that has to stay in place. No tile of
 * the new table may be matched twice.
 */
final class BoundJokers {
    private final Problem before;
    private final List<Group> after;
    /** For each new meld, a bit for each of its places that has been matched to an old tile. */
    private final int[] claimed;

    /** A card that the new table must have in a cell. It is either a joker or the real card. */
    private record Wanted(int cell, boolean joker) {}

    private BoundJokers(Problem before, List<Group> after) {
        this.before = before;
        this.after = after;
        claimed = new int[after.size()];
    }

    /** Throws if the play is illegal. The hand of {@code before} holds just the tiles that were laid. */
    static void check(Setup setup, Problem before, List<Group> after) {
        boolean[] fits = {!TableJokerPlan.bind(before)};
        BoundJokers check = new BoundJokers(before, after);
        if (!fits[0]) {
            TableJokerPlan.forEach(before, terms -> {
                fits[0] = check.find(check.parts(terms), 0);
                return !fits[0];
            });
        }
        if (!fits[0]) {
            String noun = setup.rules.deck.noun();
            throw Legality.broken("a joker on the table stands for its " + noun + " until that takes its place"
                    + (before.rules().has(Feature.LOCKED_MELDS) ? ", and until then its meld may only be added to" : "")
                    + "; if the " + noun + " comes from the table, the joker's meld may not be split in that turn");
        }
    }

    /** What must be found in the new table, each part within one meld. */
    private List<List<Wanted>> parts(TableJokerPlan terms) {
        List<List<Wanted>> parts = new ArrayList<>();
        for (int meld = 0; meld < before.table().size(); meld++) {
            List<Wanted> whole = new ArrayList<>();
            for (PlacedCard place : before.table().get(meld).places()) {
                whole.add(new Wanted(place.as(), false));
            }
            boolean together = false;
            for (TableJokerPlan.Joker joker : terms.jokers) {
                if (joker.meld() == meld) {
                    boolean stays = joker.fate() == TableJokerPlan.Fate.STAYS;
                    whole.set(joker.index(), new Wanted(before.rules().wrap(joker.cell()), stays));
                    together |= joker.fate() == TableJokerPlan.Fate.REPLACED_FROM_TABLE
                            || stays && before.rules().has(Feature.LOCKED_MELDS);
                }
            }
            if (together) {
                parts.add(whole);
            } else {
                whole.stream().filter(Wanted::joker).forEach(joker -> parts.add(List.of(joker)));
            }
        }
        return parts;
    }

    private boolean find(List<List<Wanted>> parts, int index) {
        boolean found = index == parts.size();
        for (int meld = 0; !found && meld < after.size(); meld++) {
            int free = claimed[meld];
            found = claim(parts.get(index), meld) && find(parts, index + 1);
            claimed[meld] = free;
        }
        return found;
    }

    private boolean claim(List<Wanted> part, int index) {
        Group meld = after.get(index);
        for (Wanted wanted : part) {
            int at = 0;
            while (at < meld.size() && ((claimed[index] >> at & 1) != 0 || !holds(meld, at, wanted))) {
                at++;
            }
            if (at == meld.size()) {
                return false;
            }
            claimed[index] |= 1 << at;
        }
        return true;
    }

    /**
     * Whether a place of a meld holds the wanted card. A joker in a set may stand for any suit for which the set has no
     * real card.
     */
    private static boolean holds(Group meld, int at, Wanted wanted) {
        PlacedCard place = meld.places().get(at);
        if (wanted.joker != (place.card() == Cell.JOKER)) {
            return false;
        }
        return meld.isRun() || !wanted.joker
                ? place.as() == wanted.cell
                : Cell.rank(place.as()) == Cell.rank(wanted.cell)
                        && meld.places().stream().noneMatch(other -> other.card() == wanted.cell);
    }
}
