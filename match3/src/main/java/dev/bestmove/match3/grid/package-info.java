/**
 * How a board is stored: its cells as bits of {@code long} words, its pieces as bit planes, its blockers, and the
 * routes along which pieces fall. Start at {@link dev.bestmove.match3.grid.Terrain} for the layout, and then read
 * {@link dev.bestmove.match3.grid.Grid}. This package is internal.
 */
@NullMarked
package dev.bestmove.match3.grid;

import org.jspecify.annotations.NullMarked;
