package dev.bestmove.cli.match3;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Json;
import dev.bestmove.api.match3.DesignOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Folder;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Writes the levels that {@code match3 design} or {@code match3 tune} makes. Each level is
 * written as soon as it is ready, so an interrupted run keeps what it has made.
 */
final class PackWriter {
    private final Console console;
    private final Path path;
    private final Folder folder;
    private final List<String> files;
    private final boolean singleFile;
    private final List<Made> made = new ArrayList<>();

    /**
     * A level that has been made.
     *
     * @param source the template or the original that it was made from
     */
    record Made(String name, NamedLevel source, double wanted, DesignOps.Designed reply) {
        double miss() {
            return Math.abs(reply.winRate() - wanted);
        }
    }

    /**
     * Checks that every file can be written, before any work is done.
     *
     * @param output a folder, or the name of a {@code .json} file if there is only one level
     * @param files the names of the level files in the folder
     * @param others the names of any other files that will be written into the folder
     */
    PackWriter(Console console, OutputFlags flags, String output, List<String> files, List<String> others)
            throws IOException {
        this.console = console;
        Path given = Source.path(output);
        singleFile = isSingleFile(output);
        if (singleFile && files.size() > 1) {
            throw InputException.invalid(
                    "-o names one file, but there are " + Words.count(files.size(), "level") + "; give it a folder");
        }
        path = singleFile ? given.resolveSibling("") : given;
        this.files = singleFile ? List.of(given.toFile().getName()) : files;
        folder = flags.folder(console, "-o", path);
        folder.reserve(
                singleFile
                        ? this.files
                        : Stream.concat(files.stream(), others.stream()).toList());
    }

    static String text(DesignOps.Designed reply) {
        return Json.prettyWithRows(reply.level());
    }

    /** Writes the next level. */
    void add(Made level) throws IOException {
        write(files.get(made.size()), text(level.reply) + "\n");
        made.add(level);
    }

    void write(String file, String text) throws IOException {
        folder.add(Map.of(file, text.getBytes(UTF_8)));
    }

    /** Whether the value of {@code -o} names a level file, and not a folder. */
    static boolean isSingleFile(String output) {
        return output.toLowerCase(Locale.ROOT).endsWith(".json") && !new File(output).isDirectory();
    }

    String pathOf(String file) {
        return Words.escape(path.resolve(file).toString());
    }

    List<Made> made() {
        return List.copyOf(made);
    }

    /** Says what was written. {@code pack} has the names of all the level files that belong in the folder. */
    void printSummary(List<String> pack) throws IOException {
        String where = singleFile ? pathOf(files.get(0)) : Words.count(made.size(), "level") + " to " + pathOf("");
        console.print(console.style.bold("Wrote " + where + "."));
        warnOfOtherLevels(pack);
    }

    /** Files from an earlier run, with other names, would otherwise slip into a report on the folder. */
    private void warnOfOtherLevels(List<String> pack) throws IOException {
        List<String> others = singleFile
                ? List.of()
                : NamedLevel.filesIn(path).stream()
                        .filter(file -> !pack.contains(file))
                        .toList();
        if (!others.isEmpty()) {
            console.print("The folder also has " + Words.count(others.size(), "level file")
                    + " that this run did not write, such as " + Words.escape(others.get(0)) + ".");
        }
    }
}
