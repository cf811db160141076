package dev.bestmove.cli.match3;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags {@code --from} and {@code --to}, which give the two cells of a swap. */
final class SwapFlags {
    @Option(
            names = "--from",
            required = true,
            split = ",",
            paramLabel = "ROW,COLUMN",
            hideParamSyntax = true,
            description = "The first cell of the swap. The top left cell is 1,1.")
    List<Integer> from = new ArrayList<>();

    @Option(
            names = "--to",
            required = true,
            split = ",",
            paramLabel = "ROW,COLUMN",
            hideParamSyntax = true,
            description = "The second cell, which must be next to the first.")
    List<Integer> to = new ArrayList<>();
}
