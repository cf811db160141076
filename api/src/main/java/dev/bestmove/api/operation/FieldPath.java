package dev.bestmove.api.operation;

import dev.bestmove.core.InputException;
import java.util.function.Supplier;

/**
 * Sets the field that an input error names, so that it is the full path in the request, such as
 * {@code level.goals.score}.
 */
public final class FieldPath {
    private FieldPath() {}

    /**
     * Runs a reader. If it throws an input error, rethrows the error for {@code field}, without its own field or
     * position.
     */
    public static void as(String field, Runnable reader) {
        try {
            reader.run();
        } catch (InputException e) {
            throw new InputException(e.kind(), e.getMessage()).in(field);
        }
    }

    /**
     * Runs a reader and returns its result. If it throws an input error, puts {@code field} in front of the error's
     * path.
     */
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
