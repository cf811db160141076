package dev.bestmove.cli.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.contest.Task;
import dev.bestmove.contest.Verdict;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SafeFile;
import dev.bestmove.core.internal.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code contest check}, in each judge's convention. */
@Command(
        name = "check",
        description = {
            "Judge an output. It accepts every right answer, and says what is wrong with any other.",
            "  testlib: INPUT OUTPUT [ANSWER]; exit 0 right, 1 wrong, 2 unreadable, 3 bad input or answer",
            "  kattis:  INPUT ANSWER FEEDBACK_DIR, the output on stdin; exit 42 right, 43 wrong",
            "  cms:     INPUT ANSWER OUTPUT; prints 1.0 or 0.0"
        },
        footer = "%nExample:%n  bestmove contest check skale examples/skale.txt examples/skale.ans")
public final class Check extends ContestCommands.OnTask {
    public static final int JUDGE_FAULT = 3;
    static final int KATTIS_RIGHT = 42;
    static final int KATTIS_WRONG = 43;

    enum Judge {
        TESTLIB,
        KATTIS,
        CMS
    }

    @Parameters(index = "1..*", arity = "2..*", paramLabel = "FILE", description = "The files, in the judge's order.")
    List<String> files = new ArrayList<>();

    @Option(names = "--judge", paramLabel = "JUDGE", description = "testlib (default), kattis or cms.")
    Judge judge = Judge.TESTLIB;

    @Override
    public int run(Console console) {
        try {
            // Kattis may pass a problem's own flags after the three that it always does.
            if (judge != Judge.TESTLIB && files.size() < 3 || judge != Judge.KATTIS && files.size() > 3) {
                throw InputException.invalid("found " + Words.count(files.size(), "file")
                        + "; see --help for those that " + Words.name(judge) + " passes");
            }
            return switch (judge) {
                case TESTLIB -> testlib(console);
                case KATTIS -> kattis(console);
                case CMS -> cms(console);
            };
        } catch (InputException | IOException | UncheckedIOException e) {
            console.say("FAIL " + console.describe(e));
            return JUDGE_FAULT;
        }
    }

    private int testlib(Console console) throws IOException {
        Verdict verdict = judge(console, files.get(1), files.stream().skip(2).findFirst());
        int code = verdict.kind().ordinal();
        console.say(List.of("ok ", "wrong answer ", "wrong output format ").get(code) + verdict.message());
        return code;
    }

    private int kattis(Console console) throws IOException {
        Verdict verdict = judge(console, Source.STANDARD, Optional.of(files.get(1)));
        SafeFile.replace(
                Source.path(files.get(2)).resolve("judgemessage.txt"),
                out -> out.write((verdict.message() + "\n").getBytes(UTF_8)));
        return verdict.kind() == Verdict.Kind.RIGHT ? KATTIS_RIGHT : KATTIS_WRONG;
    }

    private int cms(Console console) throws IOException {
        Verdict verdict = judge(console, files.get(2), Optional.of(files.get(1)));
        console.print(verdict.kind() == Verdict.Kind.RIGHT ? "1.0" : "0.0");
        console.say(verdict.message());
        return Console.DONE;
    }

    private Verdict judge(Console console, String output, Optional<String> answer) throws IOException {
        Task task = task();
        Source input = new Source(console, files.get(0));
        if (Stream.concat(Stream.of(input.name(), output), answer.stream())
                        .filter(Source.STANDARD::equals)
                        .count()
                > 1) {
            throw InputException.invalid("only one of the files can be standard input");
        }
        byte[] kept = null;
        if (answer.isPresent()) {
            // A pipe can be read only once, and the input is needed twice.
            kept = Files.isRegularFile(Source.path(input.name()))
                    ? null
                    : input.open().readAllBytes();
            Verdict own = judge(task, input, kept, new Source(console, answer.get()));
            if (own.kind() != Verdict.Kind.RIGHT) {
                console.origin("", answer.get());
                throw InputException.invalid("the judge's own answer is wrong: " + own.message());
            }
        }
        if (!output.equals(Source.STANDARD) && Files.notExists(Source.path(output))) {
            judge(task, input, kept, InputStream.nullInputStream());
            return new Verdict(Verdict.Kind.UNREADABLE, "there is no output file " + Words.escape(output));
        }
        return judge(task, input, kept, new Source(console, output));
    }

    private static Verdict judge(Task task, Source input, byte @Nullable [] kept, Source output) throws IOException {
        try (InputStream out = output.open()) {
            return judge(task, input, kept, out);
        }
    }

    private static Verdict judge(Task task, Source input, byte @Nullable [] kept, InputStream output)
            throws IOException {
        input.console().origin("", input.shown());
        try (InputStream in = kept == null ? input.open() : new ByteArrayInputStream(kept)) {
            return task.check(in, output);
        }
    }
}
