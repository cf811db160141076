package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.design.Element;
import dev.bestmove.match3.design.Layout;
import dev.bestmove.match3.design.Removals;
import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.CellCode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lists the levels that differ from a given one by one thing, so that {@link Causes} can compare them with it. */
final class LevelVariations {
    /** With fewer colours than this, cascades rarely end. */
    private static final int MIN_COLOURS = 3;

    private final Level level;
    private final Layout layout;
    private final List<Variation> all = new ArrayList<>();

    /** {@link Causes.Kind} explains the two texts. */
    record Variation(String what, String text, Level level) {}

    LevelVariations(Level level) {
        this.level = level;
        layout = Layout.of(level.compiled);
    }

    /** A change that would leave no goal is not listed, because it would win every game and explain nothing. */
    List<Variation> kinds() {
        for (Element element : Element.values()) {
            if (element != Element.SPECIALS) {
                String name = Words.name(element);
                boolean isGoal = layout.goals.stream().anyMatch(element::isClearedBy);
                boolean plural = element != Element.JELLY && element != Element.MOSS;
                String goal = isGoal ? (plural ? " and their goal" : " and its goal") : "";
                add(name, "without the " + name + goal, Removals.without(layout, element));
            }
        }
        add("crate layers", "with one layer on every crate", Removals.withThinCrates(layout));
        add("jelly layers", "with only single layers of jelly", Removals.withThinJelly(layout));
        add("gaps", "with the gaps filled in", Removals.withoutGaps(layout));
        level.goals().forEach(this::addGoal);
        addRoutes();
        addColours();
        return List.copyOf(all);
    }

    private void add(String what, String text, Layout changed) {
        if (!changed.equals(layout) && !changed.goals.isEmpty()) {
            add(what, text, level.with(changed));
        }
    }

    private void add(String what, String text, Level.Builder changed) {
        playable(changed).ifPresent(variation -> all.add(new Variation(what, text, variation)));
    }

    /** A change can break a level: for example, portals may form a loop once a wall between them is gone. */
    private static Optional<Level> playable(Level.Builder changed) {
        try {
            Level level = changed.build();
            level.start(1);
            return Optional.of(level);
        } catch (InputException broken) {
            return Optional.empty();
        }
    }

    /** Jelly and items do little without their goals, so they are listed only once, as elements. */
    private void addGoal(Goal goal) {
        Objective objective = goal.objective;
        String what = switch (objective.kind()) {
            case JELLY, ITEMS -> "";
            case CRATES, BLOCKER -> Words.name(Element.clearedBy(objective).orElseThrow()) + " goal";
            case COLOUR -> "collect " + objective.which();
            case SPECIALS, SCORE -> Words.name(objective.kind());
        };
        if (!what.isEmpty()) {
            add(what, "without the goal \"" + goal + "\"", Removals.withoutGoal(layout, objective));
        }
    }

    private void addRoutes() {
        Level.Settings settings = level.settings;
        if (settings.spawners().isPresent()) {
            add(
                    "spawners",
                    "with pieces entering in every column",
                    level.toBuilder().defaultSpawners());
        }
        if (settings.exits().isPresent() && Element.ITEMS.count(layout) > 0) {
            add(
                    "exits",
                    "with an exit at the foot of every column",
                    level.toBuilder().defaultExits());
        }
        if (!settings.portals().isEmpty()) {
            add("portals", "without the portals", level.toBuilder().noPortals());
        }
    }

    /**
     * Stops dealing one colour that no goal collects. It prefers a colour with few fixed pieces, since those could no
     * longer be matched, and then the rarest.
     */
    private void addColours() {
        List<Integer> weights = new ArrayList<>(level.settings.weights());
        List<Integer> dealt = IntStream.rangeClosed(1, weights.size())
                .filter(colour -> weights.get(colour - 1) > 0)
                .boxed()
                .toList();
        boolean random = level.settings.rules().refill()
                || layout.count(cell -> CellCode.content(layout.code(cell)) == CellCode.RANDOM) > 0;
        dealt.stream()
                .filter(colour -> random && dealt.size() > MIN_COLOURS && !isCollected(colour))
                .min(Comparator.comparingInt(
                                (Integer colour) -> layout.count(cell -> CellCode.colour(layout.code(cell)) == colour))
                        .thenComparingInt(colour -> weights.get(colour - 1))
                        .thenComparingInt(colour -> -colour))
                .ifPresent(colour -> {
                    weights.set(colour - 1, 0);
                    add("colours", "with one colour fewer", level.toBuilder().weights(weights));
                });
    }

    private boolean isCollected(int colour) {
        return layout.goals.stream().anyMatch(goal -> goal.kind() == Objective.Kind.COLOUR && goal.which() == colour);
    }

    /** The cells that have an obstacle, an item or jelly, in reading order. */
    List<Cell> furnishedCells() {
        Layout bare = Removals.cleared(layout, cell -> true);
        return layout.cells()
                .filter(cell -> layout.code(cell) != bare.code(cell) || layout.jelly(cell) > 0)
                .mapToObj(this::cell)
                .toList();
    }

    /** The level with a region cleared. It is empty if no goal is left, so that every game counts as won. */
    Optional<Level> cleared(Region region) {
        level.coordinates.bitIndex(region.from(), "regions");
        level.coordinates.bitIndex(region.to(), "regions");
        Layout rest = Removals.cleared(layout, cell -> region.contains(cell(cell)));
        if (rest.equals(layout)) {
            throw InputException.invalid("there is no obstacle, item or jelly to clear at " + region)
                    .in("regions");
        }
        try {
            return rest.goals.isEmpty()
                    ? Optional.empty()
                    : Optional.of(level.with(rest).build());
        } catch (InputException broken) {
            throw InputException.invalid("after clearing " + region + ", " + broken.getMessage())
                    .in("regions");
        }
    }

    private Cell cell(int index) {
        return new Cell(index / layout.columns + 1, index % layout.columns + 1);
    }
}
