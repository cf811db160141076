package dev.bestmove.web;

import static dev.bestmove.web.GoodRequests.several;
import static dev.bestmove.web.GoodRequests.with;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Makes seeded requests with unusual rules, levels and puzzles, to reach the engines' rarer paths. Some of them are
 * refused, and some are slow.
 */
record OddRequests(Random random) {
    List<ObjectNode> next() {
        List<ObjectNode> requests = new ArrayList<>(List.of(rummy(), rummy(), level(), board()));
        requests.addAll(packing());
        return requests;
    }

    private Object any(Object... items) {
        return items[random.nextInt(items.length)];
    }

    private int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    /** Adds each field with a probability of one in three. The fields alternate names and values. */
    private ObjectNode some(ObjectNode object, Object... fields) {
        for (int i = 0; i < fields.length; i += 2) {
            object = random.nextInt(3) == 0 ? with(object, fields[i], fields[i + 1]) : object;
        }
        return object;
    }

    private ObjectNode rummy() {
        int suits = (int) any(3, 4, 4, 4, 5, 6);
        int copies = between(1, 3);
        int ranks = between(8, 13);
        ObjectNode rules = with(null, "preset", "rummikub", "suits", suits, "copies", copies, "ranks", ranks);
        rules = some(with(rules, "largestSet", suits), "shortestRun", any(2, 4), "aceHigh", true, "goal", "points");
        ObjectNode turn = with(null, "op", any("rummy.solve", "rummy.solve", "rummy.advise"));
        List<String> deck = new ArrayList<>(List.of("J", "J"));
        for (int card = 0; card < suits * ranks * copies; card++) {
            deck.add("rbkogp".charAt(card % suits) + "" + (1 + card / suits % ranks));
        }
        if (random.nextBoolean()) {
            rules = some(rules, "tableJokers", any("replaced", "locked"), "openingUsesTable", true, "wildCost", 50);
            String table = (String) any("r1 r2 r3 r4", "r1 r2 J | b3 b4 b5", "r2 b2 k2 | k3 J k5 k6");
            Arrays.stream(table.split(" ")).forEach(deck::remove);
            turn = some(with(turn, "table", table), "opened", false, "keepJokers", true);
        } else {
            rules = with(rules, "tableUse", "none", "opening", 0);
            rules = some(rules, "pureRuns", between(1, 2), "pairs", true, "smallestSet", 2, "handSize", 10);
        }
        Collections.shuffle(deck, random);
        return with(turn, "rules", rules, "hand", String.join(" ", deck.subList(0, between(10, 14))));
    }

    private String grid(int rows, int columns, String cells) {
        return several(rows, "\n", () -> several(columns, " ", () -> any((Object[]) cells.split(" "))));
    }

    private ObjectNode match3Rules() {
        ObjectNode rules = with(null, "preset", any("plain", "classic", "modern"));
        return some(rules, "squares", true, "fall", "diagonal", "specials", true, "shuffle", false);
    }

    private ObjectNode level() {
        int rows = (int) any(5, 8, 9, 13);
        int columns = (int) any(5, 8, 11, 20);
        String board = grid(rows, columns, "? ".repeat(30) + any("_", "# _ @ @:3", "?:l & $ @", "?"));
        ObjectNode goals = some(with(null, "score", 100), "jelly", true, "collect", with(null, "1", 9, "2", 9));
        ObjectNode level = with(null, "board", board, "rules", match3Rules(), "colours", between(4, 9), "goals", goals);
        level = with(level, "moves", between(1, 8), "jelly", grid(rows, columns, ". . . . . . . . 1"));
        if (board.matches("(?s).*[_#].*")) {
            level.remove("jelly");
            goals.remove("jelly");
            level.set("goals", goals);
        }
        level = some(level, "portals", new int[][][] {{{rows, 1}, {1, columns}}});
        Object bot = any("random", "greedy", "greedy", "lookahead", "expert");
        return with(null, "op", "match3.survey", "level", level, "games", 3, "bot", bot, "seed", random.nextInt());
    }

    private ObjectNode board() {
        String board = grid(between(3, 12), between(3, 12), "1 2 3 4 5 ".repeat(5) + any("1:h 2:v 3:b * ^", "@ _ 4:l"));
        ObjectNode game = with(null, "board", board, "rules", with(match3Rules(), "specials", true), "settle", true);
        return random.nextBoolean()
                ? with(game, "op", "match3.moves", "samples", 2)
                : with(game, "op", "match3.plan", "depth", 2, "refill", false);
    }

    private List<ObjectNode> packing() {
        String holed =
                grid(between(3, 9), between(3, 9), "# # # # # # # # # . ?").replace(" ", "");
        ObjectNode puzzle = switch (random.nextInt(4)) {
            case 0 ->
                with(null, "pieces", "pentominoes", "board", any("3x20", "4x15", "2x3x10", "3x2x10", "2x5x6", "5x12"));
            case 1 ->
                with(null, "pieces", any("pentominoes", "soma"), "use", "some", "board", any("3x5", "5x5", "2x2x4"));
            case 2 -> with(null, "pieces", any("trominoes", "##", "##/#.//#"), "use", "any", "board", holed);
            default ->
                with(
                        null,
                        "pieces",
                        any("##/#.", "###/.#.", "tetrominoes"),
                        "use",
                        "any",
                        "board",
                        any("6x12", "8x9", "4x4x2"));
        };
        puzzle = some(puzzle, "flip", false);
        String placed = (String) any(
                "IIIII.....", ".LLLL.....\n.L........", "VVV.I.....\nV...I.....\nV...I.....\n....I.....\n....I.....");
        return List.of(
                with(null, "op", "pieces.hint", "pieces", "pentominoes", "board", "6x10", "placed", placed),
                with(puzzle, "op", "pieces.solutions", "limit", 3, "skip", any(0, 0, 50)),
                with(puzzle, "op", "pieces.pack", "count", true, "distinct", random.nextBoolean()));
    }
}
