package dev.bestmove.api.match3;

import dev.bestmove.api.operation.Bare;
import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.Lines;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Cell;
import dev.bestmove.match3.Goal;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The JSON form of a match-3 level, as a level file or a request holds it. */
public record LevelFile(
        Optional<Integer> format,
        Optional<String> name,
        Optional<Match3Rules> rules,
        Lines board,
        Optional<Integer> colours,
        Optional<List<Integer>> weights,
        Optional<Lines> jelly,
        int moves,
        Goals goals,
        Optional<List<Place>> spawners,
        Optional<List<Place>> exits,
        Optional<List<Portal>> portals,
        Optional<List<Integer>> stars)
        implements Saved {

    /** The level's goals. {@code collect} maps a colour to the number of its pieces that must be cleared. */
    public record Goals(
            Optional<Integer> score,
            Optional<Map<String, Integer>> collect,
            Optional<Boolean> jelly,
            Optional<Boolean> crates,
            Optional<Amount> items,
            Optional<Amount> locks,
            Optional<Amount> moss,
            Optional<Integer> specials) {
        /** These goals with new amounts. {@code changed} has the new goals, in the order of {@link #goalList}. */
        private Goals withAmounts(List<Goal> changed) {
            Iterator<Goal> next = changed.iterator();
            IntSupplier amount = () -> next.next().amount().orElseThrow();
            Function<Amount, Amount> some = old -> old.equals(new All(false))
                    ? old
                    : next.next().amount().stream()
                            .<Amount>mapToObj(Some::new)
                            .findAny()
                            .orElse(old);
            Optional<Integer> newScore = score.map(old -> amount.getAsInt());
            Optional<Map<String, Integer>> newCollect = collect.map(TreeMap::new);
            newCollect.ifPresent(colours -> colours.replaceAll((colour, old) -> amount.getAsInt()));
            Stream.of(jelly, crates).filter(all -> all.orElse(false)).forEach(all -> next.next());
            return new Goals(
                    newScore,
                    newCollect,
                    jelly,
                    crates,
                    items.map(some),
                    locks.map(some),
                    moss.map(some),
                    specials.map(old -> amount.getAsInt()));
        }
    }

    /**
     * How many items, locks or patches of moss a goal asks for. In JSON it is {@code true} for all of them, or a
     * number.
     */
    public sealed interface Amount {
        Optional<Goal> goal(Goal all, IntFunction<Goal> some);
    }

    public record All(boolean wanted) implements Amount, Bare {
        @Override
        public Optional<Goal> goal(Goal all, IntFunction<Goal> some) {
            return wanted ? Optional.of(all) : Optional.empty();
        }
    }

    public record Some(int count) implements Amount, Bare {
        @Override
        public Optional<Goal> goal(Goal all, IntFunction<Goal> some) {
            return Optional.of(some.apply(count));
        }
    }

    /** A cell, written as {@code [row, column]}. */
    public record Place(List<Integer> rowAndColumn) implements Bare {}

    /** A portal, written as a list of two cells: its entrance and its outlet. */
    public record Portal(List<Place> ends) implements Bare {}

    @Override
    public void check() {
        build();
    }

    /** Builds the level that this file describes. */
    public Level level() {
        return level("level");
    }

    /** Builds the level. Any error is reported within this field of the request. */
    Level level(String field) {
        return FieldPath.within(field, this::build);
    }

    /** Builds the levels of a list. An error is reported within its item of this field of the request. */
    static List<Level> levels(String field, List<LevelFile> files) {
        return IntStream.range(0, files.size())
                .mapToObj(i -> files.get(i).level(field + "[" + i + "]"))
                .toList();
    }

    /** Returns a copy with another name. */
    public LevelFile named(String newName) {
        return new LevelFile(
                format,
                Optional.of(newName),
                rules,
                board,
                colours,
                weights,
                jelly,
                moves,
                goals,
                spawners,
                exits,
                portals,
                stars);
    }

    /** The number of colours, counting any whose weight is 0. */
    int colourCount() {
        return weights.map(List::size).or(() -> colours).orElse(Level.DEFAULT_COLOURS);
    }

    /** Returns a copy with another number of colours. A new colour has the weight of the most common one. */
    LevelFile withColours(int count) {
        Optional<List<Integer>> newWeights = weights.map(old -> IntStream.range(0, count)
                .mapToObj(i -> i < old.size() ? old.get(i) : Collections.max(old))
                .toList());
        return new LevelFile(
                format,
                name,
                rules,
                board,
                Optional.of(count),
                newWeights,
                jelly,
                moves,
                goals,
                spawners,
                exits,
                portals,
                stars);
    }

    /** Returns a copy with the board, jelly, amounts of goals and stars of a level that was designed from this one. */
    LevelFile withLayoutOf(Level made) {
        Optional<Lines> newJelly =
                Optional.of(made.jelly()).filter(text -> !text.isEmpty()).map(LevelFile::listed);
        return with(listed(made.board()), newJelly, goals.withAmounts(made.goals()), moves, made.stars());
    }

    /** Returns a copy with another move limit and other stars, which may be none. */
    LevelFile withLimit(int limit, List<Integer> newStars) {
        return with(board, jelly, goals, limit, newStars);
    }

    private LevelFile with(
            Lines newBoard, Optional<Lines> newJelly, Goals newGoals, int limit, List<Integer> newStars) {
        return new LevelFile(
                Optional.of(1),
                name,
                rules,
                newBoard,
                colours,
                weights,
                newJelly,
                limit,
                newGoals,
                spawners,
                exits,
                portals,
                Optional.of(newStars).filter(scores -> !scores.isEmpty()));
    }

    private static Lines listed(String text) {
        return new Lines.Listed(text.lines().toList());
    }

    /**
     * Adds a note for each field that has no effect on this level. Such fields are not errors, because levels that
     * users have saved may contain them.
     */
    Notes noteIdleFields(Notes notes) {
        Match3Rules given = rules.orElse(new Match3Rules.Preset("classic"));
        boolean refill = given.rules().refill();
        String cells = board.text();
        return notes.when(!refill && given.setsSpawners(true), () -> Match3Rules.IDLE_SPAWNERS)
                .when(
                        spawners.isPresent() && given.setsSpawners(false),
                        () -> "The level lists spawners, so they are used although its rules switch them off.")
                .when(
                        !exits.orElse(List.of()).isEmpty() && cells.indexOf('$') < 0,
                        () -> "The board has no item, so its exits have no effect.")
                .when(
                        !goals.jelly.orElse(false)
                                && jelly.filter(drawn -> drawn.text().matches("(?s).*[1-9].*"))
                                        .isPresent(),
                        () -> "No goal asks for the jelly, so it has no effect.")
                .when(
                        weights.isPresent() && !refill && cells.indexOf('?') < 0,
                        () -> "No piece is dealt or refilled at random, so the weights have no effect.");
    }

    private Level build() {
        Level.Builder level = Level.builder(board.text())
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
        spawners.ifPresent(places -> level.spawners(cells("spawners", places)));
        exits.ifPresent(places -> level.exits(cells("exits", places)));
        portals.ifPresent(all -> addPortals(all, level));
        stars.ifPresent(scores -> {
            require(scores.size() == 3, "stars", Words.count(scores.size(), "score") + "; expected three");
            level.stars(scores.get(0), scores.get(1), scores.get(2));
        });
        return level.build();
    }

    private static List<Cell> cells(String field, List<Place> places) {
        return IntStream.range(0, places.size())
                .mapToObj(i -> Cells.cell(field + "[" + i + "]", places.get(i).rowAndColumn))
                .toList();
    }

    private static void addPortals(List<Portal> portals, Level.Builder level) {
        for (int i = 0; i < portals.size(); i++) {
            String field = "portals[" + i + "]";
            List<Cell> ends = cells(field, portals.get(i).ends);
            require(ends.size() == 2, field, Words.count(ends.size(), "cell") + "; expected a way in and a way out");
            level.portal(ends.get(0), ends.get(1));
        }
    }

    private static void require(boolean sound, String field, String fault) {
        if (!sound) {
            throw InputException.invalid(field + " has " + fault).in(field);
        }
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
        goals.items.flatMap(amount -> amount.goal(Goal.ITEMS, Goal::items)).ifPresent(list::add);
        goals.locks.flatMap(amount -> amount.goal(Goal.LOCKS, Goal::locks)).ifPresent(list::add);
        goals.moss.flatMap(amount -> amount.goal(Goal.MOSS, Goal::moss)).ifPresent(list::add);
        goals.specials.map(Goal::specials).ifPresent(list::add);
        return list;
    }
}
