package dev.bestmove.cli.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.pieces.PiecesOps;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.FigureDrawing;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Source;
import dev.bestmove.contest.PairFigures;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.pieces.PairIndex;
import dev.bestmove.pieces.Pairs;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Skyline;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code pieces pairs} command, which counts or lists the skyline pieces that fit together. */
@Command(
        name = "pairs",
        description = "Count the pairs of skyline pieces that make a rectangle.",
        footer = "%nExample:%n  bestmove pieces pairs examples/skylines.txt --mirror")
final class PairsCommand extends Action {
    private static final int MAX_DRAWN = 3;
    private static final int HEAD_BYTES = 4096;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A list of pieces such as 4232, with no count in front; standard input by default.")
    String file = Source.STANDARD;

    @Option(names = "--mirror", description = "Allow a piece to be reversed left to right.")
    boolean mirror;

    @Option(names = "--list", description = "Print each pair that fits, as two positions in the list, counted from 1.")
    boolean list;

    @Option(
            names = "--disjoint",
            description = "With --list, print as many pairs as possible without using a piece twice.")
    boolean disjoint;

    @Option(
            names = "--fits",
            paramLabel = "PIECE",
            description = "List the pieces that fit this piece, and draw the first few.")
    Optional<String> fits = Optional.empty();

    @Mixin
    ReplyFlags flags = new ReplyFlags();

    @Override
    public int run(Console console) throws IOException {
        if (list && fits.isPresent()) {
            throw InputException.invalid("choose --list or --fits, not both");
        }
        if (disjoint && !list) {
            throw InputException.invalid("--disjoint changes only what --list prints; add --list");
        }
        console.origin("", "--fits");
        Optional<Skyline> piece = fits.map(Skyline::parse);
        try (InputStream in = new BufferedInputStream(SavedText.utf8(new Source(console, file).open()))) {
            in.mark(HEAD_BYTES);
            Optional<String> note = PiecesOps.noteOnHeights(new String(in.readNBytes(HEAD_BYTES), UTF_8));
            in.reset();
            if (piece.isPresent()) {
                partners(console, piece.get(), PairIndex.read(in, mirror));
            } else if (list) {
                list(console, PairIndex.read(in, mirror));
            } else {
                Pairs pairs = Pieces.pairs(in, mirror);
                flags.show(
                        console,
                        new PiecesOps.PairCount(pairs.pairs(), pairs.disjoint(), note),
                        count -> console.print("pieces    " + pairs.pieces() + "\npairs     " + count.pairs()
                                + "\ndisjoint  " + count.disjoint()));
            }
            note.ifPresent(text -> console.say("bestmove: " + text));
        }
        return Console.DONE;
    }

    private void list(Console console, PairIndex index) {
        PairIndex.Visitor print = (first, second) -> {
            console.print(flags.json ? "[" + first + "," + second + "]" : first + " " + second);
            return true;
        };
        if (disjoint) {
            index.forEachDisjointPair(print);
        } else {
            index.forEachPair(print);
        }
    }

    private void partners(Console console, Skyline piece, PairIndex index) {
        int count = (int) index.pairs().pieces();
        if (count > 0 && index.piece(1).width() != piece.width()) {
            throw InputException.invalid("its pieces have "
                    + Words.count(index.piece(1).width(), "column") + ", but the piece in --fits has " + piece.width());
        }
        Skyline turned = mirror ? piece.reversed() : piece;
        int[] partners = IntStream.rangeClosed(1, count)
                .filter(at -> piece.fits(index.piece(at)) || turned.fits(index.piece(at)))
                .toArray();
        flags.show(console, Map.of("partners", partners), unused -> {
            console.print("Pieces that fit " + piece + ": " + partners.length);
            IntStream.of(partners).forEach(at -> console.print("  piece " + at + ": " + index.piece(at)));
            IntStream.of(partners)
                    .limit(MAX_DRAWN)
                    .forEach(at -> new FigureDrawing(console)
                            .figure(PairFigures.rectangle("yours", piece, "piece " + at, index.piece(at))));
        });
    }
}
