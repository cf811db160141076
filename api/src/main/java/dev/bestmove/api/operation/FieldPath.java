package dev.bestmove.api.operation;

import dev.bestmove.core.InputException;
import java.util.function.Supplier;

/** Names the field of an error from the request down, as in {@code level.goals.score}. */
public final class FieldPath {
    private FieldPath() {}

    /** Puts any error in one field, whatever the reader calls it. */
    public static void as(String field, Runnable reader) {
        try {
            reader.run();
        } catch (InputException e) {
            throw new InputException(e.kind(), e.getMessage()).in(field);
        }
    }

    public static <T> T within(String field, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (InputException e) {
            String inner = e.field().isEmpty() || e.field().equals(field) ? "" : "." + e.field();
            throw new InputException(e.kind(), e.getMessage())
                    .at(e.line(), e.column())
                    .in(field + inner);
        }
    }
}
