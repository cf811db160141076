package dev.bestmove.stress;

import java.time.Duration;

/**
 * The result of running a program on one input.
 *
 * @param output the start of what the program wrote as its answer
 * @param message the checker's message, or the reason why the run failed
 * @param time how long the program ran, by the wall clock
 */
public record Trial(String input, String output, Outcome outcome, String message, Duration time) {
    /** The verdict on one run. */
    public enum Outcome {
        OK,
        WRONG_ANSWER,
        CRASH,
        TIME_OUT,
        TOO_MUCH_OUTPUT,
        TOO_MUCH_MEMORY
    }

    /** Returns whether the program gave a right answer within its limits. */
    public boolean passed() {
        return outcome == Outcome.OK;
    }
}
