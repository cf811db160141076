package dev.bestmove.bench.jobs;

import dev.bestmove.bench.harness.Answers;
import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Scorer;
import dev.bestmove.rummy.Table;
import java.util.List;
import java.util.stream.Stream;

/**
 * Solves Rummikub turns, starting from a list of tiles and a list of melds. The first argument is {@code score} for the
 * best score alone, or {@code steps} for the play with its steps. Each further argument is a {@link RummikubTurn#line}.
 */
public final class RummikubJobs implements JobFactory {
    @Override
    public Job create(List<String> args) {
        RummikubTurn[] turns = args.stream().skip(1).map(RummikubTurn::parse).toArray(RummikubTurn[]::new);
        if (args.get(0).equals("score")) {
            Scorer scorer = new Scorer();
            return Job.of(
                    turns.length, i -> score(scorer.score(turns[i].position()).laid(), scorer.penalty()));
        }
        return new Job(turns.length, 1, i -> read(Rummy.solve(turns[i].position())), i -> checkedScore(turns[i]));
    }

    /** A turn's answer: the number of tiles laid and the penalty left, as one number. */
    public static long score(int laid, int penalty) {
        return 10_000L * laid + penalty;
    }

    /** Reads the parts of a play that a caller would show. */
    private static long read(Play play) {
        long sum = (long) play.melds().size() + play.left().size();
        for (int i = 0; i < play.steps().size(); i++) {
            sum += play.steps().get(i).toString().length();
        }
        return sum;
    }

    /**
     * Equally good plays may differ, so only their scores can be compared. This also checks that the play's melds are
     * legal, and that they hold exactly the table's tiles and the tiles played.
     */
    private static String checkedScore(RummikubTurn turn) {
        Play play = Rummy.solve(turn.position());
        Answers.requireEqual(turn.line(), Rummy.check(Table.of(Rules.RUMMIKUB, play.melds())), List.of());
        Answers.requireEqual(
                turn.line(),
                names(tiles(play.melds())),
                names(Stream.concat(tiles(turn.table()), play.played().stream())));
        return Long.toString(score(play.laid(), play.penalty()));
    }

    private static Stream<Card> tiles(List<Meld> melds) {
        return melds.stream().flatMap(meld -> meld.cards().stream());
    }

    private static List<String> names(Stream<Card> tiles) {
        return tiles.map(Card::toString).sorted().toList();
    }
}
