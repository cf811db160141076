package dev.bestmove.contest;

import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.PairIndex;
import dev.bestmove.pieces.Pairs;
import dev.bestmove.pieces.Skyline;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Draws pairs of skyline pieces as the rectangles that they make. */
public final class PairFigures {
    private static final int MAX_GROUPS = 5;
    private static final int MAX_NAMED = 6;
    private static final int MAX_DRAWN = 2;
    private static final int MAX_DRAWN_WIDTH = 24;

    private PairFigures() {}

    /**
     * Explains the number of pairs, by describing the five largest {@linkplain PairIndex.Group groups of matching
     * pieces} and drawing up to two pairs from each.
     */
    public static Explanation explain(PairIndex index) {
        Pairs pairs = index.pairs();
        List<PairIndex.Group> groups = index.groups();
        List<Explanation.Section> sections = groups.stream()
                .limit(MAX_GROUPS)
                .map(group -> section(index, group))
                .toList();
        return new Explanation(
                Words.count(pairs.pairs(), "pair") + " can be made of "
                        + Words.count(pairs.pieces(), "piece") + ", in " + Words.count(groups.size(), "group")
                        + "." + (groups.size() > MAX_GROUPS ? " The " + MAX_GROUPS + " largest are shown." : ""),
                sections);
    }

    private static Explanation.Section section(PairIndex index, PairIndex.Group group) {
        boolean alone = group.second().isEmpty();
        List<Integer> partners = alone ? group.first().subList(1, group.first().size()) : group.second();
        int first = group.first().get(0);
        List<Explanation.Figure> figures = partners.stream()
                .limit(MAX_DRAWN)
                .map(other -> rectangle(index, first, other))
                .toList();
        String note = alone
                ? "Any two of these fit: " + named(index, group.first())
                : "Each of " + named(index, group.first()) + " fits each of " + named(index, group.second());
        String sum = Words.number(group.first().size()) + " x " + Words.number(partners.size()) + (alone ? " / 2" : "");
        return new Explanation.Section(sum + " = " + Words.count(group.pairs(), "pair"), figures, List.of(note + "."));
    }

    /**
     * Draws one page of the fitting pairs, in the order of {@link PairIndex#groups}. It jumps over the first
     * {@code skip} pairs without listing them, and draws at most {@code limit}.
     */
    public static List<Explanation.Figure> page(PairIndex index, long skip, int limit) {
        List<Explanation.Figure> figures = new ArrayList<>();
        long ahead = skip;
        for (PairIndex.Group group : index.groups()) {
            List<Integer> firsts = group.first();
            for (int i = 0; i < firsts.size() && figures.size() < limit; i++) {
                List<Integer> partners =
                        group.second().isEmpty() ? firsts.subList(i + 1, firsts.size()) : group.second();
                for (long at = ahead; at < partners.size() && figures.size() < limit; at++) {
                    figures.add(rectangle(index, firsts.get(i), partners.get((int) at)));
                }
                ahead = Math.max(0, ahead - partners.size());
            }
        }
        return figures;
    }

    private static Explanation.Figure rectangle(PairIndex index, int lower, int upper) {
        return rectangle("piece " + lower, index.piece(lower), "piece " + upper, index.piece(upper));
    }

    private static String named(PairIndex index, List<Integer> positions) {
        return positions.stream()
                        .limit(MAX_NAMED)
                        .map(at -> brief(index.piece(at)) + " (piece " + at + ")")
                        .collect(Collectors.joining(", "))
                + (positions.size() > MAX_NAMED ? " and " + Words.number(positions.size() - MAX_NAMED) + " more" : "");
    }

    private static String brief(Skyline piece) {
        return piece.width() > MAX_DRAWN_WIDTH
                ? piece.toString().substring(0, MAX_DRAWN_WIDTH) + "..."
                : piece.toString();
    }

    /**
     * Draws two pieces that fit, one on top of the other. The upper piece is reversed if it fits only that way. The
     * names go in the caption, and only the first 24 columns are drawn.
     */
    public static Explanation.Figure rectangle(String lowerName, Skyline lower, String upperName, Skyline upper) {
        boolean straight = lower.fits(upper);
        List<List<Explanation.Tile>> rows = new ArrayList<>();
        for (int y = lower.height(0) + (straight ? upper : upper.reversed()).height(0); y > 0; y--) {
            List<Explanation.Tile> row = new ArrayList<>();
            for (int x = 0; x < Math.min(MAX_DRAWN_WIDTH, lower.width()); x++) {
                row.add(
                        y > lower.height(x)
                                ? new Explanation.Tile("o", 6, false)
                                : new Explanation.Tile("#", 5, false));
            }
            rows.add(row);
        }
        return new Explanation.Figure(
                "# " + lowerName + " (" + brief(lower) + "), o " + upperName + " (" + brief(upper)
                        + (straight ? ")" : ", reversed)"),
                rows);
    }
}
