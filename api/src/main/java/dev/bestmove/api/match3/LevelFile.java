package dev.bestmove.api.match3;

import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.Lines;
import dev.bestmove.api.operation.Saved;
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

/** A match-3 level in a request or a file. */
public record LevelFile(
        Optional<Integer> format,
        Optional<String> name,
        Optional<Match3Rules> rules,
        Lines board,
        Optional<Integer> colours,
        Optional<List<Integer>> weights,
        Optional<Lines> jelly,
        int moves,
        Goals goals)
        implements Saved {

    /** {@code collect} maps a colour to the number of its pieces. */
    public record Goals(
            Optional<Integer> score,
            Optional<Map<String, Integer>> collect,
            Optional<Boolean> jelly,
            Optional<Boolean> crates) {}

    @Override
    public void check() {
        level();
    }

    Level level() {
        return FieldPath.within("level", this::build);
    }

    private Level build() {
        Level.Builder level = Level.on(board.text())
                .moves(moves)
                .rules(rules.map(Match3Rules::rules).orElse(Rules.CLASSIC))
                .jelly(jelly.map(Lines::text).orElse(""));
        colours.ifPresent(level::colours);
        weights.ifPresent(level::weights);
        if (colours.isPresent() && weights.isPresent() && weights.get().size() != colours.get()) {
            throw InputException.invalid("there are " + colours.get() + " colours, but "
                            + Words.count(weights.get().size(), "weight"))
                    .in("weights");
        }
        FieldPath.within("goals", this::goalList).forEach(level::goal);
        return level.build();
    }

    private List<Goal> goalList() {

        List<Goal> list = new ArrayList<>();
        goals.score.map(Goal::score).ifPresent(list::add);
        new TreeMap<>(goals.collect.orElse(Map.of())).forEach((colour, pieces) -> {
            if (!colour.matches("[1-9]")) {
                throw InputException.invalid("found " + Words.quote(colour) + "; expected a colour, 1 to 9")
                        .in("collect");
            }
            list.add(Goal.collect(Integer.parseInt(colour), pieces));
        });
        goals.jelly.filter(on -> on).ifPresent(on -> list.add(Goal.JELLY));
        goals.crates.filter(on -> on).ifPresent(on -> list.add(Goal.CRATES));
        return list;
    }
}
