package dev.bestmove.contest;

import dev.bestmove.contest.kit.Output;

/**
 * The judgement of an output.
 *
 * @param kind right, wrong or unreadable
 * @param message why, in a student's terms
 */
public record Verdict(Kind kind, String message) {
    /** What an output can be. */
    public enum Kind {
        /** A best answer. */
        RIGHT,
        /** In the right form, but not a best answer. */
        WRONG,
        /** Not in the form that the statement asks for. */
        UNREADABLE
    }

    /** Returns the verdict on a rejected output. {@code place}, such as "deal 3: ", goes before the message. */
    static Verdict of(Output.Rejection rejection, String place) {
        return new Verdict(rejection.isUnreadable() ? Kind.UNREADABLE : Kind.WRONG, place + rejection.getMessage());
    }
}
