package dev.bestmove.bench.parts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.bestmove.bench.harness.Build;
import dev.bestmove.bench.harness.Commands;
import dev.bestmove.bench.harness.JobFailure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Times JSON requests on one build's static site, in a new headless Chromium each time. The page that does the timing
 * is in {@code bench/site}, and this class serves it on the loopback address.
 */
final class Browser {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String CAMERA = "/engine/camera.wasm";
    private static final List<String> NOT_IN_A_VISIT = List.of(CAMERA, "/bestmove.d.ts", "/LICENSES.txt");

    /** The files to serve, by their paths. */
    private final Map<String, byte[]> files = new HashMap<>();

    /** The size of what a first visit downloads, in bytes, with each file gzipped. */
    final long gzippedSize;

    /** The gzipped size of the photo reader, which is downloaded on first use. */
    final long cameraSize;

    /** Reads the site's zip, which {@code bench/run} has built. */
    Browser(Build build) throws IOException {
        try (ZipInputStream zip =
                new ZipInputStream(Files.newInputStream(build.root().resolve("site/target/bench.zip")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                // The version's folder is left out of the path, so that the scripts can name the engine.
                files.put("/" + entry.getName().replaceFirst("^v\\w+/", ""), zip.readAllBytes());
            }
        }
        long size = 0;
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            size += NOT_IN_A_VISIT.contains(file.getKey()) ? 0 : gzipped(file.getValue());
        }
        gzippedSize = size;
        cameraSize = gzipped(files.getOrDefault(CAMERA, new byte[0]));
        try (Stream<Path> scripts = Files.list(Path.of("bench/site"))) {
            for (Path script : scripts.toList()) {
                files.put("/" + script.getFileName(), Files.readAllBytes(script));
            }
        }
    }

    /** The browser's name and major version. */
    static String version() {
        return Commands.output(new ProcessBuilder("chromium", "--version")).replaceAll("(?s)\\..*", "");
    }

    /**
     * Times the requests, and returns what the page measured. Times are mean nanoseconds for a request.
     *
     * <ul>
     *   <li>{@code engine}: the time within the worker
     *   <li>{@code asked}: the time through the page's {@code ask}
     *   <li>{@code shared}: the time through {@code ask} on all cores, only for a request that plays games
     *   <li>{@code replies}: the array of replies
     * </ul>
     */
    JsonNode measure(List<String> requests) throws IOException {
        return measure("index.html", requests);
    }

    /** Opens one of the pages in {@code bench/site} on the requests, and returns what it measured. */
    JsonNode measure(String page, List<String> requests) throws IOException {
        files.put("/requests.json", JSON.writeValueAsBytes(requests));
        CompletableFuture<byte[]> posted = new CompletableFuture<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> serve(exchange, posted));
        server.start();
        try {
            Process browser = open("http://127.0.0.1:" + server.getAddress().getPort() + "/" + page);
            try {
                byte[] result = posted.orTimeout(5, TimeUnit.MINUTES).join();
                if (result[0] != '{') {
                    throw new JobFailure(new String(result, UTF_8));
                }
                return JSON.readTree(result);
            } finally {
                browser.destroy();
                browser.onExit().join();
            }
        } finally {
            server.stop(0);
        }
    }

    private static Process open(String address) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--incognito",
                "--user-data-dir=bench/target/chromium",
                "--remote-debugging-port=0",
                address));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Path.of("bench/target/chromium.log").toFile())
                .start();
    }

    private void serve(HttpExchange exchange, CompletableFuture<byte[]> posted) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            if (exchange.getRequestMethod().equals("POST")) {
                posted.complete(exchange.getRequestBody().readAllBytes());
            }
            exchange.getResponseHeaders().add("Content-Type", path.endsWith(".js") ? "text/javascript" : "text/html");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(Objects.requireNonNullElse(files.get(path), new byte[0]));
        }
    }

    private static int gzipped(byte[] file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(file);
        }
        return bytes.size();
    }
}
