package dev.bestmove.contest;

import dev.bestmove.contest.skale.AnswerWriter;
import dev.bestmove.contest.skale.Deal;
import dev.bestmove.contest.skale.DealReader;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import java.util.ArrayList;
import java.util.List;

/** Explains a skale answer. It draws each deal with a row for each suit, and marks the cards that are laid. */
final class DealFigures {
    private static final int MAX_SHOWN = 100;
    private static final int[] SUIT_COLOURS = {6, 3, 4, 5};

    private DealFigures() {}

    static Explanation explain(DealReader deals) {
        List<Explanation.Section> sections = new ArrayList<>();
        long laid = 0;
        while (deals.hasNext()) {
            Deal deal = deals.next();
            laid += Long.bitCount(deal.laid());
            if (deals.number() <= MAX_SHOWN) {
                sections.add(section(deals.number(), deal));
            }
        }
        return new Explanation(
                Words.count(laid, "card") + " can be laid in " + Words.count(deals.total, "deal") + "."
                        + (deals.total > MAX_SHOWN ? " The first " + MAX_SHOWN + " are shown." : ""),
                sections);
    }

    private static Explanation.Section section(int number, Deal deal) {
        long laid = deal.laid();
        List<List<Explanation.Tile>> rows = new ArrayList<>();
        for (int suit = 0; suit < 4; suit++) {
            List<Explanation.Tile> row = new ArrayList<>();
            for (int column = 0; column < HandBits.RANKS; column++) {
                int card = HandBits.index(Cell.of(column, suit));
                boolean inRun = (laid >>> card & 1) != 0;
                String text = (deal.cards() >>> card & 1) != 0 ? Deal.name(card) : inRun ? "J" : ".";
                row.add(new Explanation.Tile(text, text.equals(".") ? 0 : SUIT_COLOURS[suit], inRun));
            }
            rows.add(row);
        }
        List<String> standIns = Deal.names(laid & ~deal.cards());
        List<String> left = new Deal(deal.cards() & ~laid, deal.jokers() - standIns.size()).hand();
        List<String> notes = new ArrayList<>();
        standIns.forEach(card -> notes.add("A joker becomes " + card + "."));
        notes.add(
                laid == 0
                        ? "No run of four can be made."
                        : "Runs: " + AnswerWriter.answer(laid).split(" ", 2)[1]);
        notes.add("Left: " + (left.isEmpty() ? "nothing" : Words.spaced(left)));
        return new Explanation.Section(
                "Deal " + number + ": " + Long.bitCount(laid) + " of "
                        + Words.count(deal.hand().size(), "card") + " laid",
                List.of(new Explanation.Figure("The hand by suit, with the runs marked", rows)),
                notes);
    }
}
