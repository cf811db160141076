package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Folder;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.Format;
import dev.bestmove.judge.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code contest} commands that set a task on a judge. */
final class PackageCommands {
    private PackageCommands() {}

    @Command(
            name = "statement",
            description = "Print the task's statement, with its limits and examples, in Markdown.",
            footer = "%nExample:%n  bestmove contest statement tabla --language ro")
    static final class PrintStatement extends ContestCommands.OnTask {
        @Option(
                names = "--language",
                paramLabel = "CODE",
                description = "en (default), or the task's own: hr for skale, ro for puzzle and tabla.")
        String language = "en";

        @Override
        public int run(Console console) {
            console.print(Problem.of(task()).statement(language).stripTrailing());
            return Console.DONE;
        }
    }

    @Command(
            name = "package",
            description =
                    "Write all that a judge needs: statement, tests, checker, validator, solutions and editorial.",
            footer = "%nExample:%n  bestmove contest package skale --format kattis -o skale")
    static final class WritePackage extends ContestCommands.OnTask {
        @Option(names = "--format", required = true, paramLabel = "FORMAT", description = "kattis, cms or polygon.")
        Format format = Format.KATTIS;

        @Option(
                names = {"-o", "--output"},
                required = true,
                paramLabel = "DIR",
                description = "The package's directory. No file in it is overwritten.")
        String output = "";

        @Mixin
        Seed seed = new Seed();

        @Override
        public int run(Console console) throws IOException {
            Problem problem = Problem.of(task());
            if (output.matches("(?i)\\s*|-|.*\\.(zip|kpp)")) {
                throw InputException.invalid(
                        "-o is " + Words.quote(output) + "; expected a directory, which you can then zip");
            }
            Path folder = Source.path(output);
            console.progress.start();
            Map<String, byte[]> files = format.files(problem, seed.value());
            new Folder(folder).add(files);
            console.say("Wrote " + Words.count(files.size(), "file") + " to " + Words.escape(output)
                    + "; its README.md has the steps to an upload.");
            if (format == Format.CMS) {
                console.say("Run make there before you import it: with no check/checker, CMS fails right answers.");
            }
            if (format == Format.KATTIS
                    && !String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                            .matches("[a-z0-9]+")) {
                console.say("Rename it before you upload it: Kattis wants lower-case letters and digits only.");
            }
            return Console.DONE;
        }
    }
}
