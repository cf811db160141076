package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** Runs a little of everything, so that the launcher's class-data archive holds the classes that real runs load. */
public final class WarmUp {
    private WarmUp() {}

    /** With the argument {@code solve}, it runs only {@code contest solve}. */
    public static void main(String[] args) {
        // The real streams and a named file need classes of their own. That the file is empty does not matter.
        Main.run(Main.console(), "contest", "solve", "skale", "/dev/null");
        run("1 4 J 7K 8K 9K", "contest", "solve", "skale");
        run("2 12 21", "contest", "solve", "puzzle");
        run("3 1 1 2 2 2 1 3 4 5", "contest", "solve", "tabla");
        if (Arrays.asList(args).contains("solve")) {
            return;
        }
        run("1 4 J 7K 8K 9K", "contest", "explain", "skale");
        run("", "rummy", "solve", "--rules", "rummikub", "--hand", "r1 J", "--table", "r2-5", "--json");
        run("112\n221", "match3", "moves");
        run("12 21", "pieces", "pairs");
        run("", "pieces", "pack", "--pieces", "11 11", "--board", "2x2", "--count");
        run("{\"id\":1,\"op\":\"rummy.solve\",\"rules\":\"gin\",\"hand\":\"A-10S\"}", "batch");
    }

    private static void run(String input, String... args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Main.run(new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere, false, false), args);
    }
}
