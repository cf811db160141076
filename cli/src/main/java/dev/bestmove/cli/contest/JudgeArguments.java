package dev.bestmove.cli.contest;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.List;
import picocli.CommandLine.Option;

/** The extra flags that judges pass to a checker or a validator. They are accepted and ignored. */
final class JudgeArguments {
    @Option(names = "--testset", paramLabel = "NAME", description = "Ignored. Judges that use testlib pass it.")
    String testset = "";

    @Option(names = "--group", paramLabel = "NAME", description = "Ignored. Judges that use testlib pass it.")
    String group = "";

    /**
     * Throws if there are unknown arguments. Do not call this for Kattis, which passes a problem's own arbitrary flags.
     */
    static void refuse(List<String> others) {
        if (!others.isEmpty()) {
            throw InputException.invalid("found " + Words.quote(others.get(0))
                    + ", which is no argument of this command; see --help. Only --judge kattis ignores others");
        }
    }
}
