package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.search.Solver;
import java.util.List;

/** Solves a position with every solver, and checks that the scores agree. */
final class CrossCheck {
    private final List<Solver> others = List.of(new Solver(false), new Solver(false, true), new Solver(true, true));

    /**
     * Checks the answer's legality, and that the fast paths, the general solver with either kind of bounds, and the
     * score alone all agree.
     */
    Play solve(Position position) {
        Play play = Rummy.solve(position);
        Referee.check(position, play);
        SlowRummy.Score score = new SlowRummy.Score(play.laid(), play.penalty());
        Scorer scorer = new Scorer().score(position);
        assertThat(new SlowRummy.Score(scorer.laid(), scorer.penalty()))
                .as(() -> Deals.describe(position))
                .isEqualTo(score);
        for (Solver other : others) {
            other.scoreAlone(position.problem, Effort.FULL);
            assertThat(new SlowRummy.Score(other.laid(), other.penalty()))
                    .as(() -> "solver " + others.indexOf(other) + ": " + Deals.describe(position))
                    .isEqualTo(score);
        }
        return play;
    }

    /** Like {@link #solve}, and also compares with the brute-force {@link SlowRummy}. The position must be small. */
    Play withTwin(Position position) {
        Play play = solve(position);
        assertThat(new SlowRummy.Score(play.laid(), play.penalty()))
                .as(Deals.describe(position))
                .isEqualTo(new SlowRummy(position).best());
        return play;
    }
}
