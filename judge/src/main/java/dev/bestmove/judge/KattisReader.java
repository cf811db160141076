package dev.bestmove.judge;

import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads the limits and the tree of test groups from a package in the {@code legacy} version of the Kattis format. Each
 * group's grading comes from its own {@code testdata.yaml}, or is inherited from its parent group.
 */
final class KattisReader {
    static final String PROBLEM_FILE = "problem.yaml";
    static final String GROUP_FILE = "testdata.yaml";
    static final String TIME_FILE = ".timelimit";

    private static final List<String> SCORING_KEYS = List.of("accept_score", "reject_score", "range");
    private static final List<String> OTHER_KEYS =
            List.of("on_reject", "grading", "grader_flags", "input_validator_flags", "output_validator_flags");
    private static final List<String> GRADER_FLAGS = List.of(
            "worst_error",
            "first_error",
            "always_accept",
            "sum",
            "avg",
            "min",
            "max",
            "ignore_sample",
            "accept_if_any_accepted");

    /** The value of a key, and the file that it was set in. */
    private record Setting(String text, SettingsFile source) {}

    private final Path data;
    private final SettingsFile problem;
    private final Map<?, ?> metadata;
    private final boolean scoring;
    private final List<String> warnings = new ArrayList<>();

    private KattisReader(Path folder) throws IOException {
        data = folder.resolve("data");
        problem = new SettingsFile(folder.resolve(PROBLEM_FILE));
        metadata = problem.yaml();
        scoring = problem.oneOf("type", metadata.get("type"), "pass-fail", "scoring")
                .equals("scoring");
    }

    static Suite read(Path folder) throws IOException {
        KattisReader reader = new KattisReader(folder);
        reader.refuseWhatCannotBeMarked();
        return reader.suite();
    }

    private void refuseWhatCannotBeMarked() throws IOException {
        problem.oneOf("problem_format_version", metadata.get("problem_format_version"), "legacy", "legacy-icpc");
        problem.oneOf("validation", metadata.get("validation"), "default", "custom");
        Map<?, ?> grading = problem.section("grading", metadata);
        problem.onlyKeys(grading, List.of("objective", "show_test_data_groups"));
        problem.oneOf("objective", grading.get("objective"), "max");
        SettingsFile included = new SettingsFile(data.resolveSibling("include"));
        if (!entries(included.file()).isEmpty()) {
            throw included.fault("bestmove cannot add this code to the submissions, as the judge would");
        }
    }

    private Suite suite() throws IOException {
        Map<String, Setting> settings = settings(data, Map.of());
        Grader grader = grader(settings, true);
        for (Path entry : entries(data)) {
            if (!List.of(PackageContents.SAMPLE, "secret")
                    .contains(entry.getFileName().toString())) {
                throw new SettingsFile(entry).fault("expected only the groups sample and secret here");
            }
        }
        List<Suite.Group> top = new ArrayList<>();
        if (!entries(data.resolve(PackageContents.SAMPLE)).isEmpty()) {
            top.add(group(
                    data.resolve(PackageContents.SAMPLE), PackageContents.SAMPLE, settings, !grader.ignoresSample()));
        }
        List<Suite.Group> shown = new ArrayList<>(top);
        Suite.Group secret = group(data.resolve("secret"), "secret", settings, true);
        top.add(secret);
        if (scoring && secret.parts().stream().allMatch(Suite.Group.class::isInstance)) {
            secret.parts().forEach(part -> shown.add((Suite.Group) part));
        } else {
            shown.add(secret);
        }
        Suite.Group root = new Suite.Group("", grader, List.copyOf(top));
        checkRange(root, data, settings);
        return new Suite(root, shown, runSettings(), true, warnings);
    }

    private RunSettings runSettings() throws IOException {
        SettingsFile time = new SettingsFile(data.resolveSibling(TIME_FILE));
        Optional<Duration> timeLimit = Files.exists(time.file())
                ? Optional.of(time.time("the time limit", String.join(" ", time.lines()), 1000))
                : Optional.empty();
        Map<?, ?> limits = problem.section("limits", metadata);
        return new RunSettings(
                timeLimit,
                problem.mebibytes("memory", limits.get("memory")),
                problem.mebibytes("output", limits.get("output")),
                "",
                "");
    }

    /**
     * Reads a folder as a test group. {@code counts} is false for a sample group whose score is ignored.
     *
     * @param counts false for the sample, if its score is ignored
     */
    private Suite.Group group(Path folder, String name, Map<String, Setting> inherited, boolean counts)
            throws IOException {
        Map<String, Setting> settings = settings(folder, inherited);
        List<Suite.Part> parts = new ArrayList<>();
        for (Path entry : entries(folder)) {
            if (Files.isDirectory(entry)) {
                String inner = entry.getFileName().toString().replaceFirst("^[0-9]+-(?=.)", "");
                parts.add(group(entry, name.equals("secret") ? inner : name + "/" + inner, settings, counts));
            } else {
                parts.add(Suite.inFile(entry, name + "/"));
            }
        }
        if (parts.isEmpty()) {
            throw new SettingsFile(folder).fault("this group has no tests");
        }
        Grader grader = grader(settings, false);
        Suite.Group group = new Suite.Group(name, counts ? grader : grader.withoutPoints(), parts);
        checkRange(group, folder, settings);
        return group;
    }

    /**
     * Lists a folder's subfolders and input files in the order of judging: by name, ignoring the ending {@code .in}.
     */
    private static List<Path> entries(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(entry -> !entry.getFileName().toString().startsWith("."))
                    .filter(entry ->
                            Files.isDirectory(entry) || entry.toString().endsWith(".in"))
                    .sorted(Comparator.comparing(entry -> entry.toString().replaceFirst("\\.in$", "")))
                    .toList();
        }
    }

    /**
     * Returns a folder's settings. A key that its own file does not set is inherited from the nearest folder above it.
     */
    private Map<String, Setting> settings(Path folder, Map<String, Setting> inherited) throws IOException {
        SettingsFile file = new SettingsFile(folder.resolve(GROUP_FILE));
        Map<?, ?> own = Files.exists(file.file()) ? file.yaml() : Map.of();
        file.onlyKeys(
                own, Stream.concat(OTHER_KEYS.stream(), SCORING_KEYS.stream()).toList());
        Map<String, Setting> settings = new HashMap<>(inherited);
        for (Map.Entry<?, ?> entry : own.entrySet()) {
            String key = String.valueOf(entry.getKey());
            String text = Objects.toString(entry.getValue(), "").strip();
            if (!scoring && SCORING_KEYS.contains(key)) {
                throw file.fault(key + " is set, but " + PROBLEM_FILE + " does not say \"type: scoring\"");
            }
            if (key.equals("grader_flags") && text.contains("ignore_sample") && !folder.equals(data)) {
                throw file.fault("ignore_sample may be used only in data/" + GROUP_FILE);
            }
            settings.put(key, new Setting(text, file));
        }
        return settings;
    }

    private Grader grader(Map<String, Setting> settings, boolean root) throws IOException {
        oneOf(settings, "grading", "default");
        boolean stops = oneOf(settings, "on_reject", "break", "continue").equals("break");
        List<String> flags = graderFlags(settings);
        // Of two modes that conflict, the later one counts.
        Grader.Total total = Grader.Total.SUM;
        boolean always = false;
        for (String flag : flags) {
            switch (flag) {
                case "sum", "avg", "min", "max" -> total = Grader.Total.valueOf(flag.toUpperCase(Locale.ROOT));
                case "worst_error", "first_error", "always_accept" -> always = flag.equals("always_accept");
                default -> {}
            }
        }
        Grader.Acceptance acceptance = always
                ? Grader.Acceptance.ALWAYS
                : flags.contains("accept_if_any_accepted") ? Grader.Acceptance.ANY : Grader.Acceptance.ALL;
        boolean ignoresSample = root && flags.contains("ignore_sample");
        // A pass-fail problem has no score, so it is worth one point if it is accepted.
        return scoring
                ? new Grader(
                        stops,
                        acceptance,
                        total,
                        ignoresSample,
                        score(settings, "accept_score", BigDecimal.ONE),
                        score(settings, "reject_score", BigDecimal.ZERO))
                : new Grader(stops, acceptance, Grader.Total.MAX, ignoresSample, BigDecimal.ONE, BigDecimal.ONE);
    }

    private static List<String> graderFlags(Map<String, Setting> settings) throws IOException {
        Setting setting = settings.get("grader_flags");
        if (setting == null || setting.text.isEmpty()) {
            return List.of();
        }
        List<String> flags = List.of(setting.text.split("\\s+"));
        for (String flag : flags) {
            if (!GRADER_FLAGS.contains(flag)) {
                throw setting.source.fault(Words.unknown("grader flag", flag, GRADER_FLAGS));
            }
        }
        return flags;
    }

    private static String oneOf(Map<String, Setting> settings, String key, String... allowed) throws IOException {
        Setting setting = settings.get(key);
        return setting == null ? allowed[0] : setting.source.oneOf(key, setting.text, allowed);
    }

    private static BigDecimal score(Map<String, Setting> settings, String key, BigDecimal unset) throws IOException {
        Setting setting = settings.get(key);
        return setting == null ? unset : setting.source.number(key, setting.text);
    }

    /**
     * Adds a warning if a perfect score exceeds the group's {@code range}. The range does not affect any score, but a
     * judge treats a score above it as an error in the package.
     */
    private void checkRange(Suite.Group group, Path folder, Map<String, Setting> settings) throws IOException {
        Setting range = settings.get("range");
        if (range == null) {
            return;
        }
        String[] ends = range.text.split("\\s+", -1);
        if (ends.length != 2) {
            throw range.source.fault("range is " + Words.quote(range.text) + "; expected two numbers, such as 0 100");
        }
        if (!ends[1].matches("\\+?inf") && group.points().compareTo(range.source.number("range", ends[1])) > 0) {
            warnings.add(range.source.file() + ": range ends at " + ends[1] + ", but a right program scores "
                    + group.points().stripTrailingZeros().toPlainString() + " in " + folder.getFileName()
                    + "; widen the range before you upload the package");
        }
    }
}
