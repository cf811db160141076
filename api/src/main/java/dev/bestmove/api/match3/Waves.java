package dev.bestmove.api.match3;

import static dev.bestmove.api.match3.Cells.pair;
import static dev.bestmove.api.match3.Cells.pairs;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Swap;
import dev.bestmove.match3.Turn;
import dev.bestmove.match3.Wave;
import java.util.List;

/** Converts the waves of a turn to their form in a reply. */
final class Waves {
    /** The most pieces that one move may clear on a shared server. A reply lists every piece, and must stay small. */
    private static final int MAX_SHARED_SCORE = 50_000;

    private Waves() {}

    static void refuseTooMany(Game game, Swap swap, Allowance allowance) {
        int index = allowance.shared() ? game.moves().indexOf(swap) : -1;
        if (index >= 0 && game.copy().apply(index) > MAX_SHARED_SCORE) {
            throw InputException.limit("this move clears more than " + Words.number(MAX_SHARED_SCORE)
                    + " pieces, the limit for one reply over HTTP");
        }
    }

    static List<Match3Ops.Round> of(Turn turn) {
        return turn.waves().stream().map(Waves::round).toList();
    }

    private static Match3Ops.Round round(Wave wave) {
        return new Match3Ops.Round(
                wave.vanished().size(),
                pieces(wave.vanished()),
                pairs(wave.crates()),
                pieces(wave.created()),
                wave.fell().stream()
                        .map(fall -> new Match3Ops.Drop(pair(fall.from()), pair(fall.to())))
                        .toList(),
                pieces(wave.entered()),
                wave.board().toString(),
                pairs(wave.jelly()),
                wave.broken().stream()
                        .map(broken -> new Match3Ops.Broken(pair(broken.cell()), broken.blocker()))
                        .toList(),
                wave.steps().stream()
                        .map(step -> new Match3Ops.Step(
                                Words.name(step.kind()), pair(step.from()), pair(step.to()), step.piece()))
                        .toList());
    }

    private static List<Match3Ops.PieceAt> pieces(List<Wave.Placed> pieces) {
        return pieces.stream()
                .map(placed -> new Match3Ops.PieceAt(pair(placed.cell()), placed.piece()))
                .toList();
    }
}
