package dev.bestmove.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.api.json.Json;
import dev.bestmove.core.Deadline;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the HTTP server: its routes, its limits, and how it queues and cancels searches. */
class ServerTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String ENDLESS =
            "{\"pieces\":\"##\",\"use\":\"any\",\"board\":\"32x32\",\"count\":true,\"timeLimitMs\":400}";
    private static Server server;

    @BeforeAll
    static void start() {
        server = Server.start("127.0.0.1", 0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static CompletableFuture<HttpResponse<String>> post(String path, String body) {
        return CLIENT.sendAsync(
                HttpRequest.newBuilder(URI.create(server.address() + path))
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "api/v1/pieces.pairs | {\"id\":7,\"pieces\":\"12 21\"} | 200 | {\"id\":7,\"pairs\":1,\"disjoint\":1}",
                "api/v1/pieces.pairs | {\"pieces\":\"10\"} | 400 | \"field\":\"pieces\"",
                "api/v1/pieces.pairs | { | 400 | \"kind\":\"invalid\"",
                "api/v1/pieces.pack | {\"pieces\":\"1\",\"board\":\"1x1\",\"timeLimitMs\":60001} | 400 | \"kind\":\"limit\"",
                "api/v1/pieces.pair | {} | 404 | pieces.pairs",
                "elsewhere | {} | 404 | \"kind\":\"not-found\""
            })
    void eachStatusComesWithTheProtocolsReply(String path, String body, int status, String reply) {
        HttpResponse<String> response = post(path, body).join();
        assertThat(response.body()).contains(reply);
        assertThat(response.statusCode()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "'', 200, text/html, <title>bestmove",
        "app.js, 200, text/javascript, import",
        "lib/hooks.js, 200, text/javascript, ./preact.js",
        "tasks.js, 200, text/javascript, Date de intrare",
        "icon.svg, 200, image/svg+xml, <svg",
        "style.css, 200, text/css, margin",
        "presets.js, 200, text/javascript, indian",
        "api/v1/openapi.json, 200, application/json, RummySolve",
        "Server.class, 404, application/json, not-found",
        "missing.js, 404, application/json, not-found"
    })
    void thePageIsServedUnderItsPolicyAndNothingElseIs(String path, int status, String type, String content)
            throws IOException, InterruptedException {
        HttpResponse<String> response = CLIENT.send(
                HttpRequest.newBuilder(URI.create(server.address() + path)).build(),
                HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).contains(content);
        assertThat(response.headers().firstValue("Content-Type").orElseThrow()).startsWith(type);
        assertThat(response.headers().allValues("Cache-Control")).containsExactly("no-cache");
        assertThat(response.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'none'");
    }

    @Test
    void theSizeLimitIsSixteenMebibytes() {
        String request = "{\"pieces\":\"12 21\"}";
        assertThat(post("api/v1/pieces.pairs", request + " ".repeat(Json.MAX_BYTES - request.length()))
                        .join()
                        .statusCode())
                .isEqualTo(200);
        assertThat(post("api/v1/pieces.pairs", " ".repeat(Json.MAX_BYTES + 1))
                        .join()
                        .statusCode())
                .isEqualTo(413);
    }

    @Test
    void aFullQueueOfSearchesRefusesMoreButLetsQuickRequestsBy() {
        List<CompletableFuture<HttpResponse<String>>> searches = Stream.generate(
                        () -> post("api/v1/pieces.pack", ENDLESS))
                .limit(40)
                .toList();
        CompletableFuture.anyOf(searches.toArray(CompletableFuture[]::new)).join();
        assertThat(post("api/v1/pieces.pairs", "{\"pieces\":\"12 21\"}").join().statusCode())
                .isEqualTo(200);
        assertThat(searches.stream().map(CompletableFuture::join))
                .anyMatch(response -> response.statusCode() == 503)
                .allMatch(response -> response.statusCode() == 503
                        ? response.headers().firstValue("Retry-After").isPresent()
                        : response.body().contains("\"optimal\":false"));
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:1, '', 200",
        "localhost:1, http://localhost:1, 200",
        "elsewhere.example, '', 403",
        "127.0.0.1.elsewhere.example, '', 403",
        "localhost:1, http://elsewhere.example, 403",
        "localhost:1, http://localhost:2, 403",
        "localhost:1, null, 403"
    })
    void foreignNamesAreRefused(String host, String origin, int status) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort())) {
            socket.getOutputStream()
                    .write(("GET /health HTTP/1.0\r\nHost: " + host + (origin.isEmpty() ? "" : "\r\nOrigin: " + origin)
                                    + "\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains(" " + status + " ", "default-src 'none'");
        }
    }

    /** Sends a request's head and some or all of its body, and leaves the connection open. */
    private static Socket begin(String op, int length, String body) throws IOException {
        Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort());
        socket.getOutputStream()
                .write(("POST /api/v1/" + op + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + length + "\r\n\r\n"
                                + body)
                        .getBytes(UTF_8));
        return socket;
    }

    /**
     * Waits until the server has this many requests running or queued. The wait is half of the one-minute limit that
     * tests give a search, so a search that ends in time was cancelled.
     */
    private static void awaitLoad(int requests) {
        Deadline deadline = Deadline.after(Duration.ofSeconds(30));
        while (server.scheduler.load() != requests) {
            assertThat(deadline.passed())
                    .as("the load is " + server.scheduler.load())
                    .isFalse();
            LockSupport.parkNanos(10_000_000);
        }
    }

    @Test
    void aWaitIsBoundedAndASearchEndsWhenItsClientLeaves() throws IOException {
        String minute = ENDLESS.replace(":400", ":60000");
        List<Socket> clients = new ArrayList<>();
        for (int i = 1; i <= 6; i++) {
            clients.add(begin("pieces.pack", minute.length(), minute));
            awaitLoad(i);
        }
        assertThat(post("api/v1/pieces.pack", ENDLESS).join().statusCode()).isEqualTo(503);
        for (Socket client : clients) {
            client.close();
        }
        awaitLoad(0);
    }

    /** Under these rules each action of a bot is a long search. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rummy.arena  | "bots":["patient","patient"]
            rummy.review | "actions":["draw"],"samples":100000
            rummy.choose | "samples":100000,"view":{"hand":"A-KS A-9H","cut":"2C","pile":"KD"}
            """)
    void aRummyRequestEndsWhenItsClientLeaves(String op, String fields) throws IOException {
        String request = "{\"timeLimitMs\":60000," + fields
                + ",\"rules\":{\"preset\":\"indian\",\"copies\":3,\"jokers\":4,\"handSize\":21,\"pureRuns\":3}}";
        awaitLoad(0);
        Socket client = begin(op, request.length(), request);
        awaitLoad(1);
        client.close();
        awaitLoad(0);
    }

    @Test
    void aRequestSentBehindASearchIsNotTakenForLeaving() throws IOException {
        // The search must still be running when the test looks for it, even on a busy machine.
        String search = ENDLESS.replace(":400", ":2000");
        try (Socket client = begin("pieces.pack", search.length(), search)) {
            awaitLoad(1);
            client.getOutputStream()
                    .write("GET /health HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
            assertThat(new String(client.getInputStream().readAllBytes(), UTF_8))
                    .containsSubsequence("\"tilings\"", "\"status\":\"ok\"");
        }
    }

    @Test
    void stalledUploadsHoldUpNoOtherRequest() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            stalled.add(begin("pieces.pairs", Json.MAX_BYTES, " ".repeat(2 * RequestScheduler.SMALL_BYTES)));
        }
        for (int i = 0; i < 3; i++) {
            assertThat(post("api/v1/pieces.pairs", "{\"pieces\":\"12 21\"}" + " ".repeat(1 << 22))
                            .join()
                            .statusCode())
                    .isEqualTo(200);
        }
        for (Socket client : stalled) {
            client.close();
        }
    }

    @Test
    void aPortInUseIsNamed() {
        int port = URI.create(server.address()).getPort();
        assertThatThrownBy(() -> Server.start("127.0.0.1", port))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("port " + port);
    }
}
