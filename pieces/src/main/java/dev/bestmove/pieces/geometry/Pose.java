package dev.bestmove.pieces.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece in one orientation, as near to the origin as it goes. Immutable. */
public final class Pose {
    public final Cells shape;

    /** The colour of each cell, in order, with "" for a cell that has none. It is empty if no cell has a colour. */
    public final List<String> colours;

    public Pose(Cells shape, List<String> colours) {
        this.shape = shape;
        this.colours = colours;
    }

    Pose after(Lattice lattice, Motion motion) {
        return movedTo(lattice.images(shape, motion));
    }

    /** Returns the pose whose cells are the given images of this one's. The array may be changed. */
    Pose movedTo(long[] images) {
        if (colours.isEmpty()) {
            return new Pose(Cells.framing(images), colours);
        }
        Cells moved = Cells.framing(images.clone());
        String[] movedColours = new String[images.length];
        for (int i = 0; i < images.length; i++) {
            movedColours[moved.indexOf(images[i])] = colours.get(i);
        }
        return new Pose(moved, List.of(movedColours));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pose that && shape.equals(that.shape) && colours.equals(that.colours);
    }

    @Override
    public int hashCode() {
        return 31 * shape.hashCode() + colours.hashCode();
    }
}
