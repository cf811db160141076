package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.pieces.Outcome;
import dev.bestmove.pieces.Packing;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Shape;
import java.math.BigInteger;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The {@code pieces.dates} operation, which counts a calendar puzzle's solutions for every date of the year. The board
 * must have the labels Jan to Dec and 1 to 31.
 */
public final class CalendarOps {
    private static final List<String> MONTHS = List.of("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" "));
    private static final int DATES = 366;

    private CalendarOps() {}

    /** The request of {@code pieces.dates}. */
    public record Year(Setting puzzle, Optional<Integer> threads, Optional<Long> timeLimitMs) {}

    /** The number of solutions that leave one month and one day uncovered. */
    public record Date(String month, int day, BigInteger tilings) {}

    /**
     * The reply of {@code pieces.dates}. If the time ran out, it has only the dates that were fully counted.
     * {@code tilings} is their total, and {@code reason} is present only if no date has a solution.
     */
    public record Counted(List<Date> dates, BigInteger tilings, Optional<String> reason, boolean optimal)
            implements SearchReply {}

    public static Counted dates(Year request, Allowance allowance) {
        Set<String> ofDates = dateLabels();
        // Keep the other labels to leave uncovered, such as a weekday.
        List<String> others = request.puzzle.leave().orElse(List.of()).stream()
                .filter(label -> !isOfDate(label))
                .toList();
        Puzzle.Builder builder = request.puzzle.puzzle(allowance).toBuilder().leave(others);
        Packing start = builder.build().placed();
        Set<String> covered = labels(start, true);
        ofDates.removeIf(labels(start, false)::contains);
        if (!ofDates.isEmpty()) {
            throw InputException.invalid("no cell is labelled "
                            + (ofDates.contains("Jan")
                                    ? "Jan"
                                    : ofDates.iterator().next()) + "; a calendar's labels are Jan to Dec, and 1 to 31")
                    .in("labels");
        }
        Effort effort = allowance.forSearch(request.timeLimitMs, request.threads);
        List<Date> year = new ArrayList<>();
        for (Month month : Month.values()) {
            for (int day = 1; day <= month.maxLength(); day++) {
                year.add(new Date(MONTHS.get(month.getValue() - 1), day, BigInteger.ZERO));
            }
        }
        IntFunction<Optional<Puzzle>> puzzleOn = index -> leaving(year.get(index), others, start.puzzle(), covered);
        List<Date> dates = new ArrayList<>();
        BigInteger total = BigInteger.ZERO;
        for (BigInteger tilings : ManyCounts.of(DATES, puzzleOn, effort)) {
            Date date = year.get(dates.size());
            dates.add(new Date(date.month, date.day, tilings));
            total = total.add(tilings);
        }
        if (dates.size() < DATES || total.signum() > 0) {
            return new Counted(dates, total, Optional.empty(), dates.size() == DATES);
        }
        Optional<Puzzle> last = Optional.empty();
        for (int index = DATES - 1; index >= 0 && last.isEmpty(); index--) {
            last = puzzleOn.apply(index);
        }
        Outcome none = Pieces.pack(last.orElse(start.puzzle()), effort.reportingTo(share -> {}));
        return new Counted(dates, total, PackReplies.reason(none), true);
    }

    /** Returns the puzzle for one date, or nothing if a placed piece covers its month or its day. */
    private static Optional<Puzzle> leaving(Date date, List<String> others, Puzzle calendar, Set<String> covered) {
        String day = Integer.toString(date.day);
        if (covered.contains(date.month) || covered.contains(day)) {
            return Optional.empty();
        }
        return Optional.of(calendar.toBuilder()
                .leave(Stream.concat(others.stream(), Stream.of(date.month, day))
                        .toList())
                .build());
    }

    /** Returns whether a label is a month or a day. {@link #dates} ignores such a label in {@code leave}. */
    public static boolean isOfDate(String label) {
        return dateLabels().contains(plain(label));
    }

    private static Set<String> dateLabels() {
        Set<String> labels = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        labels.addAll(MONTHS);
        IntStream.rangeClosed(1, 31).forEach(day -> labels.add(Integer.toString(day)));
        return labels;
    }

    /** Removes the leading zero from a day such as 05. */
    private static String plain(String label) {
        return label.strip().replaceFirst("^0(?=\\d$)", "");
    }

    /** Returns the board's labels, or with {@code onlyCovered} just the labels under a placed piece. */
    private static Set<String> labels(Packing start, boolean onlyCovered) {
        Set<String> labels = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Shape board = start.puzzle().board();
        for (int layer = 0; layer < board.layers(); layer++) {
            for (int cell = 0; cell < board.rows() * board.columns(); cell++) {
                int row = cell / board.columns();
                int column = cell % board.columns();
                if (!onlyCovered || start.pieceAt(layer, row, column) >= 0) {
                    labels.add(plain(start.puzzle().labelAt(layer, row, column)));
                }
            }
        }
        return labels;
    }
}
