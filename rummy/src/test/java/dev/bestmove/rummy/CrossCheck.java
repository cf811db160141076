package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.search.Solver;
import java.util.List;

/** Solves a position with every solver, and checks that the scores agree. */
final class CrossCheck {
    private final Solver general = new Solver(false);

    /** Checks the answer's legality, and that the fast paths, the general solver and the score alone all agree. */
    Play solve(Position position) {
        Play play = Rummy.solve(position);
        Referee.check(position, play);
        general.scoreAlone(position.problem, Effort.FULL);
        Scorer scorer = new Scorer().score(position);
        assertThat(List.of(
                        new SlowRummy.Score(general.laid(), general.penalty()),
                        new SlowRummy.Score(scorer.laid(), scorer.penalty())))
                .as(Deals.describe(position))
                .containsOnly(new SlowRummy.Score(play.laid(), play.penalty()));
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
