package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.PartialMeld;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds the places where cards can be laid off to a {@link CardPool}, so that a sweep treats the table's melds as kept
 * melds. The sweep then allows every real way to lay off, and a few more, so its loss is a lower bound. For example, a
 * set with a wild card offers every suit that its real cards lack, although it may have room for only one.
 */
final class OpenEnds {
    private final CardPool pool;
    private final List<PartialMeld> melds = new ArrayList<>();

    /** Opens the ends of every meld on the table. */
    OpenEnds(Problem problem, CardPool pool) {
        this.pool = pool;
        int largestSet = pool.rules.suits() + pool.rules.extraWilds();
        for (Group group : problem.layOffs()) {
            PartialMeld meld = PartialMeld.of(group, melds.size(), problem.wilds());
            if (!meld.isRun() && meld.size() < largestSet) {
                meld.places &= ~meld.wilds;
            }
            melds.add(meld);
            pool.open(meld, 1);
        }
    }

    /** Opens the ends of one meld if {@code sign} is 1, and closes them if it is -1. */
    void change(int meld, int sign) {
        pool.open(melds.get(meld), sign);
    }

    void closeAll() {
        melds.forEach(meld -> pool.open(meld, -1));
    }
}
