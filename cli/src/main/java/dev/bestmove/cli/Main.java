package dev.bestmove.cli;

import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** The entry point of the {@code bestmove} program. */
public final class Main {
    private Main() {}

    /** Runs the command line, and exits with the command's exit code. */
    public static void main(String[] args) {
        // The launcher may ask for an offset, so that it can tell a checker's verdict from an exit code of the JVM
        // itself.
        System.exit(run(console(), args) + Integer.getInteger("bestmove.exitOffset", 0));
    }

    /** Returns a console on this process's standard streams. The launcher says which of them are terminals. */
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
        return console.guard(() -> {
            Optional<Action> plain = Shortcuts.find(List.of(args));
            return plain.isPresent() ? plain.get().run(console) : Bestmove.run(console, args);
        });
    }
}
