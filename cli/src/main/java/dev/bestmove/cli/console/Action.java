package dev.bestmove.cli.console;

import java.io.IOException;

/** The base class of every command that can be run, as opposed to one that only groups subcommands. */
public abstract class Action {
    /** Runs the command, after its fields have been set from the command line, and returns the exit code. */
    public abstract int run(Console console) throws IOException;
}
