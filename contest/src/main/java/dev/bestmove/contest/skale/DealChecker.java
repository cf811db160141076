package dev.bestmove.contest.skale;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.bestmove.contest.kit.Output;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks the answer to one deal, by laying its cards from the hand one by one. The judge package has the same logic in
 * C++, in {@code checker.cpp}.
 */
public final class DealChecker {
    /** Reading stops after this many cards, because one of them must be a duplicate. */
    private static final int MAX_READ = Deal.MAX_CARDS + 1;

    private final Deal deal;
    private long laid;
    private int jokers;

    private DealChecker(Deal deal) {
        this.deal = deal;
    }

    /** Reads one deal's answer from the output. Throws {@link Output.Rejection} unless it is a best answer. */
    public static void check(Deal deal, Output output) {
        new DealChecker(deal).check(output);
    }

    private void check(Output output) {
        String said = output.number("the number of cards laid");
        runs(output, said.length() > 2 ? MAX_READ : Integer.parseInt(said)).forEach(this::lay);
        int count = Long.bitCount(laid);
        if (!said.equals(Integer.toString(count))) {
            throw Output.wrong(
                    "the line says " + Output.quote(said) + ", but its runs hold " + Words.count(count, "card"));
        }
        if (count < Long.bitCount(deal.laid())) {
            throw Output.wrong("it lays " + Words.count(count, "card") + ", but more can be laid: "
                    + AnswerWriter.answer(deal.laid()));
        }
    }

    /**
     * Reads the runs of one answer, up to the number that starts the next. Line ends do not matter in a right answer.
     * They are used only to tell where a wrong answer ends.
     */
    private static List<List<Integer>> runs(Output output, int said) {
        List<List<Integer>> runs = new ArrayList<>();
        List<Integer> run = new ArrayList<>();
        for (int cards = 0; cards < MAX_READ; output.skip()) {
            String word = output.peek();
            if (word == null) {
                break;
            }
            boolean number = Output.isNumber(word);
            if (cards < said ? number && output.startsLine() : number || output.startsLine()) {
                break;
            }
            if (!word.equals("|")) {
                run.add(card(word));
                cards++;
            } else if (run.isEmpty()) {
                throw Output.unreadable("found \"|\" with no run before it");
            } else {
                runs.add(run);
                run = new ArrayList<>();
            }
        }
        if (!run.isEmpty()) {
            runs.add(run);
        } else if (!runs.isEmpty()) {
            throw Output.unreadable("found \"|\" with no run after it");
        }
        return runs;
    }

    private static int card(String word) {
        int card = Deal.card(word.getBytes(ISO_8859_1), 0, word.length());
        if (card == Deal.JOKER) {
            throw Output.unreadable("found J; write a joker as the card that it became");
        }
        if (card == Deal.NO_CARD) {
            throw Output.unreadable(
                    "found " + Output.quote(word) + "; expected a card such as 7K, or \" | \" between runs");
        }
        return card;
    }

    private void lay(List<Integer> cards) {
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
        if (cards.size() < 4 || (aligned & aligned + 1) != 0) {
            throw Output.wrong(Words.spaced(Deal.names(run)) + " is no run: "
                    + (cards.size() < 4
                            ? "a run needs four cards"
                            : "it needs one suit and consecutive ranks, and 13 does not join 1"));
        }
        laid |= run;
    }
}
