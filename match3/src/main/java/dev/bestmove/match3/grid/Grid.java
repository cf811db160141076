package dev.bestmove.match3.grid;

import java.util.Arrays;

/**
 * The changing contents of a board, stored as bit planes. Plane k has bit k of the {@link CellCode} of every piece, so
 * one bitwise operation works on many cells. {@link Terrain} shows which bit belongs to which cell.
 *
 * <p>Two cells have the same colour when all four colour planes agree. So finding lines and moves takes the same time
 * for any number of colours. The layer counts of crates and jelly, and the {@link BlockerLayer}, have separate planes,
 * which a board without them does not allocate.
 *
 * <p>A mask of cells is an array of longs. A method with a {@code word} parameter works on only the long at that index.
 */
public final class Grid {
    /**
     * The number of planes, which are stored together for each word: four for colour, two for kind, one for crates and
     * one for jelly.
     */
    public static final int PLANES = 8;

    public static final int COLOUR_PLANES = 4;
    public static final int PIECE_PLANES = 6;
    public static final int CRATES = 6;
    public static final int JELLY = 7;

    private static final int LAYER_BITS = 4;

    public final Terrain terrain;
    public final BlockerLayer blockers;
    public final long[] planes;
    /**
     * The layer counts as bit planes. Each word has four planes for crates and then four for jelly. The array is empty
     * if the board has neither.
     */
    private long[] layers = new long[0];

    private int crateLayers;
    private int jellyLayers;

    Grid(Terrain terrain) {
        this.terrain = terrain;
        planes = new long[terrain.words * PLANES];
        blockers = new BlockerLayer(terrain.words);
    }

    /**
     * Makes a grid from the {@link CellCode} of each cell, in reading order. A cell that is still to be dealt is left
     * empty.
     */
    public static Grid of(int rows, int columns, int[] codes) {
        Grid grid = new Grid(new Terrain(rows, columns, codes));
        for (int i = 0; i < codes.length; i++) {
            grid.lay(grid.terrain.bitIndexAt(i), codes[i]);
        }
        return grid;
    }

    /** Puts the piece, crate or blocker that a code describes on a cell that has nothing on it. */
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

    /** Removes all pieces, crates, jelly and blockers. */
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

    /** Overwrites this grid with the contents of another grid of the same game. */
    public void set(Grid other) {
        copy(other.planes, planes);
        if (layers.length > 0) {
            copy(other.layers, layers);
            crateLayers = other.crateLayers;
            jellyLayers = other.jellyLayers;
        }
        blockers.set(other.blockers);
    }

    /** Copies the planes. The JIT compiler inlines the two copies of fixed length, which cover a small board. */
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

    /** The pieces that are not under a blocker. */
    public long loose(int word) {
        return pieces(word) & ~held(word);
    }

    /** The cells that have a {@link #plain} piece and no jelly. Most cells are like this. */
    public long ordinary(int word) {
        return plain(word) & ~layered(JELLY, word);
    }

    /** The coloured pieces that are not special and not under a blocker. */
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

    /** The special pieces that have another special piece directly above or to the right. */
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

    /** The colour bits of the piece on a cell, or 0 if there is no piece. */
    public int colour(int bitIndex) {
        int at = BitIndex.word(bitIndex) * PLANES;
        return (int) (BitIndex.valueIn(planes[at], bitIndex)
                | BitIndex.valueIn(planes[at + 1], bitIndex) << 1
                | BitIndex.valueIn(planes[at + 2], bitIndex) << 2
                | BitIndex.valueIn(planes[at + 3], bitIndex) << 3);
    }

    /** The code of the piece on a cell, or 0 if there is no piece. */
    public int piece(int bitIndex) {
        int at = BitIndex.word(bitIndex) * PLANES;
        return colour(bitIndex)
                | (int) (BitIndex.valueIn(planes[at + 4], bitIndex) << 4
                        | BitIndex.valueIn(planes[at + 5], bitIndex) << 5);
    }

    /** The full {@link CellCode} of a cell, which may be a wall, a gap or a crate, and includes any blocker. */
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
     * Exchanges the pieces on two cells. {@code depth} is the number of planes to exchange: {@link #PIECE_PLANES}, or
     * only {@link #COLOUR_PLANES} under rules with no special pieces.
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

    /** Whether the board started with any crates or jelly. */
    public boolean hasLayers() {
        return layers.length > 0;
    }

    /** Whether another grid has the same layers of crates and jelly on the same cells. */
    public boolean hasLayersOf(Grid other) {
        return Arrays.equals(layers, other.layers);
    }

    /** All the grid's contents in one array, for use as a key among the positions of one game. */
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

    /** The cells that have at least one layer. {@code plane} is {@link #CRATES} or {@link #JELLY}. */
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

    /** Puts 1 to 9 layers of crate or jelly on a cell that has none. */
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

    /**
     * Removes one layer from each of the given cells that has any, by subtracting in all the cells at once. The grid
     * must be one that {@link #hasLayers}.
     */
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

    /** The cells that have a blocker. */
    public long held(int word) {
        return blockers.all[word];
    }
}
