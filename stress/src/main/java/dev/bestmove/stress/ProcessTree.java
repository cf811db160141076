package dev.bestmove.stress;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tracks a process and all its descendants, so that their memory can be measured and they can be killed together. */
final class ProcessTree {
    private static final String MARK = "BESTMOVE_STRESS_RUN";
    private static final Pattern RESIDENT = Pattern.compile("(?m)^Rss(?:Anon|Shmem):\\s+([0-9]+) kB");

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
        long kibibytes = 0;
        for (ProcessHandle member : members) {
            Matcher line = RESIDENT.matcher(fromProc(member, "status"));
            while (line.find()) {
                kibibytes += Long.parseLong(line.group(1));
            }
        }
        return kibibytes << 10;
    }

    void stop() {
        // Repeat, because a process may start another one while it is being killed.
        for (int known = -1, round = 0; known != members.size() && round < 100; round++) {
            known = members.size();
            findDescendants();
            members.forEach(ProcessHandle::destroyForcibly);
            ProcessHandle.allProcesses()
                    .filter(other -> !preexisting.contains(other) && carriesMark(other))
                    .forEach(members::add);
        }
    }

    /**
     * Returns whether a process inherited this tree's environment variable. On Linux that identifies an orphan, which
     * can no longer be found through its parent.
     */
    private boolean carriesMark(ProcessHandle process) {
        return fromProc(process, "environ").contains(MARK + "=" + id);
    }

    private static String fromProc(ProcessHandle process, String file) {
        try {
            byte[] content = Files.readAllBytes(Path.of("/proc", Long.toString(process.pid()), file));
            return new String(content, StandardCharsets.ISO_8859_1);
        } catch (IOException endedOrNotOursOrNotLinux) {
            return "";
        }
    }
}
