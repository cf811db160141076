package dev.bestmove.cli;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.contest.Solving;
import dev.bestmove.contest.Task;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(console(), args));
    }

    /** The streams of this process. */
    static Console console() {
        String terminals = System.getProperty("bestmove.terminals", "");
        boolean capable = !"dumb".equals(System.getenv("TERM"));
        boolean colour = capable
                && terminals.contains("out")
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        Console console = new Console(
                System.in, out, new FileOutputStream(FileDescriptor.err), colour, capable && terminals.contains("err"));
        console.sharesTerminal = terminals.contains("out");
        return console;
    }

    static int run(Console console, String... args) {
        // Judges start this command once for each test, and setting up the full parser takes longer than solving.
        List<String> words = new ArrayList<>(Arrays.asList(args));
        boolean plain = words.indexOf("--plain") >= 2 && words.remove("--plain");
        boolean simple = (words.size() == 3 || words.size() == 4)
                && words.get(0).equals("contest")
                && words.get(1).equals("solve");
        if (simple
                && !words.get(2).startsWith("-")
                && !words.get(words.size() - 1).startsWith("-")) {
            return console.guard(() -> new Solving(console, Task.named(words.get(2)), plain)
                    .toConsole(words.size() == 4 ? words.get(3) : Source.STANDARD));
        }
        return console.guard(() -> Bestmove.run(console, args));
    }
}
