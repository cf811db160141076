/** Reads rummy tiles from a photograph. {@link dev.bestmove.vision.TileScanner} lists the steps. */
@NullMarked
package dev.bestmove.vision;

import org.jspecify.annotations.NullMarked;
