package dev.bestmove.match3.grid;

import java.util.Arrays;

/**
 * The changing part of a board, as bit planes: plane k of a word holds bit k of each of its pieces' codes.
 *
 * <p>Two cells hold the same colour where four planes agree, so the cost of finding lines and moves does not grow with
 * the number of colours. {@link Terrain} draws where the bits are. Layers and {@link BlockerLayer} have planes of their own,
 * which a board without them does not carry.
 */
public final class Grid {
    /** A word's planes lie together: four of colour, two of kind, then the crates and the jelly. */
    public static final int PLANES = 8;

    public static final int COLOUR_PLANES = 4;
    public static final int PIECE_PLANES = 6;
    public static final int CRATES = 6;
    public static final int JELLY = 7;

    private static final int LAYER_BITS = 4;

    public final Terrain terrain;
    public final BlockerLayer blockers;
    public final long[] planes;
    /** For each word, the bits of its crates' layers and then those of its jelly's. Empty if there are none. */
    private long[] layers = new long[0];

    private int crateLayers;
    private int jellyLayers;

    Grid(Terrain terrain) {
        this.terrain = terrain;
        planes = new long[terrain.words * PLANES];
        blockers = new BlockerLayer(terrain.words);
    }

    /**
     * A grid from a {@link CellCode} for each cell, in reading order. A piece that is still to be dealt leaves its cell
     * empty.
     */
    public static Grid of(int rows, int columns, int[] codes) {
        Grid grid = new Grid(new Terrain(rows, columns, codes));
        for (int i = 0; i < codes.length; i++) {
            grid.lay(grid.terrain.bitIndexAt(i), codes[i]);
        }
        return grid;
    }

    /** Puts what a code stands for on a bare cell. */
    public void lay(int bitIndex, int code) {
        int content = CellCode.content(code);
        if (CellCode.isPiece(content)) {
            put(bitIndex, content);
        } else if (content > CellCode.CRATE) {
            addLayers(CRATES, bitIndex, content - CellCode.CRATE);
        }
        if (code != content) {
            blockers.add(CellCode.blocker(code), bitIndex);
        }
    }

    /** Takes everything off the cells. */
    public void clear() {
        Arrays.fill(planes, 0);
        Arrays.fill(layers, 0);
        blockers.clear();
        crateLayers = 0;
        jellyLayers = 0;
    }

    public Grid copy() {
        Grid copy = new Grid(terrain);
        copy.layers = new long[layers.length];
        copy.set(this);
        return copy;
    }

    /** Takes the state of a copy of this grid. */
    public void set(Grid other) {
        copy(other.planes, planes);
        if (layers.length > 0) {
            copy(other.layers, layers);
            crateLayers = other.crateLayers;
            jellyLayers = other.jellyLayers;
        }
        blockers.set(other.blockers);
    }

    /** Copies of a short, fixed length need no call. */
    private static void copy(long[] from, long[] to) {
        System.arraycopy(from, PLANES, to, PLANES, PLANES);
        System.arraycopy(from, 0, to, 0, PLANES);
        if (to.length > 2 * PLANES) {
            System.arraycopy(from, 0, to, 0, to.length);
        }
    }

    public long pieces(int word) {
        return pieces(planes, word);
    }

    public static long pieces(long[] planes, int word) {
        int at = word * PLANES;
        return planes[at] | planes[at + 1] | planes[at + 2] | planes[at + 3];
    }

    /** The pieces that no blocker holds. */
    public long loose(int word) {
        return pieces(word) & ~held(word);
    }

    /** The cells that hold a plain piece and have no jelly, as most do. */
    public long ordinary(int word) {
        return plain(word) & ~layered(JELLY, word);
    }

    /** The loose pieces that have a colour and nothing more. */
    public long plain(int word) {
        int at = word * PLANES;
        return loose(word) & ~(planes[at + 2] & planes[at + 3] | planes[at + 4] | planes[at + 5]);
    }

    public long items(int word) {
        int at = word * PLANES;
        return CellCode.items(planes[at], planes[at + 1], planes[at + 2], planes[at + 3]);
    }

    /** The colour bombs and the flyers. */
    public long colourless(int word) {
        return planes[word * PLANES] & planes[word * PLANES + 2] & planes[word * PLANES + 3];
    }

    public long flyers(int word) {
        return colourless(word) & ~planes[word * PLANES + 1];
    }

    public long specials(int word) {
        return planes[word * PLANES + 4] | planes[word * PLANES + 5] | colourless(word);
    }

    /** The specials with another above them or to their right. */
    public long pairedSpecials(int word) {
        long specials = specials(word);
        return specials
                & (specials >>> 1 | terrain.fromRight(specials, word + 1 < terrain.words ? specials(word + 1) : 0));
    }

    /** The cells that a piece may fall into or out of. */
    public long room(int word) {
        return terrain.open[word] & ~layered(CRATES, word) & ~held(word);
    }

    public long empty(int word) {
        return room(word) & ~pieces(word);
    }

    public long ofColour(int word, int colour) {
        return ofColour(planes, word, colour);
    }

    public static long ofColour(long[] planes, int word, int colour) {
        long match = -1;
        for (int k = 0; k < COLOUR_PLANES; k++) {
            match &= planes[word * PLANES + k] ^ (colour >> k & 1) - 1L;
        }
        return match;
    }

    public void remove(int word, long cells) {
        for (int k = 0; k < PIECE_PLANES; k++) {
            planes[word * PLANES + k] &= ~cells;
        }
    }

    public int count(int colour) {
        int count = 0;
        for (int word = 0; word < terrain.words; word++) {
            count += Long.bitCount(ofColour(word, colour));
        }
        return count;
    }

    /** The colour bits of the piece on a spot, or 0. */
    public int colour(int bitIndex) {
        int at = BitIndex.word(bitIndex) * PLANES;
        return (int) (BitIndex.valueIn(planes[at], bitIndex)
                | BitIndex.valueIn(planes[at + 1], bitIndex) << 1
                | BitIndex.valueIn(planes[at + 2], bitIndex) << 2
                | BitIndex.valueIn(planes[at + 3], bitIndex) << 3);
    }

    /** The code of the piece on a spot, or 0. */
    public int piece(int bitIndex) {
        int at = BitIndex.word(bitIndex) * PLANES;
        return colour(bitIndex)
                | (int) (BitIndex.valueIn(planes[at + 4], bitIndex) << 4
                        | BitIndex.valueIn(planes[at + 5], bitIndex) << 5);
    }

    /** The code of whatever is on a spot. */
    public int code(int bitIndex) {
        if (!BitIndex.isIn(terrain.open, bitIndex)) {
            return BitIndex.isIn(terrain.gaps, bitIndex) ? CellCode.GAP : CellCode.WALL;
        }
        return crate(bitIndex) > 0
                ? CellCode.CRATE + crate(bitIndex)
                : CellCode.blocked(piece(bitIndex), blockers.at(bitIndex));
    }

    /** Puts a plain piece on an empty cell. */
    public void drop(int bitIndex, int colour) {
        int at = BitIndex.word(bitIndex) * PLANES;
        planes[at + 3] |= (long) (colour >> 3) << bitIndex;
        planes[at + 2] |= (long) (colour >> 2 & 1) << bitIndex;
        planes[at + 1] |= (long) (colour >> 1 & 1) << bitIndex;
        planes[at] |= (long) (colour & 1) << bitIndex;
    }

    public void put(int bitIndex, int piece) {
        assert CellCode.isPiece(piece) && BitIndex.isIn(terrain.open, bitIndex) && crate(bitIndex) == 0;
        for (int k = 0, at = BitIndex.word(bitIndex) * PLANES; k < PIECE_PLANES; k++, at++) {
            planes[at] = planes[at] & ~BitIndex.mask(bitIndex) | (long) (piece >> k & 1) << bitIndex;
        }
    }

    /**
     * Exchanges two pieces. With a {@code depth} of {@link #COLOUR_PLANES} their kinds are left out, for rules that
     * have none.
     */
    public void swap(int a, int b, int depth) {
        for (int k = 0, atA = BitIndex.word(a) * PLANES, atB = BitIndex.word(b) * PLANES; k < depth; k++) {
            long differ = (planes[atA + k] >>> a ^ planes[atB + k] >>> b) & 1;
            planes[atA + k] ^= differ << a;
            planes[atB + k] ^= differ << b;
        }
    }

    public int crate(int bitIndex) {
        return layers(CRATES, bitIndex);
    }

    public int crateLayers() {
        return crateLayers;
    }

    public int jellyLayers() {
        return jellyLayers;
    }

    /** Whether the board began with any. */
    public boolean hasLayers() {
        return layers.length > 0;
    }

    /** Whether the same layers lie on the same spots. */
    public boolean hasLayersOf(Grid other) {
        return Arrays.equals(layers, other.layers);
    }

    /** The whole state, to be compared with that of a copy. */
    public long[] fingerprint() {
        long[] words = Arrays.copyOf(planes, fingerprintLength());
        System.arraycopy(layers, 0, words, planes.length, layers.length);
        blockers.copyTo(words, planes.length + layers.length);
        return words;
    }

    public int fingerprintLength() {
        return planes.length + layers.length + blockers.size();
    }

    public int itemCount() {
        int count = 0;
        for (int word = 0; word < terrain.words; word++) {
            count += Long.bitCount(items(word));
        }
        return count;
    }

    public int pieceCount() {
        int count = 0;
        for (int word = 0; word < terrain.words; word++) {
            count += Long.bitCount(pieces(word));
        }
        return count;
    }

    public int specialCount() {
        int count = Long.bitCount(specials(1)) + Long.bitCount(specials(0));
        for (int word = 2; word < terrain.words; word++) {
            count += Long.bitCount(specials(word));
        }
        return count;
    }

    public int jelly(int bitIndex) {
        return layers(JELLY, bitIndex);
    }

    /** The cells of a word with a layer in the plane {@link #CRATES} or {@link #JELLY}. */
    public long layered(int plane, int word) {
        return planes[word * PLANES + plane];
    }

    private static int firstBit(int plane, int word) {
        return (2 * word + plane - CRATES) * LAYER_BITS;
    }

    private int layers(int plane, int bitIndex) {
        if (BitIndex.valueIn(layered(plane, BitIndex.word(bitIndex)), bitIndex) == 0) {
            return 0;
        }
        int count = 0;
        for (int k = 0, at = firstBit(plane, BitIndex.word(bitIndex)); k < LAYER_BITS; k++) {
            count |= (int) BitIndex.valueIn(layers[at + k], bitIndex) << k;
        }
        return count;
    }

    /** Gives a cell that has none 1 to 9 layers. */
    public void addLayers(int plane, int bitIndex, int count) {
        assert count > 0 && layers(plane, bitIndex) == 0;
        if (layers.length == 0) {
            layers = new long[terrain.words * 2 * LAYER_BITS];
        }
        for (int k = 0, at = firstBit(plane, BitIndex.word(bitIndex)); k < LAYER_BITS; k++) {
            layers[at + k] |= (long) (count >> k & 1) << bitIndex;
        }
        planes[BitIndex.word(bitIndex) * PLANES + plane] |= BitIndex.mask(bitIndex);
        crateLayers += plane == CRATES ? count : 0;
        jellyLayers += plane == JELLY ? count : 0;
    }

    /** Takes a layer from each of some cells that has one, on a grid that {@link #hasLayers}: one subtraction in all. */
    public void removeLayer(int plane, int word, long cells) {
        long hit = cells & layered(plane, word);
        crateLayers -= plane == CRATES ? Long.bitCount(hit) : 0;
        jellyLayers -= plane == JELLY ? Long.bitCount(hit) : 0;
        int at = firstBit(plane, word);
        long eights = layers[at + 3], ones = layers[at] ^= hit;
        long twos = layers[at + 1] ^= hit & ones;
        long fours = layers[at + 2] ^= hit & ones & twos;
        layers[at + 3] = eights ^= hit & ones & twos & fours;
        planes[word * PLANES + plane] = ones | twos | fours | eights;
    }

    /** The cells of a word that any blocker holds. */
    public long held(int word) {
        return blockers.all[word];
    }
}
