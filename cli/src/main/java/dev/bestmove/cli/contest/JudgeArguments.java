package dev.bestmove.cli.contest;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.List;
import picocli.CommandLine.Option;

/** What judges pass to a checker or a validator besides its files. None of it changes a verdict. */
final class JudgeArguments {
    @Option(names = "--testset", paramLabel = "NAME", description = "Ignored; testlib's judges pass it.")
    String testset = "";

    @Option(names = "--group", paramLabel = "NAME", description = "Ignored; testlib's judges pass it.")
    String group = "";

    /** Kattis passes a problem's own flags, which may be any words; for another judge they are a mistake. */
    static void refuse(List<String> others) {
        if (!others.isEmpty()) {
            throw InputException.invalid("found " + Words.quote(others.get(0))
                    + ", which is no argument of this command; see --help. Only --judge kattis ignores others");
        }
    }
}
