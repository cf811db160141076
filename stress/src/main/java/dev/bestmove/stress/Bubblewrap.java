package dev.bestmove.stress;

import dev.bestmove.core.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The {@link Sandbox} for Linux. The {@code bwrap} tool gives a process its own file system, network and process list,
 * and {@code prlimit} sets its resource limits. The file system starts empty, so the process sees only the system
 * folders that are listed here and the paths in its {@link Sandbox.Access}.
 */
public final class Bubblewrap implements Sandbox {
    /** The folders under / that hold the system's programs and libraries. */
    private static final String SYSTEM = "usr|s?bin|lib(32|64|x32)?|nix";
    /** The entries of /etc that those programs need. The rest of /etc stays hidden, since it may hold passwords. */
    private static final String CONFIGURATION = "alternatives|ld\\.so\\..*|java.*|crypto-policies|python.*|localtime";

    private static final String NOBODY = "65534";
    private static final int MAX_THREADS = 512;
    private static final long MAX_FILE_BYTES = 1L << 30;

    private final Path bwrap = tool("bwrap", "bubblewrap");
    private final Path prlimit = tool("prlimit", "util-linux");
    private final List<Path> system = new ArrayList<>();
    private final List<Path> secrets = new ArrayList<>();

    private Bubblewrap() {}

    /**
     * Creates the sandbox, and checks that it works on this machine.
     *
     * @param secrets folders to hide even if they are inside a folder that a process may read, such as /usr/local
     * @throws InputException if the sandbox is not installed or does not work
     */
    public static Sandbox hiding(List<Path> secrets) throws IOException {
        Bubblewrap sandbox = new Bubblewrap();
        sandbox.system.addAll(Installation.entries(Path.of("/"), SYSTEM));
        sandbox.system.addAll(Installation.entries(Path.of("/etc"), CONFIGURATION));
        for (Path secret : secrets) {
            sandbox.secrets.add(secret.toRealPath());
        }
        try (ToolRunner trial = new ToolRunner(sandbox)) {
            ToolRunner.Report report = trial.run(List.of("/bin/sh", "-c", "true | true"), trial.folder, List.of());
            if (!report.succeeded()) {
                throw unavailable("bubblewrap does not work here (" + String.join(" ", report.lines()) + ")");
            }
        }
        return sandbox;
    }

    private static Path tool(String name, String linuxPackage) {
        return Installation.onPath(name)
                .orElseThrow(
                        () -> unavailable(name + " is not installed; on Linux it is in the package " + linuxPackage));
    }

    private static InputException unavailable(String cause) {
        return InputException.invalid("there is no sandbox to run the submissions in: " + cause
                + ". To run them with all your own rights instead, add --no-sandbox");
    }

    @Override
    public ProcessBuilder builder(List<String> command, Access access) throws IOException {
        List<String> words = new ArrayList<>(List.of(bwrap.toString(), "--unshare-all", "--unshare-user"));
        words.addAll(List.of("--uid", NOBODY, "--gid", NOBODY, "--cap-drop", "ALL"));
        words.addAll(List.of("--die-with-parent", "--new-session", "--proc", "/proc", "--dev", "/dev"));
        mounts(access).values().forEach(words::addAll);
        words.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/"));
        words.addAll(List.of("--chdir", access.directory().toString(), "--"));
        // Judges let the stack grow up to the memory limit, and a recursive solution may rely on that.
        words.addAll(List.of(prlimit.toString(), "--stack=unlimited", "--core=0"));
        words.addAll(List.of("--nproc=" + MAX_THREADS, "--fsize=" + MAX_FILE_BYTES));
        access.dataBytes().ifPresent(bytes -> words.add("--data=" + bytes));
        words.add("--");
        words.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().clear();
        builder.environment().putAll(Map.of("PATH", "/usr/local/bin:/usr/bin:/bin", "HOME", "/tmp", "LANG", "C.UTF-8"));
        return builder;
    }

    /**
     * Returns bwrap's arguments for each mount, sorted by path, so that a folder is mounted before anything inside it.
     */
    private SortedMap<Path, List<String>> mounts(Access access) throws IOException {
        SortedMap<Path, List<String>> mounts = new TreeMap<>();
        List<Path> readable = new ArrayList<>(system);
        readable.add(prlimit);
        readable.addAll(access.readable());
        for (Path place : readable) {
            Path real = place.toRealPath();
            for (Path shown : List.of(place, real)) {
                if (mounts.keySet().stream().noneMatch(shown::startsWith)) {
                    mounts.put(shown, List.of("--ro-bind", real.toString(), shown.toString()));
                    hideSecrets(real, shown, mounts);
                }
            }
        }
        for (String place : List.of("/tmp", "/dev/shm")) {
            mounts.put(Path.of(place), List.of("--bind", access.temporary().toString(), place));
        }
        String writable = access.writable().toString();
        mounts.put(access.writable(), List.of("--bind", writable, writable));
        return mounts;
    }

    /** Mounts an empty folder over each secret folder that mounting {@code real} at {@code shown} would expose. */
    private void hideSecrets(Path real, Path shown, Map<Path, List<String>> mounts) {
        for (Path secret : secrets) {
            boolean outermost = secrets.stream()
                    .noneMatch(other -> secret.startsWith(other) && !secret.equals(other) && other.startsWith(real));
            if (secret.startsWith(real) && outermost) {
                Path place = shown.resolve(real.relativize(secret));
                mounts.put(place, List.of("--tmpfs", place.toString(), "--remount-ro", place.toString()));
            }
        }
    }
}
