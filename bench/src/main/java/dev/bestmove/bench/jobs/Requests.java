package dev.bestmove.bench.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;

/** Answers JSON requests within this JVM. */
public final class Requests {
    private Requests() {}

    /** The text of the reply to a request that names its {@code op}. It throws if the reply is an error. */
    public static String answer(String request) {
        Reply reply = Reply.to("", request.getBytes(UTF_8), Allowance.UNLIMITED);
        if (!reply.errorKind().isEmpty()) {
            throw new IllegalStateException(reply.text() + " is the reply to " + request);
        }
        return reply.text();
    }
}
