package dev.bestmove.site.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Json;
import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.core.Effort;
import org.teavm.jso.JSExport;

/** What the WebAssembly module exports, to worker.js. */
public final class Engine {
    private Engine() {}

    /**
     * One pass over a request. It gives the reply's JSON, or else what {@link WebWorkers} has to say; the other parameters
     * are for that.
     */
    @JSExport
    public static String pass(String op, String body, int workers, String known, double spentMillis, int part) {
        byte[] request = body.getBytes(UTF_8);
        WebWorkers.begin(workers, known, spentMillis, part);
        try {
            Reply reply = request.length > Json.MAX_BYTES
                    ? Reply.refusing(new byte[0], Json.tooLarge())
                    : Reply.to(op, request, Allowance.local(Effort.FULL.onThreads(workers)));
            return reply.text();
        } catch (WebWorkers.Pause pause) {
            return pause.news;
        }
    }
}
