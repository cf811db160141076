package dev.bestmove.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.api.json.JsonFile;
import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.contest.Task;
import dev.bestmove.contest.kit.Graded;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Makes seeded, valid requests for every operation. Many are built from the JVM's reply to an earlier request. */
final class GoodRequests {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final List<String> GAMES =
            List.of("gin", "oklahoma", "rummikub", "okey", "indian", "okey101", "rummy500");

    private final Random random;
    private final List<ObjectNode> made = new ArrayList<>();
    private final List<JsonNode> states = new ArrayList<>();
    private final List<String> levels = examples("levels");
    private final List<String> puzzles = examples("puzzles");

    private GoodRequests(long seed) throws IOException {
        random = new Random(seed);
    }

    static List<ObjectNode> of(long seed, int rounds) throws IOException {
        GoodRequests requests = new GoodRequests(seed);
        for (int round = 0; round < rounds; round++) {
            requests.contest();
            for (String rules : GAMES) {
                requests.turn(rules);
            }
            requests.turn("skale");
            requests.deal(GAMES.get(round % GAMES.size()));
            requests.board();
            requests.level(requests.levels.get(round % requests.levels.size()));
            requests.skylines();
            requests.packing(requests.puzzles.get(round % requests.puzzles.size()));
            requests.largeCounts();
        }
        requests.repaired();
        return requests.made;
    }

    /** Returns requests with the example photographs. They are sent as PNG, which every decoder reads alike. */
    static List<ObjectNode> scans() throws IOException {
        List<ObjectNode> scans = new ArrayList<>();
        for (String name : List.of("table", "rack", "okey")) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(
                    ImageIO.read(Path.of("../examples/photos", name + ".jpg").toFile()), "png", png);
            scans.add(scan(Base64.getEncoder().encodeToString(png.toByteArray()))
                    .put("rules", name.equals("okey") ? "okey" : "rummikub"));
        }
        scans.addAll(
                List.of(scan("table.jpg"), scan("AAAA"), scan(""), scan("AAAA").put("rules", "gin")));
        return scans;
    }

    private static ObjectNode scan(String image) {
        return JSON.createObjectNode().put("op", "rummy.scan").put("image", image);
    }

    /** Adds requests that each exercise a replacement for part of TeaVM's class library. */
    private void repaired() {
        add("pieces.solutions", null, "pieces", "pentominoes", "board", "2x3x10", "limit", 5);
        add("pieces.read", null, "pieces", "//x", "board", "3x4");
        add("pieces.pack", null, "pieces", "hexiamonds", "use", "any", "board", "2x2x3", "apart", true);
        add(
                "pieces.import",
                null,
                "elements",
                List.of(
                        Map.of("path", "puzzle", "attributes", Map.of()),
                        Map.of(
                                "path",
                                "puzzle/shapes/voxel",
                                "attributes",
                                Map.of("x", "2", "y", "1", "z", "1"),
                                "text",
                                "#1#"),
                        Map.of("path", "puzzle/problems/problem", "attributes", Map.of("name", "One")),
                        Map.of("path", "puzzle/problems/problem/shapes/shape", "attributes", Map.of("id", "0")),
                        Map.of("path", "puzzle/problems/problem/result", "attributes", Map.of("id", "0"))));
        add("rummy.check", null, "rules", "rummikub", "table", "", "wild", "\t");
        add("rummy.check", null, "rules", "indian", "wild", "7", "hand", "8C 9C 7C | 8H 8S J | QS QD QH | 2S 2D 2H 2C");
        add("rummy.check", null, "rules", "skale", "hand", "1H 2H 3H J | 4H 5H 6H 7H");
        add("rummy.game", null, "rules", "rummikub", "deck", "J J o10", "actions", List.of("play J J o10"));
        add("rummy.game", null, "rules", with(null, "preset", "okey", "firstDrop", 5, "handLimit", 20), "deck", "r1-5");
        add("rummy.arena", null, "rules", "okey", "bots", List.of("simple", "expert", "simple", "simple"), "games", 14);
        for (List<Integer> sizes : List.of(List.of(14, 11), List.of(14, 2))) {
            ObjectNode view = with(null, "hand", "k1-7 k1-7", "table", "r10-12", "sizes", sizes);
            for (String goal : List.of("win", "score", "cards")) {
                add("rummy.choose", null, "rules", "rummikub", "view", view, "samples", 2, "goal", goal);
            }
        }
        add("rummy.arena", null, "rules", "pool101", "bots", List.of("expert", "casual:0.3", "random"), "games", 3);
        ObjectNode match = with(null, "rules", with(null, "preset", "rummikub", "deals", 2), "games", 3);
        add("rummy.arena", match, "bots", List.of("expert", "casual", "patient"), "skill", 0.6);
        add("rummy.read", null, "rules", "rummikub", "hand", "r1 b1 k1 o1 g1");
        add("rummy.deal", null, "rules", "GİN");
        String turkish = "KIRMIZI 5 okey 7, SİYAH-3 yeşil4 YEŞİL5 sarı 9, sahte okey, OKEY";
        add("rummy.arrange", null, "rules", "okey", "indicator", "Sarı 13", "hand", turkish);
        add("rummy.read", null, "rules", "okey", "hand", turkish);
        add("rummy.arrange", null, "rules", "okey101", "indicator", "Sarı 13", "hand", turkish, "pairs", true);
        add("rummy.check", null, "rules", "rummikub", "table", List.of(List.of("r1", "r2", "r3"), List.of("b1", "😀")));
        ObjectNode gin = with(null, "rules", "gin", "hand", "A-3S 7H 7D 9-10C 4-5H KD", "upcard", "6H");
        List<String> log = List.of("0 pass", "1 take QS", "1 discard 6H");
        add("rummy.follow", gin, "first", 0, "firstUpcard", "QS", "log", log);
        add("rummy.follow", gin, "seen", "KD 2C 2C", "log", log);
        add("rummy.follow", null, "rules", "rummikub", "hand", "r1 J", "table", "b1-13", "racks", List.of(14));
        add(
                "rummy.follow",
                null,
                "rules",
                "rummy500",
                "hand",
                "7H 8H QS 2C",
                "phase",
                "draw",
                "table",
                "5-7D",
                "seen",
                "3C",
                "log",
                List.of("1 take 5D KS 3C", "1 play 5D 6D 7D", "1 discard 3C"));
        add(
                "rummy.follow",
                null,
                "rules",
                "okey101",
                "players",
                4,
                "indicator",
                "k1",
                "hand",
                "r6 b3 b9 k9 o13",
                "phase",
                "discard",
                "table",
                "r4 r5 okey | b10-12",
                "opened",
                true);
        add(
                "rummy.tally",
                null,
                "rules",
                "pool101",
                "totals",
                List.of(90, 0, 9),
                "winner",
                1,
                "points",
                List.of(20, 0, 7));
        add("pieces.read", null, "pieces", true, "board", "3x4");
        add("contest.check", null, "task", "tabla", "input", "0", "output", "");
        add("match3.step", null, "state", "m1.é.é", "from", List.of(1, 1), "to", List.of(1, 2));
    }

    private static List<String> examples(String folder) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("../examples", folder))) {
            for (Path file : files.sorted().toList()) {
                texts.add(Files.readString(file));
            }
        }
        return texts;
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private JsonNode anyOf(JsonNode array) {
        return array.get(random.nextInt(array.size()));
    }

    static String several(int count, String between, Supplier<Object> item) {
        return Stream.generate(item).limit(count).map(Object::toString).collect(Collectors.joining(between));
    }

    /**
     * Returns a copy of {@code base}, or a new object if that is null, with more fields. They alternate names and
     * values.
     */
    static ObjectNode with(JsonNode base, Object... fields) {
        ObjectNode object = base == null ? JSON.createObjectNode() : base.deepCopy();
        for (int i = 0; i < fields.length; i += 2) {
            object.set((String) fields[i], JSON.valueToTree(fields[i + 1]));
        }
        return object;
    }

    private void add(String op, JsonNode base, Object... fields) {
        made.add(with(base, fields).put("op", op));
    }

    private JsonNode ask(String op, JsonNode base, Object... fields) throws IOException {
        add(op, base, fields);
        byte[] request = made.get(made.size() - 1).toString().getBytes(UTF_8);
        return JSON.readTree(Reply.to("", request, Allowance.UNLIMITED).json());
    }

    private void contest() throws IOException {
        int side = 3 + random.nextInt(8);
        JsonNode board =
                ask("match3.generate", null, "rows", side, "columns", side, "colours", 5, "seed", random.nextInt());
        List<String> inputs = List.of(
                "1\n7 J " + several(6, " ", () -> (1 + random.nextInt(13)) + any(List.of("K", "H", "T", "P"))),
                "20\n" + several(20, " ", () -> several(3, "", () -> 1 + random.nextInt(3))),
                side + "\n" + board.get("board").asText());
        for (String name : List.of("skale", "puzzle", "tabla")) {
            String example = ((Graded) Task.named(name)).examples().get(0);
            String own = inputs.get(List.of("skale", "puzzle", "tabla").indexOf(name));
            ObjectNode problem = with(null, "task", name, "input", random.nextInt(4) == 0 ? example : own);
            JsonNode solved = ask("contest.solve", problem);
            add("contest.explain", problem);
            add("contest.check", problem, "output", solved.path("output").asText());
        }
    }

    private void turn(String rules) throws IOException {
        ObjectNode dealt = with(ask("rummy.deal", null, "rules", rules, "seed", random.nextLong()), "rules", rules);
        add("rummy.read", dealt);
        String hand = dealt.get("hand").asText();
        add(
                "rummy.read",
                dealt,
                "hand",
                any(List.of(
                        hand.replace(" ", ""), hand.replace("r", "Red-"), "['" + hand.replace(" ", "', '") + "']")));
        add("rummy.solve", dealt, "id", random.nextLong());
        add("rummy.solve", dealt, "alternatives", 2, "goal", any(List.of("cards", "points")));
        add("rummy.solve", dealt, "rules", with(null, "preset", rules, "aceHigh", true));
        add("rummy.advise", dealt);
        ObjectNode rack = dealt.deepCopy().without(List.of("table", "firstUpcard"));
        add("rummy.arrange", rack, "hand", List.of(hand.split(" ")));
        add("rummy.arrange", rack, "hand", hand.substring(hand.indexOf(' ')), "opened", random.nextBoolean());
        add("rummy.check", dealt.deepCopy().without("hand"));
    }

    private void deal(String rules) throws IOException {
        List<String> actions = new ArrayList<>();
        ObjectNode record = with(null, "rules", rules, "seed", random.nextInt(1000));
        JsonNode state = ask("rummy.game", record, "actions", actions);
        for (int i = 0; i < 6 && state.has("legal"); i++) {
            List<String> legal =
                    state.get("legal").valueStream().map(JsonNode::asText).toList();
            actions.add(
                    any(legal.stream().filter(action -> !action.equals("drop")).toList()));
            state = ask("rummy.game", record, "actions", actions);
        }
        add("rummy.play", record, "actions", actions, "bot", any(Strategy.names()));
        lateInADeal(rules);
        training(rules);
        add("rummy.review", record, "actions", actions.subList(0, 2), "samples", 2);
        add("rummy.play", record, "players", 3, "bots", List.of("casual:0.3", any(Strategy.names())));
        if (state.has("view")) {
            add("rummy.act", null, "rules", rules, "view", state.get("view"), "bot", any(Strategy.names()));
            add(
                    "rummy.choose",
                    null,
                    "rules",
                    rules,
                    "view",
                    state.get("view"),
                    "samples",
                    3,
                    "seed",
                    random.nextInt());
        }
        List<String> bots = List.of(any(List.of("simple", "patient", "expert")), "simple");
        add(
                "rummy.arena",
                null,
                "rules",
                rules,
                "bots",
                bots,
                "games",
                3 + random.nextInt(6),
                "seed",
                random.nextLong());
    }

    private void training(String rules) throws IOException {
        ObjectNode games = with(null, "rules", rules, "bots", List.of(any(List.of("simple", "casual:0.3"))));
        JsonNode started = ask("rummy.games", games, "seeds", random.longs(2).toArray());
        add("rummy.games", games, "states", started.get("states"), "actions", List.of(0, random.nextInt(3)));
    }

    private void lateInADeal(String preset) throws IOException {
        ObjectNode rules = with(null, "preset", preset);
        Rules played = Rules.named(preset);
        if (preset.equals("rummikub") && random.nextBoolean()) {
            rules.put("tableJokers", "replaced");
            played = JsonFile.read(rules.toString(), RummyRules.Changed.class).rules();
        }
        Strategy bot = Strategy.named("simple", 1);
        long seed = random.nextInt(1000);
        Deal deal = Deal.of(played, 2, seed);
        List<String> actions = new ArrayList<>();
        for (; !deal.isOver(); deal = deal.after(bot.choose(deal.view()))) {
            actions = deal.actions().stream().map(Object::toString).toList();
        }
        ObjectNode record = with(null, "rules", rules, "seed", seed, "players", 2);
        add(
                "rummy.play",
                record,
                "actions",
                deal.actions().stream().map(Object::toString).toList());
        JsonNode view = ask("rummy.game", record, "actions", actions).get("view");
        add("rummy.choose", null, "rules", rules, "view", view, "samples", 2);
        add("rummy.act", null, "rules", rules, "view", view);
        add("rummy.observe", null, "rules", rules, "view", view);
        List<String> omitted = preset.equals("oklahoma") ? List.of("log") : List.of("log", "upcard");
        add("rummy.choose", null, "rules", rules, "view", with(view).without(omitted), "samples", 2);
    }

    private void board() throws IOException {
        ObjectNode size = with(null, "rows", 4 + random.nextInt(9), "columns", 4 + random.nextInt(9), "colours", 5);
        JsonNode board = ask("match3.generate", size, "seed", random.nextLong());
        String rows = board.get("board").asText();
        String listed = "[[" + rows.replace(" ", ", ").replace("\n", "],\n [") + "]]";
        for (String typed : List.of(rows, listed, "My board\r\n" + rows.replace(' ', ';'), rows.replace('\n', '/'))) {
            add("match3.read", null, "board", typed);
        }
        for (String rules : List.of("tabla", "plain", "classic", "modern")) {
            ObjectNode game = with(board, "rules", rules, "seed", random.nextInt(100));
            JsonNode move =
                    ask("match3.moves", game, "samples", 5).path("moves").path(0);
            add("match3.play", game, "from", move.get("from"), "to", move.get("to"));
            add("match3.plan", game, "depth", 2, "samples", 2);
        }
    }

    private void level(String file) throws IOException {
        JsonNode level = ask("match3.level", null, "file", "// Mine\n" + file.replace("]\n}", "],\n}"))
                .get("level");
        ObjectNode runs = with(null, "level", level, "games", 5 + random.nextInt(30), "seed", random.nextLong());
        add("match3.simulate", runs);
        add("match3.simulate", runs, "bot", any(List.of("random", "lookahead", "expert", "casual")), "games", 3);
        add("match3.survey", runs, "threads", 1 + random.nextInt(5));
        add("match3.tune", runs, "winRate", random.nextDouble());
        add("match3.retune", runs, "winRate", 0.5, "games", 30);
        add("match3.causes", runs, "games", 6, "cells", true);
        add("match3.design", runs, "winRate", 0.5, "games", 12);
        if (random.nextInt(3) == 0) {
            List<JsonNode> three = List.of(level, JSON.readTree(levels.get(0)), JSON.readTree(levels.get(5)));
            add(
                    "match3.calibrate",
                    null,
                    "levels",
                    three,
                    "games",
                    2,
                    "winRates",
                    random.doubles(3).toArray());
        }
        JsonNode standing = ask("match3.start", null, "level", level, "seed", random.nextLong());
        for (int i = 0; i < 3 && !standing.path("moves").isEmpty(); i++) {
            standing = ask("match3.step", anyOf(standing.get("moves")), "state", standing.get("state"));
        }
        // The level of the last state is remembered, and any other is read from the state itself.
        states.add(standing.get("state"));
        add("match3.games", null, "state", any(states), "actions", List.of(-2));
        JsonNode games = ask(
                "match3.games", null, "level", level, "seeds", random.longs(2).toArray());
        add(
                "match3.games",
                null,
                "state",
                games.get("state"),
                "actions",
                List.of(random.nextInt(60), -2),
                "draw",
                true);
    }

    private void skylines() {
        int width = any(List.of(2, 3, 7, 25));
        String pieces = several(30, " ", () -> several(width, "", () -> 1 + random.nextInt(width > 3 ? 2 : 4)));
        for (String op : List.of("pieces.pairs", "pieces.groups", "pieces.fits")) {
            add(op, null, "pieces", pieces, "mirror", random.nextBoolean());
        }
    }

    private void packing(String file) throws IOException {
        ObjectNode puzzle = with(ask("pieces.puzzle", null, "file", file).get("puzzle"));
        add("pieces.read", puzzle);
        add("pieces.pack", puzzle, "random", true, "seed", random.nextLong());
        add("pieces.solutions", puzzle, "skip", random.nextInt(3), "limit", 2);
        add("pieces.hint", puzzle, "count", false);
        String box = any(List.of("3x4", "4x4", "3x6", "2x2x3", "2x3x3"));
        ObjectNode small = with(null, "pieces", any(List.of("trominoes", "tetrominoes")), "use", "any", "board", box);
        add("pieces.pack", small, "count", true);
        add("pieces.hint", small);
        add("pieces.challenges", puzzle, "cards", 1, "grade", 1, "seed", random.nextLong());
        if (puzzle.path("board").toString().contains("--")) {
            add("pieces.pack", puzzle, "apart", true);
        }
        if (puzzle.has("labels")) {
            add("pieces.dates", puzzle);
        }
    }

    private void largeCounts() {
        ObjectNode dominoes = with(null, "pieces", "##", "use", "any", "board", "4x" + (40 + random.nextInt(30)));
        BigInteger far = new BigInteger(54, random).setBit(54);
        add("pieces.pack", dominoes, "count", true, "distinct", false);
        add("pieces.pack", dominoes, "number", far);
        add("pieces.solutions", dominoes, "skip", far, "limit", 1);
    }
}
