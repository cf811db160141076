package dev.bestmove.cli.match3;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags of a command that makes a swap. */
final class SwapFlags {
    @Option(
            names = "--from",
            required = true,
            split = ",",
            paramLabel = "ROW,COLUMN",
            hideParamSyntax = true,
            description = "One cell, counted from 1.")
    List<Integer> from = new ArrayList<>();

    @Option(
            names = "--to",
            required = true,
            split = ",",
            paramLabel = "ROW,COLUMN",
            hideParamSyntax = true,
            description = "Its neighbour.")
    List<Integer> to = new ArrayList<>();
}
