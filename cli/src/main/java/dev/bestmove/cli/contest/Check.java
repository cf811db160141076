package dev.bestmove.cli.contest;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Markup;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Target;
import dev.bestmove.contest.Verdict;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

/**
 * {@code contest check}: a checker that judges a contestant's output. It follows the calling convention of testlib,
 * Kattis or CMS.
 */
@Command(
        name = "check",
        description = {
            "Check a program's output. Every right answer is accepted, and a wrong one is explained.",
            "  testlib: INPUT OUTPUT [ANSWER [REPORT [-appes]]]; exit 0 right, 1 wrong, 2 unreadable",
            "  kattis:  INPUT ANSWER FEEDBACK_DIR [FLAG...], the output on stdin; exit 42 right, 43 wrong",
            "  cms:     INPUT ANSWER OUTPUT; prints 1.0 or 0.0",
            "With every judge, exit code 3 means a failure that is not the contestant's fault."
        },
        footer = "%nExample:%n  bestmove contest check skale examples/skale.txt examples/skale.ans")
public final class Check extends ContestCommands.OnTask {
    /** The exit code for a failure that is not the contestant's fault, such as a bad input or a wrong command line. */
    public static final int JUDGE_FAULT = 3;

    /** testlib's message prefix for each exit code. {@link #OUTCOMES} has the matching words for an XML report. */
    private static final List<String> PREFIXES = List.of("ok ", "wrong answer ", "wrong output format ", "FAIL ");

    private static final List<String> OUTCOMES = List.of("accepted", "wrong-answer", "presentation-error", "fail");

    private static final int MAX_REPORT_BYTES = 1 << 16;
    private static final Target.OwnOutput REPORT = new Target.OwnOutput("an earlier report", Check::isReport);

    /**
     * Kattis reserves the name judgemessage.txt for a checker's message, so any file of that name may be overwritten.
     */
    private static final Target.OwnOutput KATTIS_MESSAGE = new Target.OwnOutput("an earlier message", file -> true);

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "The files, in the order shown above.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--judge",
            paramLabel = "JUDGE",
            description = "Whose convention to follow: testlib (default), kattis or cms.")
    Judge judge = Judge.TESTLIB;

    @Option(
            names = {"-appes", "-APPES"},
            description = "Write testlib's REPORT as XML.")
    boolean xml;

    @Mixin
    JudgeArguments passed = new JudgeArguments();

    @Mixin
    OutputFlags output = new OutputFlags();

    @Unmatched
    List<String> others = new ArrayList<>();

    private Optional<Target> report = Optional.empty();

    @Override
    public int run(Console console) {
        try {
            checkArguments(console);
            OutputChecker judging = new OutputChecker(console, task(), files.get(0));
            return switch (judge) {
                case TESTLIB ->
                    testlib(
                            console,
                            judging.verdict(files.get(1), files.stream().skip(2).findFirst()));
                case KATTIS -> kattis(console, judging.verdict(Source.STANDARD, Optional.of(files.get(1))));
                case CMS -> cms(console, judging.verdict(files.get(2), Optional.of(files.get(1))));
            };
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            return fail(console, Judge.ascii(console.describe(e)));
        }
    }

    private void checkArguments(Console console) throws IOException {
        if (judge != Judge.KATTIS) {
            JudgeArguments.refuse(others);
        }
        if (judge == Judge.TESTLIB ? files.size() < (xml ? 4 : 2) || files.size() > 4 : files.size() < 3) {
            throw InputException.invalid("found " + Words.count(files.size(), "file") + "; see --help for those that "
                    + Words.name(judge) + " passes");
        }
        if (judge == Judge.CMS && xml) {
            throw InputException.invalid("-appes is for testlib's REPORT, and cms has none");
        }
        if (judge == Judge.TESTLIB && files.size() == 4) {
            files.subList(0, 3).forEach(file -> new Source(console, file).protect());
            report = Optional.of(output.file(console, "REPORT", Source.path(files.get(3)), REPORT));
        } else if (judge != Judge.KATTIS) {
            output.refuseForceWithout("REPORT");
        }
    }

    /** Recognises a report with any verdict of this checker, because a judge reuses one report file for many tests. */
    private static boolean isReport(Path file) throws IOException {
        return Files.size(file) <= MAX_REPORT_BYTES
                && Files.readString(file)
                        .matches("<\\?xml [^>]*><result outcome.*</result>\n|[0-9,]+ deals? answered"
                                + "|(FAIL |deal [0-9]+: |found \"|the (best score|number of pairs|input|output) ).*");
    }

    private int testlib(Console console, Verdict verdict) throws IOException {
        int code = verdict.kind().ordinal();
        String message = Judge.ascii(verdict.message());
        writeReport(code, message);
        console.say(PREFIXES.get(code) + message);
        return code;
    }

    private void writeReport(int code, String message) throws IOException {
        if (report.isPresent()) {
            String text = xml
                    ? "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"" + OUTCOMES.get(code)
                            + "\">" + Markup.text(message) + "</result>\n"
                    : (code == JUDGE_FAULT ? PREFIXES.get(code) : "") + message;
            report.get().write(out -> out.write(text.getBytes(US_ASCII)));
        }
    }

    private int kattis(Console console, Verdict verdict) throws IOException {
        output.file(console, "FEEDBACK_DIR", Source.path(files.get(2)).resolve("judgemessage.txt"), KATTIS_MESSAGE)
                .write(out -> out.write((Judge.ascii(verdict.message()) + "\n").getBytes(US_ASCII)));
        return verdict.kind() == Verdict.Kind.RIGHT ? Judge.KATTIS_RIGHT : Judge.KATTIS_WRONG;
    }

    private static int cms(Console console, Verdict verdict) {
        console.print(verdict.kind() == Verdict.Kind.RIGHT ? "1.0" : "0.0");
        console.say(Judge.ascii(verdict.message()));
        return Console.DONE;
    }

    private int fail(Console console, String message) {
        console.say(PREFIXES.get(JUDGE_FAULT) + message);
        try {
            writeReport(JUDGE_FAULT, message);
        } catch (IOException e) {
            console.say("The report could not be written.");
        }
        return JUDGE_FAULT;
    }
}
