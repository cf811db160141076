package dev.bestmove.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** Gin requests through what {@code bestmove batch} runs, from the bytes that it reads to those that it writes. */
final class BatchJobs {
    private static final int REQUESTS = 4000;
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private BatchJobs() {}

    /** The job {@code json} only parses the same requests and writes the same replies, which it has ready. */
    static Job named(String work) throws IOException {
        List<String> lines = Arrays.stream(HandJobs.deals(Rules.GIN, 11, REQUESTS))
                .map(dealt -> "{\"op\":\"rummy.solve\",\"rules\":\"gin\",\"hand\":\""
                        + Hand.of(Rules.GIN, dealt.cards()) + "\"}\n")
                .toList();
        byte[] requests = String.join("", lines).getBytes(UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Method batch = batch();
        Job whole = job(out, () -> batch.invoke(null, new ByteArrayInputStream(requests), out));
        if (work.equals("gin")) {
            return whole;
        }
        JobRunner.sink = whole.run().applyAsLong(0);
        List<JsonNode> replies = replies(out);
        List<byte[]> each = lines.stream().map(line -> line.getBytes(UTF_8)).toList();
        return job(out, () -> {
            for (int i = 0; i < REQUESTS; i++) {
                JobRunner.sink = MAPPER.readTree(each.get(i)).size();
                out.write(MAPPER.writeValueAsBytes(replies.get(i)));
                out.write('\n');
            }
            return out;
        });
    }

    /** The class is not exported, so revisions keep it in different packages. */
    private static Method batch() {
        for (String name : List.of("api.json.Batch", "api.Batch")) {
            try {
                return Class.forName("dev.bestmove." + name).getMethod("run", InputStream.class, OutputStream.class);
            } catch (ReflectiveOperationException elsewhere) {
                // Try the next.
            }
        }
        throw new IllegalStateException("this revision has no Batch.run");
    }

    private static Job job(ByteArrayOutputStream out, Callable<?> work) {
        return new Job(1, REQUESTS, unused -> write(out, work), unused -> {
            write(out, work);
            // Replies have gained these fields since the first release.
            return replies(out).stream()
                    .map(reply -> ((ObjectNode) reply).without(List.of("win", "verdict")))
                    .toList()
                    .toString();
        });
    }

    private static int write(ByteArrayOutputStream out, Callable<?> work) {
        out.reset();
        try {
            work.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        return out.size();
    }

    private static List<JsonNode> replies(ByteArrayOutputStream out) {
        try {
            return MAPPER.readerFor(JsonNode.class)
                    .<JsonNode>readValues(out.toByteArray())
                    .readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
