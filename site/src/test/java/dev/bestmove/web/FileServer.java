package dev.bestmove.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * A minimal static host for the tests. It serves the site from a subfolder, sends no WebAssembly content type, and lets
 * browsers cache every file.
 */
final class FileServer implements AutoCloseable {
    private static final String FOLDER = "/my games/best/";
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    final Map<String, byte[]> files = new ConcurrentHashMap<>(zipped());
    /** The requests so far, each as its HTTP method and its address. */
    final List<String> requests = new CopyOnWriteArrayList<>();
    /** Extra response headers, keyed by the path within the site's folder. The folder itself has the empty path. */
    final Map<String, Map<String, String>> headers = new ConcurrentHashMap<>();
    /** Whether it redirects index.html to its folder, as some hosts do. */
    volatile boolean redirectsIndex;
    /** Whether browsers may cache the files. Only Chromium's driver can clear a browser's HTTP cache afterwards. */
    volatile boolean allowsCaching = true;

    private HttpServer server;
    private int port;

    FileServer() {
        start();
    }

    static Map<String, byte[]> zipped() {
        return unzipped(Path.of(System.getProperty("bestmove.zip")));
    }

    static Map<String, byte[]> unzipped(Path file) {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    /** Starts the server. After a restart it listens on the same port as before. */
    void start() {
        // Without TCP_NODELAY, each response waits 40 ms before its second packet is sent.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        port = server.getAddress().getPort();
        server.createContext("/", this::send);
        server.start();
    }

    private void send(HttpExchange exchange) throws IOException {
        String asked = exchange.getRequestURI().getPath();
        String path = asked.replaceFirst("/$", "/index.html");
        requests.add(exchange.getRequestMethod() + " " + exchange.getRequestURI());
        byte[] file = path.startsWith(FOLDER) ? files.get(path.substring(FOLDER.length())) : null;
        try (exchange) {
            if (file == null) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            if (redirectsIndex && asked.endsWith("/index.html")) {
                exchange.getResponseHeaders().add("Location", "./");
                exchange.sendResponseHeaders(308, -1);
                return;
            }
            headers.getOrDefault(asked.substring(FOLDER.length()), Map.of())
                    .forEach(exchange.getResponseHeaders()::add);
            String type = TYPES.getOrDefault(path.replaceAll(".*\\.", ""), "application/octet-stream");
            exchange.getResponseHeaders().add("Content-Type", type);
            exchange.getResponseHeaders().add("Cache-Control", allowsCaching ? "max-age=3600" : "no-store");
            exchange.sendResponseHeaders(200, file.length);
            exchange.getResponseBody().write(file);
        }
    }

    /** Returns the name of the version that it serves, which is that of the version's folder. */
    String version() {
        return files.keySet().stream()
                .filter(path -> path.endsWith("/app.js"))
                .findAny()
                .orElseThrow()
                .replace("/app.js", "");
    }

    String address() {
        return "http://127.0.0.1:" + port + FOLDER.replace(" ", "%20");
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
