package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A picture of a level's starting board, in SVG units. The template {@code board.mustache} draws it with the symbols of
 * {@code symbols.mustache}.
 *
 * @param portals the SVG path from each portal's entrance to its outlet
 */
record BoardPicture(
        int width, int height, List<Sprite> sprites, List<String> portals, List<Label> labels, List<Heat> heats) {
    private static final int SIDE = 40;

    private static final Map<Character, String> SYMBOLS =
            Map.of('?', "random", '#', "wall", '@', "crate", '&', "moss", '$', "item", '*', "rainbow", '^', "flyer");

    private static final Map<String, String> SPECIALS = Map.of(":h", "across", ":v", "down", ":b", "bomb");

    /** A symbol on the cell whose top left corner is at x and y. */
    record Sprite(String symbol, int x, int y) {}

    /** A number on a cell. {@code kind} is its CSS class. */
    record Label(String kind, int x, int y, String text) {}

    /** The share of the lost games that left something on a cell, as an opacity, as a percentage and in words. */
    record Heat(int x, int y, String share, String percent, String told) {}

    static BoardPicture of(LevelFile file) {
        Level level = file.level();
        List<List<String>> board = cells(level.board());
        List<List<String>> jelly = cells(level.jelly());
        BoardPicture picture = new BoardPicture(
                SIDE * board.get(0).size(),
                SIDE * board.size(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                List.of());
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.get(row).size(); column++) {
                String layers = jelly.isEmpty() ? "." : jelly.get(row).get(column);
                picture.addCell(board.get(row).get(column), layers, SIDE * column, SIDE * row);
            }
        }
        picture.mark("spawner", file.spawners());
        picture.mark("exit", file.exits());
        file.portals().orElse(List.of()).forEach(picture::addPortal);
        return picture;
    }

    private static List<List<String>> cells(String drawing) {
        return drawing.lines().map(row -> List.of(row.split(" "))).toList();
    }

    private void addCell(String cell, String jelly, int x, int y) {
        if (cell.equals("_")) {
            return;
        }
        boolean deep = !jelly.equals(".") && !jelly.equals("1");
        sprites.add(new Sprite(jelly.equals(".") ? "floor" : deep ? "deep-jelly" : "jelly", x, y));
        char first = cell.charAt(0);
        if (first != '.') {
            sprites.add(new Sprite(SYMBOLS.getOrDefault(first, "piece"), x, y));
        }
        String suffix = cell.replace(":l", "").substring(1);
        if (SPECIALS.containsKey(suffix)) {
            sprites.add(new Sprite(SPECIALS.get(suffix), x, y));
        }
        if (cell.endsWith(":l")) {
            sprites.add(new Sprite("lock", x, y));
        }
        if (Character.isDigit(first) || first == '@' && !suffix.isEmpty()) {
            labels.add(new Label("number", x, y, first == '@' ? suffix.substring(1) : "" + first));
        }
        if (deep) {
            labels.add(new Label("layers", x, y, jelly));
        }
    }

    private void mark(String symbol, Optional<List<LevelFile.Place>> places) {
        places.orElse(List.of()).forEach(place -> sprites.add(new Sprite(symbol, x(place), y(place))));
    }

    /** The line leaves the foot of the entrance, and comes in at the top of the outlet. */
    private void addPortal(LevelFile.Portal portal) {
        LevelFile.Place from = portal.ends().get(0);
        LevelFile.Place to = portal.ends().get(1);
        sprites.add(new Sprite("portal", x(from), y(from) + SIDE / 2 - 3));
        sprites.add(new Sprite("portal", x(to), y(to) - SIDE / 2 + 3));
        portals.add(
                "M" + (x(from) + SIDE / 2) + " " + (y(from) + SIDE - 3) + "L" + (x(to) + SIDE / 2) + " " + (y(to) + 3));
    }

    private static int x(LevelFile.Place place) {
        return SIDE * (place.rowAndColumn().get(1) - 1);
    }

    private static int y(LevelFile.Place place) {
        return SIDE * (place.rowAndColumn().get(0) - 1);
    }

    /** This picture with each cell marked by how many of the lost games left something on it. */
    BoardPicture withLeftovers(List<List<Long>> games, long lost) {
        List<Heat> marks = new ArrayList<>();
        for (int row = 0; row < games.size(); row++) {
            for (int column = 0; column < games.get(row).size(); column++) {
                long here = games.get(row).get(column);
                double share = (double) here / Math.max(1, lost);
                if (here > 0) {
                    marks.add(new Heat(
                            SIDE * column,
                            SIDE * row,
                            Words.decimal(share, 2),
                            share < 0.005 ? "<1" : Words.decimal(100 * share, 0),
                            "row " + (row + 1) + ", column " + (column + 1) + ": " + Words.count(here, "lost game")));
                }
            }
        }
        return new BoardPicture(width, height, sprites, portals, List.of(), marks);
    }
}
