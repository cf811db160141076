package dev.bestmove.match3;

/**
 * The changing part of a board, as bit planes: plane k of a word holds bit k of each of its pieces' codes.
 *
 * <p>Two cells hold the same colour where four planes agree, so the cost of finding lines and moves does not grow with
 * the number of colours. {@link Terrain} draws where the bits are.
 */
final class Grid {
    /** A word's planes lie together: four of colour, two of kind, then the crates and the jelly. */
    static final int PLANES = 8;

    static final int CRATES = 6;
    static final int JELLY = 7;

    final Terrain terrain;
    final long[] planes;
    /** By spot: the crate's layers in the low four bits and the jelly's in the high four. Empty if there are none. */
    byte[] layers = new byte[0];

    int crateLayers;
    int jellyLayers;

    Grid(Terrain terrain) {
        this.terrain = terrain;
        planes = new long[terrain.words * PLANES];
    }

    Grid copy() {
        Grid copy = new Grid(terrain);
        copy.layers = new byte[layers.length];
        copy.set(this);
        return copy;
    }

    /** Takes the state of a copy of this grid. */
    void set(Grid other) {
        System.arraycopy(other.planes, 0, planes, 0, planes.length);
        if (layers.length > 0) {
            System.arraycopy(other.layers, 0, layers, 0, layers.length);
            crateLayers = other.crateLayers;
            jellyLayers = other.jellyLayers;
        }
    }

    long pieces(int word) {
        int at = word * PLANES;
        return planes[at] | planes[at + 1] | planes[at + 2] | planes[at + 3];
    }

    long colourBombs(int word) {
        return planes[word * PLANES + 2] & planes[word * PLANES + 3];
    }

    long specials(int word) {
        return planes[word * PLANES + 4] | planes[word * PLANES + 5] | colourBombs(word);
    }

    long ofColour(int word, int colour) {
        long match = -1;
        for (int k = 0; k < 4; k++) {
            match &= planes[word * PLANES + k] ^ (colour >> k & 1) - 1L;
        }
        return match;
    }

    int count(int colour) {
        int count = 0;
        for (int word = 0; word < terrain.words; word++) {
            count += Long.bitCount(ofColour(word, colour));
        }
        return count;
    }

    /** The colour bits of the piece on a spot, or 0. */
    int colour(int spot) {
        int at = (spot >> 6) * PLANES;
        return (int) (planes[at] >>> spot & 1
                | (planes[at + 1] >>> spot & 1) << 1
                | (planes[at + 2] >>> spot & 1) << 2
                | (planes[at + 3] >>> spot & 1) << 3);
    }

    /** The code of the piece on a spot, or 0. */
    int piece(int spot) {
        int at = (spot >> 6) * PLANES;
        return colour(spot) | (int) ((planes[at + 4] >>> spot & 1) << 4 | (planes[at + 5] >>> spot & 1) << 5);
    }

    /** The code of whatever is on a spot. */
    int code(int spot) {
        if (!Terrain.has(terrain.open, spot)) {
            return Terrain.has(terrain.gaps, spot) ? Code.GAP : Code.WALL;
        }
        return layers.length > 0 && (layers[spot] & 15) > 0 ? Code.CRATE + (layers[spot] & 15) : piece(spot);
    }

    void put(int spot, int piece) {
        for (int k = 0, at = (spot >> 6) * PLANES; k < 6; k++, at++) {
            planes[at] = planes[at] & ~(1L << spot) | (long) (piece >> k & 1) << spot;
        }
    }

    /** Exchanges two pieces. With {@code depth} 4 their kinds are left out, for rules that have none. */
    void swap(int a, int b, int depth) {
        for (int k = 0, atA = (a >> 6) * PLANES, atB = (b >> 6) * PLANES; k < depth; k++) {
            long differ = (planes[atA + k] >>> a ^ planes[atB + k] >>> b) & 1;
            planes[atA + k] ^= differ << a;
            planes[atB + k] ^= differ << b;
        }
    }

    int jelly(int spot) {
        return layers.length == 0 ? 0 : layers[spot] >> 4 & 15;
    }

    /** Adds layers to, or with a negative count takes them from, the plane {@link #CRATES} or {@link #JELLY}. */
    void addLayers(int plane, int spot, int count) {
        if (layers.length == 0) {
            layers = new byte[terrain.words * 64];
        }
        int shift = plane == JELLY ? 4 : 0;
        layers[spot] = (byte) (layers[spot] + (count << shift));
        crateLayers += plane == CRATES ? count : 0;
        jellyLayers += plane == JELLY ? count : 0;
        int at = (spot >> 6) * PLANES + plane;
        planes[at] = planes[at] & ~(1L << spot) | ((layers[spot] >> shift & 15) > 0 ? 1L << spot : 0);
    }
}
