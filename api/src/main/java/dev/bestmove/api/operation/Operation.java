package dev.bestmove.api.operation;

import java.util.function.BiFunction;
import java.util.function.Function;

/** One operation of the protocol: its name, its request and reply records, and the code between them. */
public record Operation<Q, R>(
        String name, String summary, Class<Q> request, Class<R> reply, BiFunction<Q, Allowance, R> handler) {
    /** An operation that is no search, and so needs no time limit. */
    public static <Q, R> Operation<Q, R> quick(
            String name, String summary, Class<Q> request, Class<R> reply, Function<Q, R> handler) {
        return new Operation<>(name, summary, request, reply, (fields, allowance) -> handler.apply(fields));
    }
}
