package dev.bestmove.cli;

import java.io.IOException;

/** A command that does something. */
abstract class Action {
    /** Returns the exit code. */
    abstract int run(Console console) throws IOException;
}
