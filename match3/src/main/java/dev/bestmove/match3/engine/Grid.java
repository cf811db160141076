package dev.bestmove.match3.engine;

import java.util.Arrays;

/**
 * The changing part of a board, as bit planes: plane k of a word holds bit k of each of its pieces' codes.
 *
 * <p>Two cells hold the same colour where four planes agree, so the cost of finding lines and moves does not grow with
 * the number of colours. {@link Terrain} draws where the bits are.
 */
public final class Grid {
    /** A word's planes lie together: four of colour, two of kind, then the crates and the jelly. */
    static final int PLANES = 8;

    static final int COLOUR_PLANES = 4;
    public static final int PIECE_PLANES = 6;
    static final int CRATES = 6;
    public static final int JELLY = 7;

    public final Terrain terrain;
    final long[] planes;
    /** By spot: the crate's layers in the low four bits and the jelly's in the high four. Empty if there are none. */
    private byte[] layers = new byte[0];

    private int crateLayers;
    private int jellyLayers;

    Grid(Terrain terrain) {
        this.terrain = terrain;
        planes = new long[terrain.words * PLANES];
    }

    /**
     * A grid from a {@link CellCode} for each cell, in reading order. A piece that is still to be dealt leaves its cell
     * empty.
     */
    public static Grid of(int rows, int columns, int[] codes) {
        Grid grid = new Grid(new Terrain(rows, columns, codes));
        for (int i = 0; i < codes.length; i++) {
            if (CellCode.isPiece(codes[i])) {
                grid.put(grid.terrain.spotAt(i), codes[i]);
            } else if (codes[i] > CellCode.CRATE) {
                grid.addLayers(CRATES, grid.terrain.spotAt(i), codes[i] - CellCode.CRATE);
            }
        }
        return grid;
    }

    public Grid copy() {
        Grid copy = new Grid(terrain);
        copy.layers = new byte[layers.length];
        copy.set(this);
        return copy;
    }

    /** Takes the state of a copy of this grid. */
    public void set(Grid other) {
        System.arraycopy(other.planes, 0, planes, 0, planes.length);
        if (layers.length > 0) {
            System.arraycopy(other.layers, 0, layers, 0, layers.length);
            crateLayers = other.crateLayers;
            jellyLayers = other.jellyLayers;
        }
    }

    public long pieces(int word) {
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
        for (int k = 0; k < COLOUR_PLANES; k++) {
            match &= planes[word * PLANES + k] ^ (colour >> k & 1) - 1L;
        }
        return match;
    }

    public int count(int colour) {
        int count = 0;
        for (int word = 0; word < terrain.words; word++) {
            count += Long.bitCount(ofColour(word, colour));
        }
        return count;
    }

    /** The colour bits of the piece on a spot, or 0. */
    int colour(int spot) {
        int at = Spot.word(spot) * PLANES;
        return (int) (Spot.valueIn(planes[at], spot)
                | Spot.valueIn(planes[at + 1], spot) << 1
                | Spot.valueIn(planes[at + 2], spot) << 2
                | Spot.valueIn(planes[at + 3], spot) << 3);
    }

    /** The code of the piece on a spot, or 0. */
    public int piece(int spot) {
        int at = Spot.word(spot) * PLANES;
        return colour(spot) | (int) (Spot.valueIn(planes[at + 4], spot) << 4 | Spot.valueIn(planes[at + 5], spot) << 5);
    }

    /** The code of whatever is on a spot. */
    public int code(int spot) {
        if (!Spot.isIn(terrain.open, spot)) {
            return Spot.isIn(terrain.gaps, spot) ? CellCode.GAP : CellCode.WALL;
        }
        return crate(spot) > 0 ? CellCode.CRATE + crate(spot) : piece(spot);
    }

    public void put(int spot, int piece) {
        assert CellCode.isPiece(piece) && Spot.isIn(terrain.open, spot) && crate(spot) == 0;
        for (int k = 0, at = Spot.word(spot) * PLANES; k < PIECE_PLANES; k++, at++) {
            planes[at] = planes[at] & ~Spot.mask(spot) | (long) (piece >> k & 1) << spot;
        }
    }

    /**
     * Exchanges two pieces. With a {@code depth} of {@link #COLOUR_PLANES} their kinds are left out, for rules that
     * have none.
     */
    public void swap(int a, int b, int depth) {
        for (int k = 0, atA = Spot.word(a) * PLANES, atB = Spot.word(b) * PLANES; k < depth; k++) {
            long differ = (planes[atA + k] >>> a ^ planes[atB + k] >>> b) & 1;
            planes[atA + k] ^= differ << a;
            planes[atB + k] ^= differ << b;
        }
    }

    public int crate(int spot) {
        return layers.length == 0 ? 0 : layers[spot] & 15;
    }

    public int crateLayers() {
        return crateLayers;
    }

    public int jellyLayers() {
        return jellyLayers;
    }

    /** Whether the same layers lie on the same spots. */
    public boolean hasLayersOf(Grid other) {
        return Arrays.equals(layers, other.layers);
    }

    /** The whole state, to be compared with that of a copy. */
    public long[] fingerprint() {
        long[] words = Arrays.copyOf(planes, fingerprintLength());
        for (int spot = 0; spot < layers.length; spot++) {
            words[planes.length + spot / Long.BYTES] |= (layers[spot] & 0xFFL) << Byte.SIZE * (spot % Long.BYTES);
        }
        return words;
    }

    public int fingerprintLength() {
        return planes.length + layers.length / Long.BYTES;
    }

    public int pieceCount() {
        int count = 0;
        for (int word = 0; word < terrain.words; word++) {
            count += Long.bitCount(pieces(word));
        }
        return count;
    }

    public int specialCount() {
        int count = 0;
        for (int word = 0; word < terrain.words; word++) {
            count += Long.bitCount(specials(word));
        }
        return count;
    }

    public int jelly(int spot) {
        return layers.length == 0 ? 0 : layers[spot] >> 4 & 15;
    }

    /** Adds layers to, or with a negative count takes them from, the plane {@link #CRATES} or {@link #JELLY}. */
    public void addLayers(int plane, int spot, int count) {
        if (layers.length == 0) {
            layers = new byte[terrain.words * Spot.PER_WORD];
        }
        int shift = plane == JELLY ? 4 : 0;
        assert (layers[spot] >> shift & 15) + count >= 0 : "a layer is taken that is not there";
        layers[spot] = (byte) (layers[spot] + (count << shift));
        crateLayers += plane == CRATES ? count : 0;
        jellyLayers += plane == JELLY ? count : 0;
        int at = Spot.word(spot) * PLANES + plane;
        planes[at] = planes[at] & ~Spot.mask(spot) | ((layers[spot] >> shift & 15) > 0 ? Spot.mask(spot) : 0);
    }
}
