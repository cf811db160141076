package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Lattice;
import dev.bestmove.pieces.geometry.Pose;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Collects a puzzle's pieces as they are added, and gives each a unique name. Immutable. */
public final class Inventory {
    /** The maximum total area of the different pieces. Each cell is copied once for every orientation of its piece. */
    private static final int MAX_CELLS = 4 * Cells.MAX_CELLS;

    private static final Pattern NAME =
            Pattern.compile("[\\p{L}\\p{Nd}\\p{Nl}\\p{No}][\\p{L}\\p{M}\\p{Nd}\\p{Nl}\\p{No}_+-]{0,15}");

    private final Lattice lattice;
    private final List<Addition> additions;
    private final List<Entry> entries;

    /**
     * Pieces as the user gave them. Each is to be used from {@code least} to {@code most} times. The name, the drawing
     * of colours and the group may be empty.
     */
    public record Addition(String name, String text, String colours, String group, int least, int most) {}

    /**
     * One piece. {@code name} is the name that the user gave it. {@code letters} is its name in a built-in set, or the
     * letter that it was drawn in. Either may be empty.
     */
    private record Entry(String name, String letters, Pose drawn, String group, int least, int most) {
        boolean isNamed() {
            return letters.isEmpty() && !name.isEmpty();
        }
    }

    /** Creates an empty inventory. */
    public Inventory(Lattice lattice) {
        this(lattice, List.of(), List.of());
    }

    private Inventory(Lattice lattice, List<Addition> additions, List<Entry> entries) {
        this.lattice = lattice;
        this.additions = additions;
        this.entries = entries;
    }

    /** Returns an inventory of the same texts, read for another lattice. */
    public Inventory on(Lattice other) {
        if (other.equals(lattice)) {
            return this;
        }
        Inventory inventory = new Inventory(other);
        for (Addition addition : additions) {
            inventory = inventory.and(addition);
        }
        return inventory;
    }

    /** Returns an inventory that has more pieces. */
    public Inventory and(Addition addition) {
        String name = addition.name;
        int least = addition.least;
        int most = addition.most;
        if (!name.isEmpty() && !NAME.matcher(name).matches()) {
            throw Words.expected(name, "a name of up to 16 letters and digits, with - or _ for a space")
                    .in("name");
        }
        if (least < 0 || least > most || least > Cells.MAX_CELLS) {
            throw InputException.invalid("the count is " + (least == most ? "" : "from " + least + " to ") + most
                            + "; expected 0 to " + Words.number(Cells.MAX_CELLS) + ", with the least first")
                    .in("count");
        }
        List<PuzzleReader.Labelled> read = PuzzleReader.pieces(addition.text, lattice);
        if (!name.isEmpty() && read.size() > 1 && !read.get(0).ofSet()) {
            throw InputException.invalid(Words.quote(name) + " has " + read.size() + " shapes; give each its own name,"
                            + " write a brick's size as 1x2x4, and separate the layers of a drawing with a line --")
                    .in("pieces");
        }
        if (read.size() > 1 && !addition.colours.isBlank()) {
            throw InputException.invalid("a drawing of colours is for one shape, but this has " + read.size())
                    .in("colours");
        }
        List<Entry> longer = new ArrayList<>(entries);
        for (PuzzleReader.Labelled piece : read) {
            Entry entry = new Entry(
                    name,
                    piece.ofSet() || name.isEmpty() ? piece.label() : "",
                    pose(piece.shape(), addition.colours),
                    addition.group,
                    least,
                    most);
            if (entry.isNamed() && entries.stream().anyMatch(other -> other.isNamed() && other.name.equals(name))) {
                throw InputException.invalid("two pieces are named " + Words.quote(name)
                                + "; give one a count, or each its own name")
                        .in("name");
            }
            longer.add(entry);
        }
        if (longer.size() > PuzzleReader.MAX_PIECES) {
            throw PuzzleReader.tooMany().in("pieces");
        }
        if (longer.stream().mapToInt(entry -> entry.drawn.shape.area()).sum() > MAX_CELLS) {
            throw InputException.limit(
                            "the different pieces have more than the limit of " + Words.count(MAX_CELLS, "cell"))
                    .in("pieces");
        }
        List<Addition> more = new ArrayList<>(additions);
        more.add(addition);
        return new Inventory(lattice, more, longer);
    }

    private Pose pose(Cells drawn, String colours) {
        if (colours.isBlank()) {
            return new Pose(lattice.atOrigin(drawn), List.of());
        }
        Labels labels = new Labels("colours", colours, drawn, lattice);
        return new Pose(
                lattice.atOrigin(drawn),
                labels.byPoint().isEmpty()
                        ? List.of()
                        : drawn.points().mapToObj(labels::at).toList());
    }

    /**
     * Returns the pieces, each with a unique name. The user's names have priority, and then the letters from a set or a
     * drawing. The remaining pieces are named A to Z, then AA, and so on.
     */
    public List<PuzzleGeometry.Part> parts() {
        Set<String> taken = new HashSet<>();
        String[] names = new String[entries.size()];
        for (int i = 0; i < names.length; i++) {
            names[i] = entries.get(i).isNamed() ? entries.get(i).name : "";
            taken.add(names[i]);
        }
        for (int i = 0; i < names.length; i++) {
            Entry entry = entries.get(i);
            if (!entry.letters.isEmpty()) {
                String longer =
                        entry.name.isEmpty() ? entry.letters + entry.drawn.shape.area() : entry.name + entry.letters;
                names[i] = taken.add(entry.letters) ? entry.letters : taken.add(longer) ? longer : "";
            }
        }
        List<PuzzleGeometry.Part> parts = new ArrayList<>();
        for (int i = 0, next = 0; i < names.length; i++) {
            while (names[i].isEmpty()) {
                String letters = letters(next++);
                names[i] = taken.add(letters) ? letters : "";
            }
            Entry entry = entries.get(i);
            parts.add(new PuzzleGeometry.Part(names[i], entry.drawn, entry.group, entry.least, entry.most));
        }
        return parts;
    }

    private static String letters(int index) {
        return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
