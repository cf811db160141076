package dev.bestmove.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.bestmove.api.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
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

/** Races the static site's engine, in Chromium, against the JVM. The browser's side is in bench/site. */
final class SiteRace {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final int rounds;
    private final Map<String, byte[]> files = new HashMap<>();

    SiteRace(int rounds) throws IOException {
        this.rounds = rounds;
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(Path.of("bench/target/site.zip")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                // The version's folder is left out, so that the scripts can name the engine.
                files.put("/" + entry.getName().replaceFirst("^v\\w+/", ""), zip.readAllBytes());
            }
        }
    }

    void print() throws IOException {
        long zipped = 0;
        for (byte[] file : files.values()) {
            zipped += gzipped(file);
        }
        System.out.println("\nThe whole site is " + zipped / 1000 + " kB, with each file gzipped.");
        try (Stream<Path> scripts = Files.list(Path.of("bench/site"))) {
            for (Path script : scripts.toList()) {
                files.put("/" + script.getFileName(), Files.readAllBytes(script));
            }
        }
        Figures.header("job", "JVM", "WebAssembly", "times as long", "through `ask`", "on all cores, times as fast");
        for (SiteJobs job : SiteJobs.values()) {
            race(job);
        }
    }

    private void race(SiteJobs job) throws IOException {
        files.put("/requests.json", Json.write(job.requests()));
        double[] jvm = new double[rounds];
        List<JsonNode> laps = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            Race.Times times = Race.run(1, List.of(new Race.Side(Build.WORKING, "site:" + job.name())))
                    .get(0);
            jvm[round] = times.means()[0];
            laps.add(lap());
            agree(job, JSON.readTree(times.answers().get(0)), laps.get(round).path("replies"));
        }
        double[] engine = each(laps, "engine");
        Figures.row(
                job.title,
                Figures.time(Figures.mean(jvm)),
                Figures.time(Figures.mean(engine)),
                Figures.ratio(engine, jvm),
                Figures.time(Figures.mean(each(laps, "asked"))),
                laps.get(0).has("shared") ? Figures.ratio(each(laps, "asked"), each(laps, "shared")) : "");
    }

    private static double[] each(List<JsonNode> laps, String time) {
        return laps.stream().mapToDouble(lap -> lap.path(time).asDouble()).toArray();
    }

    /** A browser writes 1.0 as 1. */
    private static void agree(SiteJobs job, JsonNode jvm, JsonNode browser) {
        boolean same = jvm.equals(
                (one, other) -> one.equals(other) || one.isDouble() && one.asDouble() == other.asDouble() ? 0 : 1,
                browser);
        if (!same || jvm.path(0).has("error")) {
            throw new IllegalStateException(job + ": the JVM has\n" + jvm + "\nand the browser has\n" + browser);
        }
    }

    /** Starts a new browser, whose page posts what it measured. */
    private JsonNode lap() throws IOException {
        CompletableFuture<byte[]> posted = new CompletableFuture<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> serve(exchange, posted));
        server.start();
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
                "http://127.0.0.1:" + server.getAddress().getPort() + "/index.html"));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Process browser = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Path.of("bench/target/chromium.log").toFile())
                .start();
        try {
            byte[] result = posted.orTimeout(5, TimeUnit.MINUTES).join();
            if (result[0] != '{') {
                throw new IllegalStateException(new String(result, StandardCharsets.UTF_8));
            }
            return JSON.readTree(result);
        } finally {
            browser.destroy();
            browser.onExit().join();
            server.stop(0);
        }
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
