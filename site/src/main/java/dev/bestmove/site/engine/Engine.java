package dev.bestmove.site.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Json;
import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.core.Effort;
import org.teavm.jso.JSExport;

/** The entry point of the WebAssembly module, which {@code worker.js} calls. */
public final class Engine {
    private Engine() {}

    /**
     * Runs one pass of a request, as {@link WebWorkers} explains. Returns the reply's JSON if the request is finished.
     * Otherwise it returns the number of parts in the next parallel job, or the totals of the assigned part.
     *
     * @param op the operation's name
     * @param body the request, as JSON
     * @param workers the number of Web Workers that may run at once
     * @param known the results of the parallel jobs that are finished
     * @param spentMillis the time since the request's first pass began
     * @param part the part to compute, or -1 for a coordinating pass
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
