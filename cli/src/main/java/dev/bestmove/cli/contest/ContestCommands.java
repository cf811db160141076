package dev.bestmove.cli.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.FigureDrawing;
import dev.bestmove.cli.console.Folder;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Source;
import dev.bestmove.contest.Statement;
import dev.bestmove.contest.Task;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code contest} group of commands. The subcommands {@code solve}, {@code explain} and {@code generate} are nested
 * here.
 */
@Command(
        description = "Solve, explain, judge, test and package the tasks skale, puzzle and tabla.",
        subcommands = {
            ContestCommands.Solve.class,
            ContestCommands.Explain.class,
            Validate.class,
            Check.class,
            ContestCommands.Generate.class,
            StressCommand.class,
            PackageCommands.PrintStatement.class,
            PackageCommands.WritePackage.class
        },
        footer = "%nExample:%n  bestmove contest solve tabla examples/tabla.txt")
public final class ContestCommands {
    /** A command whose first parameter is a task. */
    abstract static class OnTask extends Action {
        @Parameters(index = "0", paramLabel = "TASK", description = "skale, puzzle or tabla.")
        String name = "";

        Task task() {
            return Task.named(name);
        }

        /** Returns the task's statement, for {@code --files}. Throws if the statement names no files. */
        Statement withFiles() {
            Statement statement = task().statement();
            if (statement.inputFile().isEmpty()) {
                throw InputException.invalid(statement.name()
                        + " names no files, so --files does not apply; it uses standard input and output");
            }
            return statement;
        }
    }

    /** A command whose parameters are a task and an optional input file. */
    abstract static class OnInput extends OnTask {
        @Parameters(
                index = "1",
                arity = "0..1",
                paramLabel = "FILE",
                description = "The input (default: standard input).")
        String file = Source.STANDARD;
    }

    @Command(
            name = "solve",
            description = "Solve an input, and print the answer in the format that the task asks for.",
            footer = "%nExample:%n  bestmove contest solve skale examples/skale.txt")
    static final class Solve extends OnInput {
        @Option(
                names = "--plain",
                description = "Leave out the line that says whether the input is valid, in tasks that have one.")
        boolean plain;

        @Option(
                names = {"-o", "--output"},
                paramLabel = "FILE",
                description = "Write only the answer to FILE.")
        String output = Source.STANDARD;

        @Option(
                names = "--files",
                description = "Read and write the files that the statement names, in the current directory.")
        boolean files;

        @Mixin
        OutputFlags outputFlags = new OutputFlags();

        @Override
        public int run(Console console) throws IOException {
            AnswerWriter writer = new AnswerWriter(console, task(), plain);
            if (files && !(file.equals(Source.STANDARD) && output.equals(Source.STANDARD))) {
                throw InputException.invalid("--files takes its names from the statement; leave out FILE and -o");
            }
            if (files) {
                return writer.toFile(withFiles().inputFile(), withFiles().outputFile(), outputFlags.force);
            }
            if (output.equals(Source.STANDARD)) {
                outputFlags.refuseForceWithout("-o");
                return writer.toConsole(file);
            }
            return writer.toFile(file, output, outputFlags.force);
        }
    }

    @Command(
            name = "explain",
            description = "Explain the answer to an input, with drawings.",
            footer = "%nExample:%n  bestmove contest explain tabla examples/tabla.txt")
    static final class Explain extends OnInput {
        @Override
        public int run(Console console) throws IOException {
            Task task = task();
            try (InputStream in = new Source(console, file).open()) {
                new FigureDrawing(console).explanation(task.explain(in));
            }
            return Console.DONE;
        }
    }

    @Command(
            name = "generate",
            description = "Print a random valid input, or write a suite of tests.",
            footer = "%nExample:%n  bestmove contest generate tabla --seed 7 --size 5")
    static final class Generate extends OnTask {
        @Mixin
        Seed seed = new Seed();

        @Option(
                names = "--size",
                paramLabel = "N",
                description = "The number of deals (skale), the number of pieces (puzzle) or the board's side (tabla).")
        Optional<Integer> size = Optional.empty();

        @Option(
                names = "--suite",
                paramLabel = "DIR",
                description = "Write twenty tests to DIR, as .in and .ans files. They target common mistakes.")
        Optional<String> suite = Optional.empty();

        @Mixin
        OutputFlags output = new OutputFlags();

        @Override
        public int run(Console console) throws IOException {
            Task task = task();
            if (suite.isPresent() && size.isPresent()) {
                throw InputException.invalid("a suite runs from the smallest size to the largest; leave out --size");
            }
            console.progress.start();
            if (suite.isPresent()) {
                writeSuite(console, task, Source.path(suite.get()));
            } else {
                output.refuseForceWithout("--suite");
                Writer out = new OutputStreamWriter(console.out, UTF_8);
                task.generate(seed.value(), size.orElse(task.statement().defaultSize()), out);
                out.flush();
            }
            return Console.DONE;
        }

        private void writeSuite(Console console, Task task, Path path) throws IOException {
            Folder folder = output.folder(console, "--suite", path);
            Map<String, byte[]> files = new LinkedHashMap<>();
            task.suite(seed.value()).forEach((test, input) -> {
                String stem = String.format(Locale.ROOT, "%02d-%s", files.size() / 2 + 1, test);
                files.put(stem + ".in", input.getBytes(UTF_8));
                files.put(stem + ".ans", task.solve(input).getBytes(UTF_8));
            });
            folder.add(files);
            console.say("Wrote " + files.size() / 2 + " tests to " + Words.escape(path.toString()));
        }
    }
}
