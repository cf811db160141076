package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One level's section of the report. It draws the board as a heat map of the cells that lost games left uncleared, and
 * lists the goals that those games missed. The template {@code card.mustache} reads the components of these records by
 * name.
 */
record LevelCard(
        int number, String name, List<BoardRow> board, String lostGames, String nearMisses, List<String> facts) {
    record BoardRow(List<BoardCell> cells) {}

    /** A cell of the board. {@code open} is null for a gap or a wall. */
    record BoardCell(boolean gap, boolean wall, @Nullable OpenCell open) {}

    /**
     * A cell that can hold a piece.
     *
     * @param heat the share of the lost games that left this cell uncleared, from 0 to 1
     * @param symbols what the level puts on the cell, and any mark for a spawner, an exit or a portal
     */
    record OpenCell(int row, int column, boolean jelly, String heat, String lostHere, String symbols, String percent) {}

    static LevelCard of(int number, ReportPage.Entry entry) {
        List<String> facts = new ArrayList<>();
        entry.figures().undone().stream()
                .filter(goal -> goal.games() > 0)
                .forEach(goal -> facts.add(LevelDrawing.unmet(goal, 1)));
        if (entry.figures().stuck() > 0) {
            facts.add("no move was left in " + Words.number(entry.figures().stuck()));
        }
        return new LevelCard(
                number,
                entry.visibleName(),
                IntStream.range(0, entry.survey().board().size())
                        .mapToObj(row -> row(entry, row))
                        .toList(),
                Words.count(entry.lost(), "lost game"),
                Words.number(entry.survey().nearMisses()),
                facts);
    }

    private static BoardRow row(ReportPage.Entry entry, int row) {
        int columns = entry.survey().board().get(row).size();
        return new BoardRow(IntStream.range(0, columns)
                .mapToObj(column -> cell(entry, row, column))
                .toList());
    }

    private static BoardCell cell(ReportPage.Entry entry, int row, int column) {
        String symbol = entry.survey().board().get(row).get(column);
        if (symbol.equals("_") || symbol.equals("#")) {
            return new BoardCell(symbol.equals("_"), symbol.equals("#"), null);
        }
        long games = entry.survey().outlasting().get(row).get(column);
        double share = (double) games / Math.max(1, entry.lost());
        OpenCell open = new OpenCell(
                row + 1,
                column + 1,
                entry.survey().jelly().get(row).get(column) > 0,
                Words.decimal(share, 2),
                Words.count(games, "lost game"),
                symbol.replace("?", "") + marks(entry.level(), new LevelFile.Place(List.of(row + 1, column + 1))),
                games == 0 ? "" : share < 0.005 ? "<1" : Words.decimal(100 * share, 0));
        return new BoardCell(false, false, open);
    }

    private static String marks(LevelFile level, LevelFile.Place place) {
        List<LevelFile.Portal> portals = level.portals().orElse(List.of());
        return mark(level.spawners(), place, "▾")
                + mark(level.exits(), place, "⇣")
                + IntStream.range(0, portals.size())
                        .mapToObj(i -> portalMark(i, portals.get(i), place))
                        .collect(Collectors.joining());
    }

    private static String mark(Optional<List<LevelFile.Place>> places, LevelFile.Place place, String mark) {
        return places.orElse(List.of()).contains(place) ? mark : "";
    }

    /** Portals are called A to Z, then A1 to Z1, and so on. */
    private static String portalMark(int index, LevelFile.Portal portal, LevelFile.Place place) {
        String name = (char) ('A' + index % 26) + (index < 26 ? "" : "" + index / 26);
        int end = portal.ends().indexOf(place);
        return end < 0 ? "" : end == 0 ? name + "→" : "→" + name;
    }
}
