package dev.bestmove.contest.kit;

import java.util.List;
import java.util.Map;

/**
 * The examples and scored test groups of a task, as a judge's package needs them. Every {@code Task} implements this
 * interface too.
 */
public interface Graded {
    /**
     * A scored group, with the names of its tests. A solution earns the points only if it passes every test in the
     * group. The task's statement gives the group's limits.
     */
    record Group(String name, int points, List<String> tests) {}

    /** Returns the example inputs that the statement shows. */
    List<String> examples();

    /** Returns the groups, from the one with the smallest limits to the one with the full limits. */
    List<Group> groups();

    /** Returns the names of a few {@link #tests} of maximum size. The tests that catch the most mistakes come first. */
    List<String> fullSizeTests();

    /**
     * Returns all the test inputs by name. They are the task's suite, plus extra inputs so that each group catches the
     * common mistakes by itself.
     */
    Map<String, String> tests(long seed);
}
