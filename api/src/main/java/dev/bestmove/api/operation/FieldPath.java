package dev.bestmove.api.operation;

import dev.bestmove.core.InputException;
import java.util.function.Supplier;

/** Names the field of an error from the request down, as in {@code level.goals.score}. */
public final class FieldPath {
    private FieldPath() {}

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
