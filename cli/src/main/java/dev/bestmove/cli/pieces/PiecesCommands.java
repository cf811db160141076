package dev.bestmove.cli.pieces;

import picocli.CommandLine.Command;

/** The parent of the {@code pieces} commands. */
@Command(
        description = "Pack pieces into a board, or pair up skyline pieces.",
        subcommands = {
            PairsCommand.class,
            PackCommand.class,
            HintCommand.class,
            ChallengesCommand.class,
            DatesCommand.class
        },
        footer = "%nExample:%n  bestmove pieces pack --pieces pentominoes --board 6x10")
public final class PiecesCommands {}
