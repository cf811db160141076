package dev.bestmove.cli.pieces;

import picocli.CommandLine.Command;

/** The {@code pieces} commands. */
@Command(
        description = "Pairs of skyline pieces, and packing a board.",
        subcommands = {PairsCommand.class, PackCommand.class, HintCommand.class, DatesCommand.class},
        footer = "%nExample:%n  bestmove pieces pack --pieces pentominoes --board 6x10")
public final class PiecesCommands {}
