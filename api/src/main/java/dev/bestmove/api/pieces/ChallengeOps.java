package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Challenge;
import dev.bestmove.pieces.Challenges;
import dev.bestmove.pieces.Pieces;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The {@code pieces.challenges} operation, which makes starting positions that have exactly one solution. */
public final class ChallengeOps {
    private static final int DEFAULT_CARDS = 10;
    private static final int MAX_CARDS = 500;

    private ChallengeOps() {}

    /** The request of {@code pieces.challenges}. Without a {@code grade}, the cards are spread over all the grades. */
    public record Ask(
            Setting puzzle,
            Optional<Integer> cards,
            Optional<Integer> grade,
            Optional<Long> seed,
            Optional<Long> timeLimitMs) {}

    /** A starting position, and its only solution. The {@code grade}, from 1 to 5, follows from {@code wrongTries}. */
    public record Card(String placed, String solution, int grade, int wrongTries) {}

    /**
     * The reply of {@code pieces.challenges}, from the easiest card to the hardest. With none, {@code reason} says why.
     */
    public record Made(List<Card> cards, Optional<String> reason, Optional<String> note, boolean optimal)
            implements SearchReply {}

    public static Made challenges(Ask request, Allowance allowance) {
        int cards = Bounds.check("cards", request.cards.orElse(DEFAULT_CARDS), 1, MAX_CARDS);
        List<Integer> grades = new ArrayList<>();
        for (int i = 0; i < cards; i++) {
            // The grades take turns, so that a search that is stopped early still has some of each.
            int spread = cards < Challenge.MAX_GRADE ? (2 * i + 1) * Challenge.MAX_GRADE / (2 * cards) : i;
            grades.add(request.grade.orElse(1 + spread % Challenge.MAX_GRADE));
        }
        Challenges made = Pieces.challenges(
                request.puzzle.puzzle(allowance),
                grades,
                request.seed.orElse(1L),
                allowance.forSearch(request.timeLimitMs));
        int found = made.cards().size();
        long others = made.cards().stream()
                .filter(card -> !grades.remove(Integer.valueOf(card.grade())))
                .count();
        return new Made(
                made.cards().stream()
                        .map(card -> new Card(
                                card.start().toString(), card.solution().toString(), card.grade(), card.wrongTries()))
                        .toList(),
                Optional.of(made.reason()).filter(reason -> !reason.isEmpty()),
                new Notes()
                        .when(
                                found > 0 && found < cards,
                                () -> made.optimal()
                                        ? "The search found only " + Words.count(found, "different card") + "."
                                        : "The time ran out after " + Words.count(found, "card") + ".")
                        .when(
                                others > 0,
                                () -> "For " + (found == 1 ? "this card" : Words.count(others, "card"))
                                        + ", no position of the wanted grade was found,"
                                        + " so the nearest grade was taken.")
                        .text(),
                made.optimal());
    }
}
