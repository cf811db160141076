package dev.bestmove.rummy.games;

import static java.util.stream.Collectors.joining;

import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Payment;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Puts the scores of a deal into words, in a game in which the losers pay. */
final class Sums {
    private Sums() {}

    /** A sentence for each seat, or none if nobody won. {@code debt} says what a loser pays, and why. */
    static List<String> of(Setup setup, Outcome outcome, IntFunction<String> debt) {
        if (outcome.winner == Outcome.NOBODY) {
            return List.of();
        }
        return IntStream.range(0, outcome.seats())
                .mapToObj(seat -> seat == outcome.winner
                        ? winnings(setup, outcome)
                        : setup.isOut(seat) ? "Out of the match." : debt.apply(seat))
                .toList();
    }

    private static String winnings(Setup setup, Outcome outcome) {
        if (setup.rules.game.payment() != Payment.LOSERS_PAY_WINNER) {
            return "The winner pays nothing.";
        }
        String debts = IntStream.range(0, outcome.seats())
                .filter(seat -> seat != outcome.winner)
                .mapToObj(seat -> String.valueOf(-outcome.score(seat)))
                .collect(joining(" + "));
        return outcome.seats() == 2
                ? "The winner gets what the loser pays, which is " + debts + "."
                : "The winner gets what the others pay: " + debts + " = " + outcome.score(outcome.winner) + ".";
    }
}
