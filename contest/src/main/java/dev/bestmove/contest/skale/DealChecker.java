package dev.bestmove.contest.skale;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.Verdict;
import dev.bestmove.contest.kit.Output;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Judges an answer by laying it, card by card, from the hand. */
final class DealChecker {
    private final Deal deal;
    private long laid;
    private int jokers;

    private DealChecker(Deal deal) {
        this.deal = deal;
    }

    static Verdict check(DealReader deals, Output output) {
        String place = "";
        try {
            while (deals.hasNext()) {
                Deal deal = deals.next();
                place = "deal " + deals.number + ": ";
                new DealChecker(deal).check(output.line("a line for this deal"));
            }
            place = "";
            output.end();
            return new Verdict(Verdict.Kind.RIGHT, Words.count(deals.total, "deal") + " answered");
        } catch (Output.Rejection rejection) {
            // A bad input is the judge's fault, wherever it is, and comes before any verdict.
            while (deals.hasNext()) {
                deals.next();
            }
            return rejection.verdict(place);
        }
    }

    private void check(String line) {
        String[] parts = line.split(" ", 2);
        Output.checkNumber(parts[0], "the number of cards laid");
        List<int[]> runs = new ArrayList<>();
        for (String run : parts.length == 1 ? new String[0] : parts[1].split(" \\| ", -1)) {
            runs.add(Arrays.stream(run.split(" ", -1))
                    .mapToInt(DealChecker::card)
                    .toArray());
        }
        runs.forEach(this::lay);
        int count = Long.bitCount(laid);
        if (!parts[0].equals(Integer.toString(count))) {
            throw Output.wrong(
                    "the line says " + Words.quote(parts[0]) + ", but its runs hold " + Words.count(count, "card"));
        }
        if (count < Long.bitCount(deal.laid())) {
            throw Output.wrong(
                    "it lays " + Words.count(count, "card") + ", but more can be laid: " + Skale.answer(deal.laid()));
        }
    }

    private static int card(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        int card = Deal.card(bytes, 0, bytes.length);
        if (card == Deal.JOKER) {
            throw Output.unreadable("found J; write a joker as the card that it became");
        }
        if (card == Deal.NO_CARD || !Deal.name(card).equals(text)) {
            throw Output.unreadable("found " + (text.isEmpty() ? "an extra space" : Words.quote(text))
                    + "; expected a card such as 7K, with single spaces, and \" | \" between runs");
        }
        return card;
    }

    private void lay(int[] cards) {
        long run = 0;
        for (int card : cards) {
            if (((laid | run) >>> card & 1) != 0) {
                throw Output.wrong(Deal.name(card) + " is laid twice");
            }
            if ((deal.cards() >>> card & 1) == 0 && ++jokers > deal.jokers()) {
                throw Output.wrong(Deal.name(card) + " is not in the hand, and no joker is left");
            }
            run |= 1L << card;
        }
        long aligned = run >>> Long.numberOfTrailingZeros(run);
        if (cards.length < 4 || (aligned & aligned + 1) != 0) {
            throw Output.wrong(Words.spaced(Deal.names(run)) + " is no run: "
                    + (cards.length < 4
                            ? "a run needs four cards"
                            : "it needs one suit and consecutive ranks, and 13 does not join 1"));
        }
        laid |= run;
    }
}
