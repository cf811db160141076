package dev.bestmove.contest.kit;

import java.util.List;
import java.util.Map;

/** A task with tests in scored groups, as a judge's package has them. Every task is one. */
public interface Graded {
    /** A group's points go to a solution that passes all its tests. The task's statement gives its limits. */
    record Group(String name, int points, List<String> tests) {}

    /** The inputs that the statement shows. */
    List<String> examples();

    /** From the smallest limits to the full ones. */
    List<Group> groups();

    /** The names of a few {@link #tests} at the statement's limits, those that catch the most mistakes first. */
    List<String> fullSizeTests();

    /** The suite, and the inputs by which each group alone catches the usual mistakes. */
    Map<String, String> tests(long seed);
}
