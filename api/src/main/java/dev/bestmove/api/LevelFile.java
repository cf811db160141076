package dev.bestmove.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Goal;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A match-3 level as JSON. {@code board} and {@code jelly} are drawings. */
public record LevelFile(
        Optional<String> name,
        Optional<JsonNode> rules,
        JsonNode board,
        Optional<Integer> colours,
        Optional<List<Integer>> weights,
        Optional<JsonNode> jelly,
        int moves,
        JsonNode goals) {

    /** {@code collect} maps a colour to the number of its pieces. */
    public record Goals(
            Optional<Integer> score,
            Optional<Map<String, Integer>> collect,
            Optional<Boolean> jelly,
            Optional<Boolean> crates) {}

    public static Level read(JsonNode node) {
        return JsonFile.within(
                "level",
                () -> Json.bind(JsonFile.withoutFormat(node, "level"), LevelFile.class)
                        .level());
    }

    private Level level() {
        Level.Builder level = Level.on(Json.lines("board", board))
                .moves(moves)
                .rules(rules.filter(node -> !node.isNull())
                        .map(Match3Rules::read)
                        .orElse(Rules.CLASSIC))
                .jelly(jelly.filter(node -> !node.isNull())
                        .map(drawing -> Json.lines("jelly", drawing))
                        .orElse(""));
        colours.ifPresent(level::colours);
        weights.ifPresent(level::weights);
        if (colours.isPresent() && weights.isPresent() && weights.get().size() != colours.get()) {
            throw InputException.invalid("there are " + colours.get() + " colours, but "
                            + Words.count(weights.get().size(), "weight"))
                    .in("weights");
        }
        JsonFile.within("goals", this::goalList).forEach(level::goal);
        return level.build();
    }

    private List<Goal> goalList() {
        Goals wanted = Json.bind(Json.object(goals, "goals"), Goals.class);
        List<Goal> list = new ArrayList<>();
        wanted.score.map(Goal::score).ifPresent(list::add);
        new TreeMap<>(wanted.collect.orElse(Map.of())).forEach((colour, pieces) -> {
            if (!colour.matches("[1-9]")) {
                throw InputException.invalid("found " + Words.quote(colour) + "; expected a colour, 1 to 9")
                        .in("collect");
            }
            list.add(Goal.collect(Integer.parseInt(colour), pieces));
        });
        wanted.jelly.filter(on -> on).ifPresent(on -> list.add(Goal.JELLY));
        wanted.crates.filter(on -> on).ifPresent(on -> list.add(Goal.CRATES));
        return list;
    }
}
