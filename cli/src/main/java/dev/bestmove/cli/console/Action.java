package dev.bestmove.cli.console;

import java.io.IOException;

/** A command that does something. */
public abstract class Action {
    /** Returns the exit code. */
    public abstract int run(Console console) throws IOException;
}
