package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Lines;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The {@code pieces.import} operation, which converts a problem of a BurrTools file to a puzzle. The caller unpacks the
 * file and parses its XML, because Java and browsers each have their own readers for that.
 */
public final class BurrToolsOps {
    private static final String PROBLEM = "puzzle/problems/problem";
    private static final String PART = PROBLEM + "/shapes/shape";

    /** BurrTools numbers its grids in this order. Then come those of {@code OTHER_GRIDS}. */
    private static final List<Grid> GRIDS = List.of(Grid.SQUARE, Grid.TRIANGLE, Grid.BALL);

    private static final List<String> OTHER_GRIDS = List.of("rhombic", "tetrahedra-octahedra");

    /** The drawings of all the pieces together may have this many characters. */
    private static final int MAX_DRAWN = 1 << 22;

    private static final int MAX_PIECES = 256;

    private final List<Element> shapes;
    private final Map<Integer, Voxels> converted = new HashMap<>();
    private final Grid grid;
    private final List<PieceList.Item> pieces = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> pieceColours = new HashSet<>();
    private int drawn;
    private long fewestCells;
    private long mostCells;

    /**
     * An XML element.
     *
     * @param path the names of the elements from the root to this one, such as {@code puzzle/shapes/voxel}
     * @param text its text, which matters only for a shape
     */
    public record Element(String path, Map<String, String> attributes, Optional<String> text) {
        int number(String attribute) {
            String value = attributes.getOrDefault(attribute, "").strip();
            if (!value.matches("\\d{1,9}")) {
                throw InputException.invalid("in " + path + ", " + attribute + " is "
                        + (value.isEmpty() ? "missing" : Words.quote(value)) + "; expected a whole number");
            }
            return Integer.parseInt(value);
        }

        int number(String attribute, int otherwise) {
            return attributes.containsKey(attribute) ? number(attribute) : otherwise;
        }

        String name() {
            return attributes.getOrDefault("name", "").strip();
        }
    }

    /** The request of {@code pieces.import}: a file's elements in order, and which problem to take, counted from 1. */
    public record Import(List<Element> elements, Optional<Integer> problem) {}

    /** The reply of {@code pieces.import}: the chosen problem, and the names of all the file's problems. */
    public record Imported(PuzzleFile puzzle, List<String> problems) {}

    private BurrToolsOps(List<Element> elements) {
        shapes = at("puzzle/shapes/voxel", elements);
        int type = at("puzzle/gridType", elements).stream()
                .mapToInt(element -> element.number("type"))
                .findFirst()
                .orElse(0);
        if (type >= GRIDS.size()) {
            int other = type - GRIDS.size();
            throw InputException.invalid("this puzzle is on BurrTools' "
                    + (other < OTHER_GRIDS.size() ? OTHER_GRIDS.get(other) + " grid" : "grid number " + type)
                    + ", and bestmove has only its cubes, triangular prisms and spheres");
        }
        grid = GRIDS.get(type);
    }

    public static Imported convert(Import request) {
        List<Element> elements = request.elements;
        if (elements.isEmpty() || !elements.get(0).path.equals("puzzle")) {
            throw InputException.invalid("this is not a BurrTools file, which starts with <puzzle>");
        }
        BurrToolsOps converter = new BurrToolsOps(elements);
        List<List<Element>> problems = withChildren(PROBLEM, elements);
        if (problems.isEmpty()) {
            throw InputException.invalid("this file has no problem; in BurrTools, add one on the Puzzle tab");
        }
        int chosen = request.problem.orElse(1);
        if (chosen < 1 || chosen > problems.size()) {
            throw InputException.invalid("there is no problem " + chosen + "; this file has "
                            + Words.count(problems.size(), "problem"))
                    .in("problem");
        }
        PuzzleFile puzzle = converter.puzzle(problems.get(chosen - 1));
        try {
            puzzle.check();
        } catch (InputException e) {
            // The error's line and field would refer to the converted text, which the user has never seen.
            throw new InputException(e.kind(), e.getMessage());
        }
        return new Imported(
                puzzle, problems.stream().map(problem -> problem.get(0).name()).toList());
    }

    private static List<Element> at(String path, List<Element> elements) {
        return elements.stream().filter(element -> element.path.equals(path)).toList();
    }

    /** Returns a list for each element with a path: that element, and then those inside it. */
    private static List<List<Element>> withChildren(String path, List<Element> elements) {
        List<List<Element>> found = new ArrayList<>();
        for (Element element : elements) {
            if (element.path.equals(path)) {
                found.add(new ArrayList<>());
            }
            if (!found.isEmpty() && (element.path + "/").startsWith(path + "/")) {
                found.get(found.size() - 1).add(element);
            }
        }
        return found;
    }

    private PuzzleFile puzzle(List<Element> problem) {
        withChildren(PART, problem).forEach(this::addPart);
        List<Element> result = at(PROBLEM + "/result", problem);
        if (result.isEmpty() || pieces.isEmpty()) {
            throw InputException.invalid("this problem has no " + (pieces.isEmpty() ? "pieces" : "result shape"));
        }
        Voxels board = shape(result.get(0).number("id"));
        int maxHoles = problem.get(0).number("maxHoles", Integer.MAX_VALUE);
        if (fewestCells < mostCells && maxHoles < Math.min(board.optional(), board.area() - fewestCells)) {
            throw InputException.invalid("this problem limits the number of holes, which bestmove cannot do;"
                    + " in BurrTools, clear that limit on the Puzzle tab");
        }
        List<Setting.Fit> fits = new ArrayList<>();
        for (Element pair : at(PROBLEM + "/bitmap/pair", problem)) {
            // A pair counts the colours from 0, and a shape counts them from 1.
            Setting.Fit fit = new Setting.Fit("" + (pair.number("piece") + 1), "" + (pair.number("result") + 1));
            if (pieceColours.contains(fit.piece()) && board.colourNames().contains(fit.board())) {
                fits.add(fit);
            }
        }
        return new PuzzleFile(
                Optional.of(Saved.FORMAT),
                Optional.of(problem.get(0).name()).filter(name -> !name.isEmpty()),
                Optional.of(Words.name(grid)),
                new PieceList.Items(pieces),
                new Lines.Joined(board.drawing()),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                board.colours().map(Lines.Joined::new),
                board.colours().map(drawing -> fits),
                Optional.empty(),
                Optional.empty(),
                Optional.of(true));
    }

    private Voxels shape(int id) {
        if (id >= shapes.size()) {
            throw InputException.invalid("the problem uses shape S" + (id + 1) + ", but the file has only "
                    + Words.count(shapes.size(), "shape"));
        }
        return converted.computeIfAbsent(id, key -> new Voxels("S" + (id + 1), shapes.get(id), grid));
    }

    /** Adds a shape of the problem. If its copies belong to different groups, each group's copies become one piece. */
    private void addPart(List<Element> withGroups) {
        Element part = withGroups.get(0);
        int id = part.number("id");
        Voxels shape = shape(id);
        if (shape.optional() > 0) {
            throw InputException.invalid("shape S" + (id + 1) + " has variable cells, so it cannot be a piece");
        }
        int least = part.number("count", part.number("min", 1));
        int most = part.number("count", part.number("max", 1));
        fewestCells += (long) least * shape.area();
        mostCells += (long) most * shape.area();
        for (Element group : at(PART + "/group", withGroups)) {
            int copies = Math.min(most, group.number("count"));
            addPiece(id, shape, Math.min(least, copies), copies, group.number("group"));
            least = Math.max(0, least - copies);
            most -= copies;
        }
        addPiece(id, shape, least, most, part.number("group", 0));
    }

    private void addPiece(int id, Voxels shape, int least, int most, int group) {
        if (most == 0) {
            return;
        }
        String drawing = shape.drawing();
        drawn += drawing.length();
        if (drawn > MAX_DRAWN || pieces.size() == MAX_PIECES) {
            throw InputException.limit("this problem has too many different pieces, or they are too large");
        }
        String own = shapes.get(id).name().replace(' ', '-');
        String name = own.matches("(?!S\\d)[\\p{L}\\d][\\p{L}\\d_-]{0,13}") ? own : "S" + (id + 1);
        String unique = name;
        for (int copy = 2; !names.add(unique); copy++) {
            unique = name + "-" + copy;
        }
        pieceColours.addAll(shape.colourNames());
        pieces.add(new PieceList.Named(
                Optional.of(unique),
                new Lines.Joined(drawing),
                Optional.of(
                        least == most
                                ? new PieceList.Exactly(most)
                                : new PieceList.Between(
                                        List.of(new PieceList.Exactly(least), new PieceList.Exactly(most)))),
                shape.colours().map(Lines.Joined::new),
                Optional.of("" + group).filter(text -> group > 0)));
    }
}
