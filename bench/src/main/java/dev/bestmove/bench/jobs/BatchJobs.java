package dev.bestmove.bench.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestmove.api.json.Batch;
import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.bench.harness.JobRunner;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/**
 * Answers gin requests as {@code bestmove batch} does, from the bytes that it reads to the bytes that it writes.
 *
 * <p>The argument is {@code bestmove}, or {@code baseline} for the JSON alone: Jackson parses the same requests and
 * writes the same replies, which were worked out beforehand.
 */
public final class BatchJobs implements JobFactory {
    private static final int REQUESTS = 4000;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    /** Work that writes replies to {@link #out}. */
    private interface Work {
        void run() throws IOException;
    }

    @Override
    public Job create(List<String> args) throws IOException {
        List<String> lines =
                ginRequests(REQUESTS).stream().map(request -> request + "\n").toList();
        byte[] requests = String.join("", lines).getBytes(UTF_8);
        Work batch = () -> Batch.run(new ByteArrayInputStream(requests), out);
        if (!args.get(0).equals("baseline")) {
            return job(batch);
        }
        batch.run();
        List<JsonNode> replies = replies();
        List<byte[]> each = lines.stream().map(line -> line.getBytes(UTF_8)).toList();
        return job(() -> {
            for (int i = 0; i < REQUESTS; i++) {
                JobRunner.sink = JSON.readTree(each.get(i)).size();
                out.write(JSON.writeValueAsBytes(replies.get(i)));
                out.write('\n');
            }
        });
    }

    /** Requests to solve random gin hands of eleven cards. */
    static List<String> ginRequests(int count) {
        return Arrays.stream(RandomHands.deal(Rules.GIN, 11, count))
                .map(dealt -> "{\"op\":\"rummy.solve\",\"rules\":\"gin\",\"hand\":\""
                        + Hand.of(Rules.GIN, dealt.cards()) + "\"}")
                .toList();
    }

    private Job job(Work work) {
        return new Job(
                1, REQUESTS, unused -> bytesWritten(work), unused -> replies().toString());
    }

    private int bytesWritten(Work work) {
        out.reset();
        try {
            work.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.size();
    }

    /** Parses the replies that were written last. */
    private List<JsonNode> replies() {
        try {
            return JSON.readerFor(JsonNode.class)
                    .<JsonNode>readValues(out.toByteArray())
                    .readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
