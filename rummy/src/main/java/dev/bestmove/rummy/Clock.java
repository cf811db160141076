package dev.bestmove.rummy;

import dev.bestmove.core.Deadline;

/** Tells a search when its time is up, without reading the time at every step. For one thread. */
final class Clock {
    private static final int STEPS_BETWEEN_LOOKS = 1024;

    private Deadline deadline = Deadline.NONE;
    private int steps;
    private boolean late;

    void start(Deadline deadline) {
        this.deadline = deadline;
        steps = 0;
        late = false;
    }

    /** Counts a step, and returns whether the time is up. */
    boolean tick() {
        if (++steps == STEPS_BETWEEN_LOOKS) {
            steps = 0;
            late = deadline.passed();
        }
        return late;
    }

    boolean late() {
        return late;
    }
}
