package dev.bestmove.bench.parts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.bench.harness.Build;
import dev.bestmove.bench.harness.JobFailure;
import dev.bestmove.bench.jobs.RummikubTurn;
import dev.bestmove.bench.jobs.TurnGroup;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One load test. It starts a build's server with a 256 MiB heap, and sends it requests over the loopback address from
 * many connections at once. Each reply is compared with the reply to a direct call on the working tree.
 */
final class HttpLoad {
    static final int CONNECTIONS = 64;

    /** A count that cannot finish, and so runs until its time limit. */
    private static final String LONG_SEARCH = "{\"op\":\"pieces.pack\",\"pieces\":\"##\",\"use\":\"any\","
            + "\"board\":\"32x32\",\"count\":true,\"timeLimitMs\":2000}";

    /** One request in this many is the long search. */
    private static final int LONG_SEARCH_ODDS = 500;

    final AtomicLong wrongReplies = new AtomicLong();
    final AtomicLong quickRefused = new AtomicLong();
    final AtomicLong longAnswered = new AtomicLong();
    final AtomicLong longRefused = new AtomicLong();

    private final Build build;
    private final List<String> requests = new ArrayList<>();
    private final List<Reply> replies = new ArrayList<>();

    HttpLoad(Build build) throws IOException {
        this.build = build;
        Stream.of(TurnGroup.values())
                .flatMap(group -> group.turns(120).stream())
                .forEach(turn -> requests.add(new RummikubTurn(turn.rack(), turn.table(), true).request()));
        for (int copy = 0; copy < 50; copy++) {
            requests.addAll(Files.readAllLines(Path.of("examples/requests.jsonl")));
        }
        // A tenth of the requests are bad: half of those are cut short, and half have an unknown field.
        for (int i = 0; i < requests.size(); i += 10) {
            requests.set(i, requests.get(i).replace("}", i % 20 == 0 ? "" : ",\"colour\":1}"));
        }
        requests.forEach(request -> replies.add(Reply.to("", request.getBytes(UTF_8), Allowance.UNLIMITED)));
    }

    /** Runs the test, and returns the nanoseconds that each quick request took. */
    double[] run(Duration length) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(build.launcher(), "serve", "--port", "0")
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("JAVA_OPTS", "-Xmx256m");
        System.setProperty("http.maxConnections", "" + CONNECTIONS);
        Process server = builder.start();
        ExecutorService threads = Executors.newFixedThreadPool(CONNECTIONS);
        try {
            String line = server.inputReader(UTF_8).readLine();
            if (line == null) {
                throw new JobFailure("the server did not start");
            }
            String address = line.substring(line.indexOf("http"));
            long end = System.nanoTime() + length.toNanos();
            List<CompletableFuture<List<Double>>> clients = IntStream.range(0, CONNECTIONS)
                    .mapToObj(seed -> CompletableFuture.supplyAsync(() -> client(address, seed, end), threads))
                    .toList();
            return clients.stream()
                    .flatMap(client -> client.join().stream())
                    .mapToDouble(Double::doubleValue)
                    .toArray();
        } finally {
            threads.shutdown();
            server.destroy();
            server.onExit().join();
        }
    }

    private List<Double> client(String address, int seed, long end) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Double> times = new ArrayList<>();
        while (System.nanoTime() < end) {
            if (random.nextInt(LONG_SEARCH_ODDS) == 0) {
                String reply = post(address, LONG_SEARCH);
                boolean answered = reply.startsWith("200") && reply.contains("\"optimal\":false");
                (reply.startsWith("503") ? longRefused : answered ? longAnswered : wrongReplies).incrementAndGet();
                continue;
            }
            int index = random.nextInt(requests.size());
            long start = System.nanoTime();
            String reply = post(address, requests.get(index));
            times.add((double) (System.nanoTime() - start));
            if (reply.startsWith("503")) {
                quickRefused.incrementAndGet();
            } else if (!isRight(reply, replies.get(index)) && wrongReplies.incrementAndGet() == 1) {
                System.err.println(requests.get(index) + " gave " + reply);
            }
        }
        return times;
    }

    /** Another revision may word its errors differently, so only their status is compared. */
    private boolean isRight(String reply, Reply expected) {
        if (expected.errorKind().isEmpty()) {
            return reply.equals("200" + expected.text());
        }
        return build.equals(Build.WORKING) ? reply.equals("400" + expected.text()) : reply.startsWith("400");
    }

    /** Posts a request to its operation's route, and returns the status code followed by the body. */
    private static String post(String address, String request) {
        int op = request.indexOf("\"op\":\"") + 6;
        try {
            HttpURLConnection http = (HttpURLConnection)
                    URI.create(address + "api/v1/" + request.substring(op, request.indexOf('"', op)))
                            .toURL()
                            .openConnection();
            http.setDoOutput(true);
            http.setRequestProperty("Content-Type", "application/json");
            http.getOutputStream().write(request.getBytes(UTF_8));
            try (InputStream in = http.getResponseCode() == 200 ? http.getInputStream() : http.getErrorStream()) {
                return http.getResponseCode() + new String(in.readAllBytes(), UTF_8);
            }
        } catch (IOException e) {
            return e.toString();
        }
    }
}
