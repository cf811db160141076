package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Bare;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Disassembly;
import dev.bestmove.pieces.LaidPiece;
import dev.bestmove.pieces.Slide;
import java.util.List;
import java.util.Optional;

/** The parts of a reply that tell how a solid comes apart, and how it is built. Pieces are given by their labels. */
public final class ApartOps {
    private ApartOps() {}

    /** Whether a solid comes apart. It is null if the search ran out of time or memory. */
    public record Verdict(Optional<Boolean> known) implements Bare {
        static Verdict of(Disassembly disassembly) {
            return new Verdict(disassembly.optimal() ? Optional.of(disassembly.comesApart()) : Optional.empty());
        }
    }

    /**
     * A move in taking a solid apart. {@code by} is the layers, rows and columns that it adds to each cell of the
     * pieces. If it {@code frees} them, they end clear of the others and are set aside.
     */
    public record Move(List<String> pieces, String direction, int distance, List<Integer> by, boolean frees) {
        static Move of(Slide slide) {
            return new Move(
                    labels(slide.pieces()),
                    Words.name(slide.direction()),
                    slide.distance(),
                    List.of(slide.layers(), slide.rows(), slide.columns()),
                    slide.outside());
        }
    }

    /**
     * A step in building a solid, with its instruction in words. The pieces move {@code by} some layers, rows and
     * columns. If they join others in this step, {@code onto} is one of those.
     */
    public record Step(String text, List<String> pieces, List<Integer> by, Optional<String> onto) {}

    static List<String> labels(List<LaidPiece> pieces) {
        return pieces.stream().map(LaidPiece::label).toList();
    }
}
