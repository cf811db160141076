package dev.bestmove.core;

/**
 * Thrown when bestmove refuses its input. The message is written for the user. Where they are known, the exception also
 * has the name of the field that is wrong, and the line and column within that field's text.
 */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The reasons for refusing input. */
    public enum Kind {
        /** The input breaks the notation or the rules of the game. */
        INVALID,
        /** The input exceeds a documented limit, such as a largest size. */
        LIMIT,
        /** The input names something that does not exist, such as an unknown operation. */
        NOT_FOUND,
        /** The input may be valid, but the server is too busy to work on it now. */
        BUSY
    }

    private final Kind kind;
    private final String field;
    private final int line;
    private final int column;

    /** Creates an exception that has no field, line or column. Add them with {@link #in} and {@link #at}. */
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

    /** Creates an exception for input that breaks the notation or the rules of the game. */
    public static InputException invalid(String message) {
        return new InputException(Kind.INVALID, message);
    }

    /** Creates an exception for input that exceeds a limit. The message should state the limit. */
    public static InputException limit(String message) {
        return new InputException(Kind.LIMIT, message);
    }

    /** Returns a copy of this exception with the given line and column, both counted from 1. */
    public InputException at(int line, int column) {
        return new InputException(kind, getMessage(), field, line, column);
    }

    /**
     * Returns a copy of this exception that names the given field. If it already names a field, it is returned
     * unchanged.
     */
    public InputException in(String field) {
        return this.field.isEmpty() ? new InputException(kind, getMessage(), field, line, column) : this;
    }

    /** Returns the reason why the input was refused. */
    public Kind kind() {
        return kind;
    }

    /** Returns the name of the field that is wrong, such as {@code hand}, or an empty string if there is none. */
    public String field() {
        return field;
    }

    /** Returns the line of the error within the field's text, counted from 1, or 0 if the position is unknown. */
    public int line() {
        return line;
    }

    /** Returns the column of the error in characters, counted from 1, or 0 if the position is unknown. */
    public int column() {
        return column;
    }

    /** Returns what is wrong, without the line and column. {@link #describe()} includes them. */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** Returns the message, preceded by the position if it is known: {@code line 2, column 7: ...}. */
    public String describe() {
        return line == 0 ? getMessage() : "line " + line + ", column " + column + ": " + getMessage();
    }
}
