package dev.bestmove.api.operation;

import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One operation of the protocol.
 *
 * @param name the name that requests use, such as {@code rummy.solve}
 * @param summary a one-line description, for the OpenAPI document
 * @param request the record that a request is read into
 * @param reply the record that is written as the reply
 * @param handler computes the reply from the request, within the allowed time and threads
 */
public record Operation<Q, R>(
        String name, String summary, Class<Q> request, Class<R> reply, BiFunction<Q, Allowance, R> handler) {
    /** Creates an operation that runs no search, and so needs no time limit. */
    public static <Q, R> Operation<Q, R> quick(
            String name, String summary, Class<Q> request, Class<R> reply, Function<Q, R> handler) {
        return new Operation<>(name, summary, request, reply, (fields, allowance) -> handler.apply(fields));
    }
}
