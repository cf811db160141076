package dev.bestmove.pieces;

import dev.bestmove.core.Effort;
import dev.bestmove.pieces.challenge.CardMaker;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Works out the {@link Challenges} of a puzzle. */
final class ChallengeFinder {
    private ChallengeFinder() {}

    static Challenges find(Packer packer, List<Integer> grades, long seed, Effort effort) {
        return packer.withFirst(
                packer.puzzle.geometry,
                true,
                first -> first.obstacle()
                        .map(reason -> none(packer, reason))
                        .orElseGet(() -> make(packer, first, grades, seed, effort)),
                reason -> none(packer, reason));
    }

    private static Challenges none(Packer packer, String reason) {
        return new Challenges(List.of(), reason, !packer.stop.stopped());
    }

    private static Challenges make(Packer packer, FirstSolution first, List<Integer> grades, long seed, Effort effort) {
        if (first.placements().pieces(first.cover()).isEmpty()) {
            return none(packer, "the placed pieces leave nothing to lay");
        }
        CardMaker maker = new CardMaker(first.placements(), first.cover(), seed, packer.stop);
        List<Challenge> cards = new ArrayList<>();
        for (int i = 0; i < grades.size() && !packer.stop.stopped(); i++) {
            effort.report(i / (double) grades.size());
            Optional<CardMaker.Card> card = maker.next(grades.get(i));
            if (card.isPresent()) {
                List<PuzzleGeometry.Laid> pieces = maker.pieces(card.get().solution());
                int given = packer.puzzle.geometry.placed().size() + card.get().given();
                cards.add(new Challenge(
                        new Packing(packer.puzzle, pieces.subList(0, given)),
                        new Packing(packer.puzzle, pieces),
                        card.get().grade(),
                        card.get().wrongTries()));
            }
        }
        if (cards.isEmpty()) {
            return none(
                    packer,
                    packer.stop.stopped()
                            ? FirstSolution.STOPPED
                            : "no position was found that can be finished in exactly one way");
        }
        cards.sort(Comparator.comparingInt(Challenge::wrongTries)
                .thenComparingInt(card -> -card.start().laid().size()));
        return new Challenges(cards, "", !packer.stop.stopped());
    }
}
