package dev.bestmove.stress;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what Linux says about a process in {@code /proc}. On other systems these files count as empty. */
final class ProcFiles {
    private static final Pattern RESIDENT = Pattern.compile("(?m)^Rss(?:Anon|Shmem):\\s+([0-9]+) kB");

    // The numbers of fields in the file "stat", as the manual page proc(5) gives them.
    private static final int FIRST_AFTER_NAME = 3;
    private static final int VIRTUAL_SIZE = 23;
    private static final int CODE_START = 26;
    private static final int ENVIRONMENT_START = 50;
    private static final int ENVIRONMENT_END = 51;

    private ProcFiles() {}

    /** Returns the resident memory of a process, without memory-mapped files. */
    static long residentBytes(ProcessHandle process) {
        long kibibytes = 0;
        Matcher line = RESIDENT.matcher(read(process, "status"));
        while (line.find()) {
            kibibytes += Long.parseLong(line.group(1));
        }
        return kibibytes << 10;
    }

    /**
     * Returns whether a process has ended. Java counts it as alive until it is reaped, which in a container may never
     * happen to an orphan. Such a process has no memory left.
     */
    static boolean hasEnded(ProcessHandle process) {
        List<String> stat = stat(process);
        return (!stat.isEmpty() && field(stat, VIRTUAL_SIZE) == 0) || !process.isAlive();
    }

    /**
     * Returns the environment of a process as {@code NAME=value} entries, each followed by a zero byte. Another user's
     * process appears to have none. The result is absent while the process replaces its program, because Linux then
     * shows only a part of the environment, or nothing. It may also be absent once the process has ended.
     */
    static Optional<String> environment(ProcessHandle process) {
        String entries = read(process, "environ");
        if (entries.endsWith("\0")) {
            return Optional.of(entries);
        }
        List<String> stat = stat(process);
        if (stat.isEmpty()) {
            return process.isAlive() ? Optional.of(entries) : Optional.empty();
        }
        // Linux sets the start of the code after it has put the new program's environment in place.
        boolean whole = field(stat, CODE_START) != 0
                && field(stat, ENVIRONMENT_END) - field(stat, ENVIRONMENT_START) == entries.length();
        return whole ? Optional.of(entries) : Optional.empty();
    }

    /** Returns the fields that follow the program's name, which is in brackets and may contain any character. */
    private static List<String> stat(ProcessHandle process) {
        String line = read(process, "stat");
        return line.isEmpty()
                ? List.of()
                : List.of(line.substring(line.lastIndexOf(')') + 1).strip().split(" ", -1));
    }

    private static long field(List<String> stat, int number) {
        int index = number - FIRST_AFTER_NAME;
        return index < stat.size() ? Long.parseUnsignedLong(stat.get(index)) : 0;
    }

    private static String read(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), file), StandardCharsets.ISO_8859_1);
        } catch (IOException endedOrNotOursOrNotLinux) {
            return "";
        }
    }
}
