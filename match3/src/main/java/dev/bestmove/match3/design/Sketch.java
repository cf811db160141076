package dev.bestmove.match3.design;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.grid.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * An idea for a level: a shape of board, and a {@link Motif} for each element that the template has. It can be drawn at
 * any scale. A larger scale has more of every obstacle and asks for more of every goal, so it is nearly always harder.
 */
final class Sketch {
    /** Crates, moss and locks together cover at most this share of the open cells. */
    private static final double MAX_BLOCKED_SHARE = 0.5;

    private static final int MAX_SPECIALS = 4;
    private static final int STRETCHED_DEPTH = 3;
    private static final int MAX_AMOUNT = 1_000_000_000;

    private final Template template;
    private final Layout shape;
    private final Routes routes;
    private final boolean stretched;
    /** The half of the board that items may start in: -1 for the left, 1 for the right, and 0 for both. */
    private final int itemSide;

    private final List<Part> parts;
    /** A factor for the amount of each of the template's goals. */
    private final double[] goalWeights;

    /**
     * How a sketch draws one element.
     *
     * @param cells the number of cells that it covers at scale 1
     * @param innerShare of the cells that have some layer, the share that have the next layer too
     */
    private record Part(Element element, Motif motif, double cells, double innerShare) {}

    /**
     * A sketch at one scale.
     *
     * @param neatness the share of its patterns that end with a complete ring or row, from 0 to 1
     */
    record Drawing(Layout layout, double neatness) {}

    private Sketch(Template template, Layout shape, Routes routes, boolean stretched, SeededRandom random) {
        this.template = template;
        this.shape = shape;
        this.routes = routes;
        this.stretched = stretched;
        itemSide = stretched && template.keepsShape() ? random.between(-1, 1) : 0;
        Layout model = template.layout;
        Motif theme = Motif.random(model.rows, model.columns, random);
        parts = new ArrayList<>();
        for (Element element : Element.values()) {
            int count = element.count(model);
            if (count > 0 && element != Element.WALLS) {
                Motif motif = motif(element, theme, random);
                parts.add(new Part(element, motif, count * weight(random), random.between(25, 60) / 100.0));
            }
        }
        goalWeights = model.goals.stream().mapToDouble(goal -> weight(random)).toArray();
    }

    /**
     * Picks a sketch, or returns nothing if the shape that it picked makes a bad board.
     *
     * @param stretched whether it may go beyond the template to reach an extreme win rate: crates and jelly may have
     *     more layers, and on a board with portals the items may all start on one side
     */
    static Optional<Sketch> random(Template template, boolean stretched, SeededRandom random) {
        Layout shape = shape(template, random);
        return template.compile(shape)
                .map(level -> level.config.routes)
                .filter(routes -> template.isGoodShape(shape, routes))
                .map(routes -> new Sketch(template, shape, routes, stretched, random));
    }

    /** A board with only gaps, walls and random pieces. It has a goal only because every level needs one. */
    private static Layout shape(Template template, SeededRandom random) {
        Layout model = template.layout;
        boolean[] gaps = Outline.random(model.rows, model.columns, random);
        int[] codes = model.cells()
                .map(cell -> template.keepsShape() && !model.isOpen(cell)
                        ? model.code(cell)
                        : gaps[cell] && !template.isPinned(cell) ? CellCode.GAP : CellCode.RANDOM)
                .toArray();
        int walls = template.keepsShape() ? 0 : Element.WALLS.count(model);
        if (walls > 0) {
            List<Motif.Stroke> strokes = Motif.random(model.rows, model.columns, random)
                    .chequered(random.below(3) == 0)
                    .strokes(cell -> codes[cell] == CellCode.RANDOM
                            && !template.isPinned(cell)
                            && (cell >= model.columns || model.rows == 1));
            taken(strokes, random.between(1, walls + 2), walls + 2)
                    .forEach(stroke -> stroke.cells().forEach(cell -> codes[cell] = CellCode.WALL));
        }
        return new Layout(
                model.columns, codes, new int[codes.length], List.of(new Objective(Objective.Kind.SCORE, 0, 1)));
    }

    private static Motif motif(Element element, Motif theme, SeededRandom random) {
        Motif motif = random.below(3) == 0
                ? Motif.random(theme.rows(), theme.columns(), random)
                : random.below(2) == 0 ? theme : theme.companion(random);
        return switch (element) {
            case ITEMS -> Motif.forItems(theme.rows(), theme.columns(), random);
            // Specials side by side could make a line before the first move.
            case SPECIALS -> motif.chequered(true);
            case LOCKS -> motif.chequered(random.below(2) == 0);
            case CRATES, JELLY -> motif.chequered(random.below(8) == 0);
            case WALLS, MOSS -> motif;
        };
    }

    private static double weight(SeededRandom random) {
        return random.between(50, 170) / 100.0;
    }

    /** The gaps and walls alone. */
    Layout shape() {
        return shape;
    }

    /** Draws the sketch. At scale 1 it has about as much of everything as the template. */
    Drawing draw(double scale) {
        int[] codes = shape.cells().map(shape::code).toArray();
        int[] jelly = new int[codes.length];
        int neat = 0;
        for (Part part : parts) {
            Element element = part.element;
            double wanted = element == Element.SPECIALS ? part.cells : part.cells * scale;
            // There cannot be less than one item, so a smaller scale moves it nearer to the foot of the board.
            Motif motif = element == Element.ITEMS && wanted < 1 ? part.motif.lowered(1 - wanted) : part.motif;
            List<Motif.Stroke> strokes = motif.strokes(cell -> isFree(element, codes, cell));
            List<Motif.Stroke> first = taken(strokes, wanted, most(element));
            neat += !first.isEmpty() && first.get(first.size() - 1).endsRing() ? 1 : 0;
            paint(element, first, 1, codes, jelly);
            for (int layer = 2; layer <= depth(element); layer++) {
                wanted *= part.innerShare;
                if (wanted >= 1) {
                    paint(element, taken(first, wanted, codes.length), layer, codes, jelly);
                }
            }
        }
        if (template.hasEmptyRooms()) {
            emptyRooms(codes);
        }
        Layout drawn = new Layout(shape.columns, codes, jelly, List.of());
        return new Drawing(drawn.withGoals(goals(drawn, scale)), parts.isEmpty() ? 1 : (double) neat / parts.size());
    }

    private int depth(Element element) {
        boolean layered = element == Element.CRATES || element == Element.JELLY;
        return Math.max(element.depth(template.layout), stretched && layered ? STRETCHED_DEPTH : 1);
    }

    /** Obstacles stay off the cells where pieces enter, and items stay off the exits. */
    private boolean isFree(Element element, int[] codes, int cell) {
        boolean vacant = codes[cell] == CellCode.RANDOM;
        return switch (element) {
            case JELLY -> shape.isOpen(cell);
            case ITEMS ->
                vacant
                        && !isInEither(routes.exits, cell)
                        && itemSide * (2 * (cell % shape.columns) - shape.columns + 1) >= 0;
            case SPECIALS, WALLS -> vacant;
            case CRATES, MOSS, LOCKS -> vacant && (shape.rows == 1 || !isInEither(routes.spawners, cell));
        };
    }

    /** Whether a mask has a cell or its mirror image. */
    private boolean isInEither(long[] mask, int cell) {
        return BitIndex.isIn(mask, routes.terrain.bitIndexAt(cell))
                || BitIndex.isIn(mask, routes.terrain.bitIndexAt(shape.mirror(cell)));
    }

    /** The most cells that an element may cover. */
    private int most(Element element) {
        int open = shape.count(shape::isOpen);
        long blocking = parts.stream()
                .filter(part ->
                        List.of(Element.CRATES, Element.MOSS, Element.LOCKS).contains(part.element))
                .count();
        return switch (element) {
            case JELLY, WALLS -> open;
            case ITEMS -> Math.max(shape.columns, Element.ITEMS.count(template.layout));
            case SPECIALS -> MAX_SPECIALS;
            case CRATES, MOSS, LOCKS -> (int) (MAX_BLOCKED_SHARE * open / blocking);
        };
    }

    /** The first strokes, whose cells come nearest to the wanted number. At least one stroke is taken. */
    private static List<Motif.Stroke> taken(List<Motif.Stroke> strokes, double wanted, int most) {
        int count = 0;
        for (int cells = 0; count < strokes.size(); count++) {
            int more = strokes.get(count).cells().size();
            if (count > 0 && (cells + more / 2.0 > wanted || cells + more > most)) {
                break;
            }
            cells += more;
        }
        return strokes.subList(0, count);
    }

    private void paint(Element element, List<Motif.Stroke> strokes, int layers, int[] codes, int[] jelly) {
        Layout model = template.layout;
        int[] specials = model.cells()
                .map(cell -> CellCode.content(model.code(cell)))
                .filter(CellCode::isSpecial)
                .distinct()
                .toArray();
        for (int i = 0; i < strokes.size(); i++) {
            for (int cell : strokes.get(i).cells()) {
                switch (element) {
                    case JELLY -> jelly[cell] = layers;
                    case CRATES -> codes[cell] = CellCode.CRATE + layers;
                    case ITEMS -> codes[cell] = CellCode.ITEM;
                    case SPECIALS -> codes[cell] = specials[i % specials.length];
                    case MOSS -> codes[cell] = CellCode.blocked(CellCode.EMPTY, Blockers.MOSS);
                    case LOCKS -> codes[cell] = CellCode.blocked(CellCode.RANDOM, Blockers.LOCK);
                    case WALLS -> codes[cell] = CellCode.WALL;
                }
            }
        }
    }

    /** Empties the cells that obstacles shut off from the spawners, unless an item or a special would then fall. */
    private void emptyRooms(int[] codes) {
        Terrain terrain = routes.terrain;
        IntPredicate passable = bitIndex -> {
            int code = codes[terrain.readingIndex(bitIndex)];
            return code == CellCode.RANDOM || CellCode.isPiece(code);
        };
        long[] supplied = terrain.reach(
                BitIndex.all(routes.spawners).filter(passable),
                from -> routes.onward(from).filter(passable));
        IntPredicate shutOff = cell -> !BitIndex.isIn(supplied, terrain.bitIndexAt(cell));
        if (shape.cells().noneMatch(cell -> shutOff.test(cell) && CellCode.isPiece(codes[cell]))) {
            shape.cells()
                    .filter(cell -> shutOff.test(cell) && codes[cell] == CellCode.RANDOM)
                    .forEach(cell -> codes[cell] = CellCode.EMPTY);
        }
    }

    /** The template's goals. One that counts items, locks or moss keeps its proportion to those on the board. */
    private List<Objective> goals(Layout drawn, double scale) {
        Layout model = template.layout;
        List<Objective> goals = new ArrayList<>();
        for (Objective goal : model.goals) {
            double factor = Element.clearedBy(goal)
                    .map(element -> (double) element.count(drawn) / element.count(model))
                    .orElse(scale * goalWeights[goals.size()]);
            long amount = Math.max(1, Math.min(MAX_AMOUNT, Math.round(goal.amount() * factor)));
            boolean limited = Element.ITEMS.isClearedBy(goal) || Element.LOCKS.isClearedBy(goal);
            int most = limited ? Element.clearedBy(goal).orElseThrow().count(drawn) : MAX_AMOUNT;
            goals.add(
                    goal.amount() == Objective.ALL
                            ? goal
                            : new Objective(goal.kind(), goal.which(), (int) Math.min(amount, most)));
        }
        return goals;
    }
}
