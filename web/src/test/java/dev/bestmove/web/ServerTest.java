package dev.bestmove.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.api.Json;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String ENDLESS =
            "{\"pieces\":\"" + "11 ".repeat(128) + "\",\"board\":\"16x16\",\"count\":true,\"timeLimitMs\":400}";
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

    @Test
    void theSizeLimitIsSixteenMebibytes() {
        String request = "{\"pieces\":\"12 21\"}";
        assertThat(post("api/v1/pieces.pairs", request + " ".repeat(Json.MOST_BYTES - request.length()))
                        .join()
                        .statusCode())
                .isEqualTo(200);
        assertThat(post("api/v1/pieces.pairs", " ".repeat(Json.MOST_BYTES + 1))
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

    @Test
    void aPortInUseIsNamed() {
        int port = URI.create(server.address()).getPort();
        assertThatThrownBy(() -> Server.start("127.0.0.1", port))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("port " + port);
    }
}
