package dev.bestmove.contest;

import dev.bestmove.contest.kit.Output;

/**
 * The result of checking a contestant's output.
 *
 * @param kind whether the output is right, wrong or unreadable
 * @param message the reason, in words for a student
 */
public record Verdict(Kind kind, String message) {
    /** The possible results of a check. */
    public enum Kind {
        /** The output is an optimal answer. */
        RIGHT,
        /** The output has the right format, but is not an optimal answer. */
        WRONG,
        /** The output does not have the format that the task's statement requires. */
        UNREADABLE
    }

    /** Returns the verdict on a rejected output. {@code place}, such as "deal 3: ", goes before the message. */
    static Verdict of(Output.Rejection rejection, String place) {
        return new Verdict(rejection.isUnreadable() ? Kind.UNREADABLE : Kind.WRONG, place + rejection.getMessage());
    }
}
