package dev.bestmove.core;

/** Input that we refuse, with its cause and, where there is one, its place. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why the input is refused. */
    public enum Kind {
        /** It breaks the notation or the rules. */
        INVALID,
        /** It is past a stated limit. */
        LIMIT,
        /** It names something that does not exist. */
        NOT_FOUND,
        /** It is fine, but there is no room to work on it now. */
        BUSY
    }

    private final Kind kind;
    private final String field;
    private final int line;
    private final int column;

    /** An error with no place yet. */
    public InputException(Kind kind, String message) {
        this(kind, message, "", 0, 0);
    }

    private InputException(Kind kind, String message, String field, int line, int column) {
        super(message);
        this.kind = kind;
        this.field = field;
        this.line = line;
        this.column = column;
    }

    /** Input that breaks the notation or the rules. */
    public static InputException invalid(String message) {
        return new InputException(Kind.INVALID, message);
    }

    /** Input past a limit, which the message names. */
    public static InputException limit(String message) {
        return new InputException(Kind.LIMIT, message);
    }

    /** The same error at a place in the text, counted from 1. */
    public InputException at(int line, int column) {
        return new InputException(kind, getMessage(), field, line, column);
    }

    /** The same error in a named field, unless it names one already. */
    public InputException in(String field) {
        return this.field.isEmpty() ? new InputException(kind, getMessage(), field, line, column) : this;
    }

    /** Why the input is refused. */
    public Kind kind() {
        return kind;
    }

    /** The field that holds the fault, such as {@code hand}; empty if there is none. */
    public String field() {
        return field;
    }

    /** The line within the field's text, from 1; 0 if the error has no place. */
    public int line() {
        return line;
    }

    /** The column in characters, from 1; 0 if the error has no place. */
    public int column() {
        return column;
    }

    /** The cause, without the place. */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** The place, if any, and the cause: {@code line 2, column 7: ...}. */
    public String describe() {
        return line == 0 ? getMessage() : "line " + line + ", column " + column + ": " + getMessage();
    }
}
