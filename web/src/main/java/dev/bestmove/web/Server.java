package dev.bestmove.web;

import dev.bestmove.api.json.Json;
import dev.bestmove.api.json.OpenApi;
import dev.bestmove.api.json.Reply;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;

/**
 * The HTTP server. It serves the web page, the OpenAPI description, and each operation as {@code POST /api/v1/<op>}.
 */
public final class Server implements AutoCloseable {
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
                    + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
    private static final Pattern LOOPBACK = Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");

    final RequestScheduler scheduler = new RequestScheduler();

    private final Semaphore uploadRoom = Upload.sharedRoom();
    /** Limits how many large requests run at once, because each needs many times its own size in memory. */
    private final Semaphore largeBodies =
            new Semaphore((int) Math.max(1, Math.min(8, Runtime.getRuntime().maxMemory() >> 28)));

    private final CountDownLatch closed = new CountDownLatch(1);
    private final String host;
    private final boolean loopback;
    private final Javalin javalin;

    private Server(String host, boolean loopback) {
        this.host = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        this.loopback = loopback;
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.startupWatcherEnabled = false;
            routes(config.routes);
            Page.addTo(config);
        });
    }

    /**
     * Starts a server. Port 0 picks a free port.
     *
     * @throws InputException if the host is unknown, or the port cannot be used
     */
    public static Server start(String host, int port) {
        Bounds.check("port", port, 0, 65_535);
        InetAddress address;
        try {
            address = InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw InputException.invalid("the host " + Words.quote(host) + " is unknown")
                    .in("host");
        }
        Server server = new Server(host, address.isLoopbackAddress());
        try {
            server.javalin.start(address.getHostAddress(), port);
        } catch (RuntimeException e) {
            server.close();
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw InputException.invalid("cannot listen on " + Words.escape(host) + ", port " + port + ": "
                    + cause.getMessage() + "; choose another with --port or --host");
        }
        return server;
    }

    /** Returns the URL of the page, with the port that is actually in use. */
    public String address() {
        return "http://" + host + ":" + javalin.port() + "/";
    }

    private void routes(RoutesConfig routes) {
        routes.before(this::admit);
        routes.get("/health", request -> request.contentType("application/json").result("{\"status\":\"ok\"}"));
        routes.get(
                "/api/v1/openapi.json",
                request -> request.contentType("application/json").result(OpenApi.json()));
        routes.post("/api/v1/{op}", this::answer);
        routes.exception(
                HttpResponseException.class,
                (e, request) -> refuse(
                        request,
                        404,
                        new InputException(
                                InputException.Kind.NOT_FOUND,
                                "nothing is at " + Words.quote(request.path())
                                        + " for this method; operations are POST /api/v1/<op>")));
        routes.exception(
                IOException.class,
                (e, request) -> refuse(request, 400, InputException.invalid("the request's body could not be read")));
    }

    /**
     * Adds the security headers. On a loopback address, it also refuses a foreign Host or Origin header. Such a request
     * comes from another site's page, either directly or through DNS rebinding.
     */
    private void admit(Context request) {
        request.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Cache-Control", "no-cache");
        String name = Objects.requireNonNullElse(request.header("Host"), "");
        String origin = request.header("Origin");
        boolean known = LOOPBACK.matcher(name).matches() || name.equalsIgnoreCase(host + ":" + javalin.port());
        if (loopback && !(known && (origin == null || origin.equalsIgnoreCase("http://" + name)))) {
            refuse(
                    request,
                    403,
                    InputException.invalid(
                            "this server answers only its own page and programs on this machine; the Host or Origin is foreign"));
            request.skipRemainingHandlers();
        }
    }

    private void answer(Context request) throws IOException {
        try (Upload upload = new Upload(uploadRoom)) {
            upload.read(request.bodyInputStream());
            if (upload.isWhole()) {
                send(request, answer(request, upload.take()));
            } else {
                refuse(
                        request,
                        upload.isTooLarge() ? 413 : 503,
                        upload.isTooLarge() ? Json.tooLarge() : RequestScheduler.busy());
            }
        }
    }

    private Reply answer(Context request, byte[] body) {
        int permits = body.length > RequestScheduler.SMALL_BYTES ? 1 : 0;
        if (!largeBodies.tryAcquire(permits)) {
            return Reply.refusing(new byte[0], RequestScheduler.busy());
        }
        try {
            return scheduler.answer(request.pathParam("op"), body, () -> ClientConnection.hasLeft(request));
        } finally {
            largeBodies.release(permits);
        }
    }

    private static void refuse(Context request, int status, InputException error) {
        send(request, status, Reply.refusing(new byte[0], error));
    }

    private static void send(Context request, Reply reply) {
        send(
                request,
                switch (reply.errorKind()) {
                    case "" -> 200;
                    case "not-found" -> 404;
                    case "busy" -> 503;
                    case Reply.INTERNAL -> 500;
                    default -> 400;
                },
                reply);
    }

    private static void send(Context request, int status, Reply reply) {
        if ("in-reply".equals(request.header("Bestmove-Errors")) && status != 403 && status != 500) {
            // The page asks for status 200, because a browser logs every error status to its console, even for a typo
            // that the page already shows beside its field.
            status = 200;
        }
        if (status == 503) {
            request.header("Retry-After", "1");
        }
        request.status(status).contentType("application/json").result(reply.json());
    }

    /** Blocks until {@link #close()} is called. */
    public void awaitClose() {
        try {
            closed.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        scheduler.close();
        javalin.stop();
        closed.countDown();
    }
}
