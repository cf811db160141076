package dev.bestmove.stress;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Tracks a process and all its descendants, so that their memory can be measured and they can be killed together. */
final class ProcessTree {
    private static final String MARK = "BESTMOVE_STRESS_RUN";
    private static final Duration LONGEST_STOP = Duration.ofSeconds(5);
    private static final long PAUSE_NANOS = 100_000;

    private final String id = UUID.randomUUID().toString();
    private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();
    private final Set<ProcessHandle> preexisting = ProcessHandle.allProcesses().collect(Collectors.toSet());

    Process start(ProcessBuilder builder) {
        builder.environment().put(MARK, id);
        try {
            Process process = builder.start();
            members.add(process.toHandle());
            return process;
        } catch (IOException e) {
            throw InputException.invalid(
                    "cannot run " + Words.quote(builder.command().get(0))
                            + ": check that it exists and may be executed. A program in this directory needs ./ in front,"
                            + " a source file must be compiled first, and no quotes go round a command's words");
        }
    }

    /**
     * Adds or removes a shutdown hook. After Ctrl-C the JVM no longer allows that, and this then blocks until the JVM
     * exits. Otherwise a program that the shutdown killed would be reported as a failure.
     */
    static void unlessExiting(Runnable changeHooks) {
        try {
            changeHooks.run();
        } catch (IllegalStateException exiting) {
            new Semaphore(0).acquireUninterruptibly();
        }
    }

    /** Waits up to the given number of seconds, and returns whether the process has ended. */
    static boolean endsWithin(Process process, int seconds) {
        return !process.onExit()
                .completeOnTimeout(process, seconds, TimeUnit.SECONDS)
                .join()
                .isAlive();
    }

    /**
     * Records the current descendants. They can be found only while their parents are alive, so call this regularly.
     */
    void findDescendants() {
        List.copyOf(members).forEach(member -> member.descendants().forEach(members::add));
    }

    /** Returns the resident memory of the recorded processes, without memory-mapped files. It is 0 except on Linux. */
    long residentBytes() {
        return members.stream().mapToLong(ProcFiles::residentBytes).sum();
    }

    /** Kills the process and its descendants, and waits until they have ended, but for no more than five seconds. */
    void stop() {
        Deadline deadline = Deadline.after(LONGEST_STOP);
        Set<ProcessHandle> strangers = new HashSet<>(preexisting);
        boolean again = true;
        // Repeat, because a process may start another one while it is being killed.
        while (again) {
            int known = members.size();
            findDescendants();
            killMembers(deadline);
            again = !deadline.passed() && (findOrphans(strangers, deadline) || members.size() > known);
        }
    }

    private void killMembers(Deadline deadline) {
        List<ProcessHandle> killed =
                members.stream().filter(ProcessHandle::destroyForcibly).toList();
        for (ProcessHandle member : killed) {
            while (!ProcFiles.hasEnded(member) && !deadline.passed()) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }

    /**
     * Adds the processes that inherited this tree's environment variable to the members, and the others to {@code
     * strangers}. On Linux that identifies an orphan, which can no longer be found through its parent.
     *
     * @return whether processes of this tree may still be running
     */
    private boolean findOrphans(Set<ProcessHandle> strangers, Deadline deadline) {
        boolean more = false;
        for (ProcessHandle other : ProcessHandle.allProcesses().toList()) {
            if (members.contains(other) || strangers.contains(other)) {
                continue;
            }
            Optional<String> environment = awaitEnvironment(other, deadline);
            boolean ours = environment.orElse("").contains(MARK + "=" + id);
            (ours ? members : strangers).add(other);
            // A process that ended before it could be identified may have left a child that is not in this list.
            more |= ours || environment.isEmpty();
        }
        return more;
    }

    private static Optional<String> awaitEnvironment(ProcessHandle process, Deadline deadline) {
        Optional<String> environment = ProcFiles.environment(process);
        while (environment.isEmpty() && !ProcFiles.hasEnded(process) && !deadline.passed()) {
            LockSupport.parkNanos(PAUSE_NANOS);
            environment = ProcFiles.environment(process);
        }
        return environment;
    }
}
