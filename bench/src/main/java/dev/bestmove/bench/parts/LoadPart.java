package dev.bestmove.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.rummy.Table;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Starts a server with a 256 MiB heap, loads it over loopback, and checks every reply against a direct call. */
final class Load {
    private static final int CONNECTIONS = 64;
    private static final Duration LENGTH = Duration.ofSeconds(30);
    private static final String ENDLESS =
            "{\"op\":\"pieces.pack\",\"pieces\":\"##\",\"use\":\"any\",\"board\":\"32x32\",\"count\":true,\"timeLimitMs\":2000}";

    private final AtomicLong wrong = new AtomicLong();
    private final AtomicLong searched = new AtomicLong();
    private final AtomicLong busy = new AtomicLong();
    private final AtomicLong deferred = new AtomicLong();
    private final AtomicLong seeds = new AtomicLong();
    private final List<String> requests = new ArrayList<>();
    private final List<Reply> replies = new ArrayList<>();
    private final String address;

    private Load(String address) throws IOException {
        this.address = address;
        Stream.of(RummikubTurns.values())
                .flatMap(group -> group.make(120).stream())
                .forEach(turn -> requests.add("{\"op\":\"rummy.solve\",\"rules\":\"rummikub\",\"hand\":\""
                        + Words.spaced(turn.rack()) + "\",\"table\":\""
                        + Table.of(RummikubJobs.RULES, turn.table()) + "\"}"));
        for (int copy = 0; copy < 50; copy++) {
            requests.addAll(Files.readAllLines(Path.of("examples/requests.jsonl")));
        }
        for (int i = 0; i < requests.size(); i += 10) {
            requests.set(
                    i,
                    i % 20 == 0
                            ? requests.get(i).replace("}", "")
                            : requests.get(i).replace("}", ",\"colour\":1}"));
        }
        requests.stream()
                .map(request -> request.getBytes(UTF_8))
                .forEach(bytes -> replies.add(Reply.to("", bytes, Allowance.UNLIMITED)));
    }

    static void print() throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder("./bestmove", "serve", "--port", "0").redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("JAVA_OPTS", "-Xmx256m");
        Process server = builder.start();
        try {
            String line = server.inputReader(UTF_8).readLine();
            Load load = new Load(line.substring(line.indexOf("http")));
            System.setProperty("http.maxConnections", "" + CONNECTIONS);
            Deadline end = Deadline.after(LENGTH);
            double[] times =
                    Workers.run(CONNECTIONS, new StopCheck(1, Effort.FULL), unused -> load.client(end)).stream()
                            .flatMap(List::stream)
                            .mapToDouble(time -> time)
                            .toArray();
            Figures.header(
                    "HTTP, 64 connections for 30 s",
                    "a second",
                    "median, 99th",
                    "503",
                    "long searches: answered, 503",
                    "wrong replies or 500s");
            Figures.row(
                    "quick requests, a tenth of them bad",
                    Words.number(times.length / LENGTH.toSeconds()),
                    Figures.time(Figures.percentile(times, 0.5)) + ", " + Figures.time(Figures.percentile(times, 0.99)),
                    "" + load.deferred,
                    load.searched + ", " + load.busy,
                    "" + load.wrong);
            Figures.agree("wrong replies", load.wrong.get(), 0L);
        } finally {
            server.destroy();
        }
    }

    private List<Double> client(Deadline end) {
        SeededRandom random = new SeededRandom(seeds.incrementAndGet());
        List<Double> times = new ArrayList<>();
        while (!end.passed()) {
            if (random.below(500) == 0) {
                String reply = post(ENDLESS);
                (reply.startsWith("503")
                                ? busy
                                : reply.startsWith("200") && reply.contains("\"optimal\":false") ? searched : wrong)
                        .incrementAndGet();
                continue;
            }
            int index = random.below(requests.size());
            String expected = (replies.get(index).errorKind().isEmpty() ? 200 : 400)
                    + new String(replies.get(index).json(), UTF_8);
            long start = System.nanoTime();
            String reply = post(requests.get(index));
            times.add((double) (System.nanoTime() - start));
            if (reply.startsWith("503")) {
                deferred.incrementAndGet();
            } else if (!reply.equals(expected) && wrong.incrementAndGet() == 1) {
                System.err.println(requests.get(index) + " gave " + reply);
            }
        }
        return times;
    }

    /** The status, and then the body. */
    private String post(String request) {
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
