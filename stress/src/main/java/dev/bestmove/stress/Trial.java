package dev.bestmove.stress;

import java.time.Duration;

/** One run of a program: its input, what it wrote, and how that was judged. */
public record Trial(String input, String output, Outcome outcome, String message, Duration time) {
    public enum Outcome {
        OK,
        WRONG_ANSWER,
        CRASH,
        TIME_OUT,
        TOO_MUCH_OUTPUT,
        TOO_MUCH_MEMORY
    }

    public boolean passed() {
        return outcome == Outcome.OK;
    }
}
