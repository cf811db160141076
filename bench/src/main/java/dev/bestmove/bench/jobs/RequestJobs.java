package dev.bestmove.bench.jobs;

import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Answers JSON requests, from each request's text to its reply's text. The arguments are the requests. They form a
 * single input, as they do in the browser, and its answer is the JSON array of the replies.
 */
public final class RequestJobs implements JobFactory {
    @Override
    public Job create(List<String> requests) {
        Job lengths = Job.batched(
                requests.size(),
                requests.size(),
                i -> Requests.answer(requests.get(i)).length());
        return new Job(
                1,
                requests.size(),
                lengths.run(),
                unused -> requests.stream().map(Requests::answer).collect(Collectors.joining(",", "[", "]")));
    }
}
