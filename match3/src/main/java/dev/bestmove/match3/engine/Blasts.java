package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.SwapCode;
import dev.bestmove.match3.grid.Terrain;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Works out which cells the special pieces hit in one wave, chain reactions included. Flyers go off last. The order of
 * the other special pieces makes no difference.
 */
final class Blasts {
    /** The cells that blasts have reached in this wave. */
    final long[] reached;

    private final Grid grid;
    private final Terrain terrain;
    private final long[] fired;

    private final GameState game;
    private @Nullable FlyerTargeting targeting;

    Blasts(GameState game) {
        this.game = game;
        grid = game.grid;
        terrain = grid.terrain;
        reached = new long[terrain.words];
        fired = new long[terrain.words];
    }

    /**
     * Adds the swaps that are legal without making a line: two special pieces, or a colour bomb or flyer with any piece
     * except an item. Returns the new total of legal swaps.
     */
    int addSwaps(long[] swaps) {
        int count = 0;
        for (int word = 0; word < terrain.words; word++) {
            long specials = grid.specials(word);
            long bombs = grid.colourless(word);
            long pieces = partners(word);
            boolean last = word + 1 == terrain.words;
            swaps[SwapCode.rightward(word)] |=
                    specials & terrain.fromRight(specials, last ? 0 : grid.specials(word + 1))
                            | bombs & terrain.fromRight(pieces, last ? 0 : partners(word + 1))
                            | pieces & terrain.fromRight(bombs, last ? 0 : grid.colourless(word + 1));
            swaps[SwapCode.upward(word)] |= specials & specials >>> 1 | bombs & pieces >>> 1 | pieces & bombs >>> 1;
            count += Long.bitCount(swaps[SwapCode.rightward(word)]) + Long.bitCount(swaps[SwapCode.upward(word)]);
        }
        return count;
    }

    private long partners(int word) {
        return grid.pieces(word) & ~grid.items(word);
    }

    void clear() {
        Arrays.fill(reached, 0);
        Arrays.fill(fired, 0);
    }

    /** Makes colour bombs and flyers vanish with no effect when they are hit, until the next {@link #clear}. */
    void disableColourless() {
        Arrays.setAll(fired, grid::colourless);
    }

    /**
     * Sets off two pieces that were just swapped, if they form a combination, and returns whether they do. The effect
     * is centred on {@code to}.
     */
    boolean combine(int from, int to) {
        if ((BitIndex.valueIn(grid.specials(BitIndex.word(from)), from)
                        | BitIndex.valueIn(grid.specials(BitIndex.word(to)), to))
                == 0) {
            return false;
        }
        int a = grid.piece(from);
        int b = grid.piece(to);
        if (a == CellCode.FLYER || b == CellCode.FLYER) {
            reached[BitIndex.word(from)] |= BitIndex.mask(from) & grid.specials(BitIndex.word(from));
            reached[BitIndex.word(to)] |= BitIndex.mask(to) & grid.specials(BitIndex.word(to));
            return true;
        } else if (a == CellCode.COLOUR_BOMB && b == CellCode.COLOUR_BOMB) {
            box(to, Terrain.MAX_SIDE, Terrain.MAX_SIDE);
        } else if (a == CellCode.COLOUR_BOMB || b == CellCode.COLOUR_BOMB) {
            hitColour(a == CellCode.COLOUR_BOMB ? b : a);
            markFired(a == CellCode.COLOUR_BOMB ? from : to);
            return true;
        } else if (!CellCode.isSpecial(a) || !CellCode.isSpecial(b)) {
            return false;
        } else if ((a & b & CellCode.KIND) == CellCode.BOMB) {
            box(to, 2, 2);
        } else {
            int reach = (a & CellCode.KIND) == CellCode.BOMB || (b & CellCode.KIND) == CellCode.BOMB ? 1 : 0;
            box(to, Terrain.MAX_SIDE, reach);
            box(to, reach, Terrain.MAX_SIDE);
        }
        markFired(from);
        markFired(to);
        return true;
    }

    /**
     * Hits every piece of this piece's colour. If this piece is striped or a bomb, each plain one goes off as that
     * kind.
     */
    private void hitColour(int piece) {
        int kind = piece & CellCode.KIND;
        for (int word = 0; word < terrain.words; word++) {
            long sameColour = grid.ofColour(word, piece & CellCode.COLOUR);
            reached[word] |= sameColour;
            for (long rest = kind == 0 ? 0 : sameColour & grid.plain(word); rest != 0; rest &= rest - 1) {
                blast(BitIndex.lowest(word, rest), kind);
            }
        }
    }

    private void markFired(int bitIndex) {
        BitIndex.add(fired, bitIndex);
        BitIndex.add(reached, bitIndex);
    }

    /**
     * Sets off every unblocked special piece that is in {@code gone} or in a blast, and adds all the pieces that they
     * hit to {@code gone}.
     */
    void chain(long[] gone, @Nullable CascadeListener listener) {
        boolean colourCleared = false;
        for (boolean again = true; again; ) {
            again = false;
            int flyer = BitIndex.NONE;
            for (int word = 0; word < terrain.words; word++) {
                long flyers = grid.flyers(word);
                for (long unfired = unfired(gone, word) & ~flyers;
                        unfired != 0;
                        unfired = unfired(gone, word) & ~flyers) {
                    int bitIndex = BitIndex.lowest(word, unfired);
                    int kind = grid.piece(bitIndex) & CellCode.KIND;
                    markFired(bitIndex);
                    // All the colour bombs of a wave clear the same colour.
                    if (kind != 0 || !colourCleared) {
                        blast(bitIndex, kind);
                    }
                    colourCleared |= kind == 0;
                    again = true;
                }
                if (flyers != 0 && flyer == BitIndex.NONE && unfired(gone, word) != 0) {
                    flyer = BitIndex.lowest(word, unfired(gone, word));
                }
            }
            if (!again && flyer != BitIndex.NONE) {
                fly(flyer, gone, listener);
                again = true;
            }
        }
        for (int word = 0; word < terrain.words; word++) {
            gone[word] |= reached[word] & grid.pieces(word);
        }
    }

    private long unfired(long[] gone, int word) {
        return (gone[word] | reached[word]) & grid.specials(word) & ~fired[word] & ~grid.held(word);
    }

    private void fly(int from, long[] gone, @Nullable CascadeListener listener) {
        if (targeting == null) {
            targeting = new FlyerTargeting(game);
        }
        markFired(from);
        int to = targeting.target(gone, reached);
        if (to != BitIndex.NONE) {
            BitIndex.add(reached, to);
            if (listener != null) {
                listener.flew(from, to);
            }
        }
    }

    private void blast(int bitIndex, int kind) {
        switch (kind) {
            case CellCode.ROW_STRIPE -> box(bitIndex, Terrain.MAX_SIDE, 0);
            case CellCode.COLUMN_STRIPE -> box(bitIndex, 0, Terrain.MAX_SIDE);
            case CellCode.BOMB -> box(bitIndex, 1, 1);
            default -> hitColour(commonestColour());
        }
    }

    private int commonestColour() {
        int best = 1;
        int most = 0;
        for (int colour = 1; colour <= 9; colour++) {
            int count = grid.count(colour);
            if (count > most) {
                most = count;
                best = colour;
            }
        }
        return best;
    }

    private void box(int centre, int sideways, int upDown) {
        int x = terrain.x(centre);
        int low = Math.max(0, terrain.y(centre) - upDown);
        int high = Math.min(terrain.rows - 1, terrain.y(centre) + upDown);
        terrain.addBox(reached, Math.max(0, x - sideways), Math.min(terrain.columns - 1, x + sideways), low, high);
    }
}
