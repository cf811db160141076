package dev.bestmove.bench.jobs;

import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.pieces.BigTilings;
import dev.bestmove.pieces.Outcome;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/**
 * Solves puzzles of the packing suite. The arguments are {@code count} or {@code first}, the number of threads, and the
 * puzzles' {@linkplain SuitePuzzle#jobs kinds of jobs}. The answer for a first solution is 1, or 0 if there is none.
 */
public final class SuiteJobs implements JobFactory {
    /** No search may take longer than this, whether it is bestmove's or the baseline's. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    public static final String UNFINISHED = "unfinished";

    @Override
    public Job create(List<String> args) throws IOException {
        List<SuitePuzzle> puzzles = SuitePuzzle.with(args.subList(2, args.size()));
        boolean count = args.get(0).equals("count");
        Effort threads = Effort.FULL.onThreads(Integer.parseInt(args.get(1)));
        return Job.keepingResults(puzzles.size(), 1, input -> {
            Puzzle puzzle = puzzles.get(input).puzzle();
            Effort effort = threads.until(Deadline.after(TIME_LIMIT));
            if (count) {
                BigTilings all = Pieces.bigCount(puzzle, false, effort);
                return all.optimal() ? all.tilings().toString() : UNFINISHED;
            }
            Outcome first = Pieces.pack(puzzle, effort);
            return first.solution().isPresent() ? "1" : first.optimal() ? "0" : UNFINISHED;
        });
    }
}
